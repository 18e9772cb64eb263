import type { Inventory, Reading } from '../concepts.ts';
import { InputError } from '../errors.ts';
import { matchAnalysis } from '../hebrew/pointing.ts';
import type { Sentence } from '../hebrew/sentence.ts';
import { type Place, SentenceFinder } from '../hebrew/sentence-finder.ts';
import { say } from '../wording/say.ts';
import { memoized } from './memoized.ts';
import { readTextFile } from './text.ts';

export interface Alignment<Key> {
  answers: Map<Key, Reading>;
  /** Targets that were found with no points, or too few to tell the analyses apart. */
  bare: number;
  /** Targets that were not found, or were found twice and pointed differently. */
  unaligned: number;
}

/** Reads a diacritizer's answer for each target out of its output. */
export function alignPointedTexts<Key>(
  paths: readonly string[],
  targets: readonly { key: Key; homograph: string; sentence: Sentence }[],
  inventory: Inventory,
): Alignment<Key> {
  const texts = paths.map((path) => {
    const { text } = readTextFile(path);
    if (!text.trim()) throw new InputError(path, null, say`the file is empty`);
    return text;
  });
  const finder = new SentenceFinder(texts.join('\n'));
  const found = targets.map((target) => ({ ...target, places: finder.find(target.sentence) }));

  // Where two sentences are alike, a passage belongs to the one that it matches better.
  const closest = new Map<number, number>();
  for (const { position, distance } of found.flatMap(({ places }) => places)) {
    closest.set(position, Math.min(distance, closest.get(position) ?? Infinity));
  }

  const readerOf = memoized((homograph) => {
    const analyses = inventory.get(homograph) ?? [];
    const alone = memoized((word) => matchAnalysis(word, analyses));
    const afterPrefix = memoized((word) => matchAnalysis(word, analyses, { prefixed: true }));
    return ({ word, prefixed }: Place) => (prefixed ? afterPrefix : alone)(word);
  });

  const alignment: Alignment<Key> = { answers: new Map(), bare: 0, unaligned: 0 };
  for (const { key, homograph, places } of found) {
    const own = places.filter(({ position, distance }) => distance === closest.get(position));
    const marked = own.filter((place) => place.marked);
    const readings = new Set((marked.length > 0 ? marked : own).map(readerOf(homograph)));
    const [reading, rival] = [...readings].filter((reading) => reading !== null);
    if (own.length === 0 || rival !== undefined) alignment.unaligned++;
    else if (reading === undefined) alignment.bare++;
    else alignment.answers.set(key, reading);
  }
  return alignment;
}
