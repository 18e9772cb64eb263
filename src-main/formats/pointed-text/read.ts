import type { Inventory, OutputFile, Reading } from '../../concepts/index.ts';
import { matchAnalysis } from '../../hebrew/pointing.ts';
import { type TargetMatch, SentenceFinder } from '../../hebrew/sentence-finder.ts';
import type { Sentence } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { memoize } from '../../util/memoize.ts';
import { checkSize } from '../limits.ts';

interface Alignment<Key> {
  answers: Map<Key, Reading>;
  /** Targets that were found with no points, or too few to tell the analyses apart. */
  bare: number;
  /** Targets that were not found, or were found twice and pointed differently. */
  unaligned: number;
}

/** Reads a diacritizer's answer for each target out of its output. */
export function alignPointedTexts<Key>(
  files: readonly OutputFile[],
  targets: Iterable<{ key: Key; homograph: string; sentence: Sentence }>,
  inventory: Inventory,
): Alignment<Key> {
  let bytes = 0;
  const texts = files.map(({ path, readText }) => {
    const text = readText();
    checkSize('pointedTextMegabytes', (bytes += Buffer.byteLength(text)), path);
    if (!text.trim()) throw new InputError(path, null, say`the file is empty`);
    return text;
  });
  const finder = new SentenceFinder(texts.join('\n'));
  const alignment: Alignment<Key> = { answers: new Map(), bare: 0, unaligned: 0 };
  const located: { key: Key; homograph: string; matches: TargetMatch[] }[] = [];
  for (const { key, homograph, sentence } of targets) {
    const matches = finder.find(sentence);
    if (matches.length > 0) located.push({ key, homograph, matches });
    else alignment.unaligned++;
  }

  // Where two sentences are alike, a passage belongs to the one that it matches better.
  const closest = new Map<number, number>();
  for (const { position, distance } of located.flatMap(({ matches }) => matches)) {
    closest.set(position, Math.min(distance, closest.get(position) ?? Infinity));
  }

  const getMatcher = memoize((homograph) => {
    const analyses = inventory.get(homograph) ?? [];
    const alone = memoize((word) => matchAnalysis(word, analyses));
    const afterPrefix = memoize((word) => matchAnalysis(word, analyses, { prefixed: true }));
    return ({ word, prefixed }: TargetMatch) => (prefixed ? afterPrefix : alone)(word);
  });

  for (const { key, homograph, matches } of located) {
    const best = matches.filter(({ position, distance }) => distance === closest.get(position));
    const marked = best.filter((place) => place.marked);
    const readings = new Set((marked.length > 0 ? marked : best).map(getMatcher(homograph)));
    const [reading, rival] = [...readings].filter((reading) => reading !== null);
    if (best.length === 0 || rival !== undefined) alignment.unaligned++;
    else if (reading === undefined) alignment.bare++;
    else alignment.answers.set(key, reading);
  }
  return alignment;
}
