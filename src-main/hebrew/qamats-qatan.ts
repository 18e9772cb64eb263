// Where a qamats is qatan. Few texts mark it, and no diacritizer does. Words must be in NFC.
import { DAGESH, QAMATS } from './letters.ts';
import { unpoint } from './points.ts';
import { isPrefix } from './words.ts';

export const QAMATS_QATAN = '\u05C7';

const PREFIXES = String.raw`^(?:[ובכלמשד]\p{M}*)*`;
const CERTAINLY_QATAN = new RegExp(
  [
    // Before a hataf qamats, as in צָהֳרַיִם, but for the article's qamats in הָאֳנִיָּה and בָּאֳנִיָּה.
    String.raw`\u05B8(?<!${PREFIXES}[הבכל].)(?=\p{M}*\P{M}\u05B3)`,
    // In a syllable that the dagesh after it shows to be closed, as in קָרְבָּן. That of שָׁמָרְתִּי is stressed.
    String.raw`\u05B8(?=\p{M}*\P{M}\u05B0[\u05C1\u05C2]?[בגדכפ]\p{M}?\u05BC)`,
    String.raw`\u05B8(?<=${PREFIXES}כ.)(?=\u05BC?ל$)`,
  ].join('|'),
  'gu',
);
const IN_OPEN_SYLLABLE = /\u05C7\p{M}*\P{M}[\u05B4-\u05BB](?!\u05BC)/u;
const CLUSTER = /[א-ת][^א-ת]*/g;

/** Marks each qamats that the word's own points show to be qatan. */
export const markCertainQamatsQatan = (word: string): string => word.replace(CERTAINLY_QATAN, QAMATS_QATAN);

/** True of very few words, such as שׇׁרָשִׁים. */
export const hasQamatsQatanInOpenSyllable = (word: string): boolean => IN_OPEN_SYLLABLE.test(word);

/** Marks each qamats of the word that another pointing of its letters marks. */
export function copyQamatsQatan(model: string, word: string): string {
  const letters = model.matchAll(CLUSTER);
  return word.replace(CLUSTER, (letter) =>
    letters.next().value?.[0].includes(QAMATS_QATAN) ? letter.replace(QAMATS, QAMATS_QATAN) : letter,
  );
}

/** Each way of cutting off a prefix or none. The stem loses its first dagesh, which the prefix decides. */
function listStems(word: string): { prefix: string; stem: string }[] {
  return Array.from(word.matchAll(CLUSTER)).flatMap(({ 0: letter, index }) => {
    const prefix = word.slice(0, index);
    const stem = letter.replace(DAGESH, '') + word.slice(index + letter.length);
    return index === 0 || isPrefix(unpoint(prefix)) ? { prefix, stem } : [];
  });
}

/** Returns what marks a word's qamats qatan as these words do, whatever its prefix. Null if they mostly leave it unmarked. */
export function learnQamatsQatan(words: readonly string[]): ((word: string) => string) | null {
  const marked = words.filter((word) => word.includes(QAMATS_QATAN));
  if (marked.length === 0) return null;
  if (words.filter((word) => markCertainQamatsQatan(word) !== word).length > marked.length) return null;
  const models = new Map(
    marked.flatMap(listStems).map(({ stem }) => [stem.replaceAll(QAMATS_QATAN, QAMATS), stem]),
  );
  return (word) => {
    const known = listStems(word).find(({ stem }) => models.has(stem));
    const model = known ? known.prefix + (models.get(known.stem) as string) : '';
    return markCertainQamatsQatan(copyQamatsQatan(model, word));
  };
}
