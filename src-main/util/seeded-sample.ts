// Random order by hashing. An item's place depends only on the seed and its id, so every copy of a corpus gets the
// same order, and adding or removing an item moves no other.
import { hash } from 'node:crypto';

export function shuffleWithSeed<Item extends { id: string }>(items: readonly Item[], seed: string): Item[] {
  return sampleWithSeed(items, Infinity, seed);
}

/** A uniform sample without replacement, in random order. It holds at most twice the sample in memory. */
export function sampleWithSeed<Item extends { id: string }>(
  items: Iterable<Item>,
  size: number,
  seed: string,
): Item[] {
  const kept: { item: Item; priority: string }[] = [];
  const trim = () => kept.sort((a, b) => (a.priority < b.priority ? -1 : 1)).splice(size);
  let cutOff: string | undefined;
  for (const item of items) {
    const priority = hash('sha256', `${seed} ${item.id}`);
    if (cutOff !== undefined && priority > cutOff) continue;
    if (kept.push({ item, priority }) > 2 * size) cutOff = trim()[0]?.priority;
  }
  trim();
  return kept.map(({ item }) => item);
}
