// Random order by hashing. An item's place depends only on the seed and its id, so every copy of a corpus gets the
// same order, and adding or removing an item moves no other.
import { hash } from 'node:crypto';

export function shuffleWithSeed<Item extends { id: string }>(items: readonly Item[], seed: string): Item[] {
  return items
    .map((item) => ({ item, priority: hash('sha256', `${seed} ${item.id}`) }))
    .sort((a, b) => (a.priority < b.priority ? -1 : 1))
    .map(({ item }) => item);
}

/** A uniform sample without replacement, in random order. */
export function sampleWithSeed<Item extends { id: string }>(
  items: readonly Item[],
  size: number,
  seed: string,
): Item[] {
  return shuffleWithSeed(items, seed).slice(0, size);
}
