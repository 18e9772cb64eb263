// Which pointings of one spelling in running text are one analysis.
import { memoize } from '../util/memoize.ts';
import { HOLAM, QAMATS } from './letters.ts';
import { moveVowelsOntoVavs } from './plene-pointing.ts';
import { foldVariants } from './variants.ts';

/** Cantillation, meteg, rafe, the Masoretic dots and varika. */
const ORNAMENTS = /[\u0591-\u05AF\u05BD\u05BF\u05C4\u05C5]|\uFB1E/g;
const WIDE_LETTER = /[\uFB20-\uFB28]/g;
const KEYS_CACHED = 100_000;

/** The name that a pointed word gives to a new analysis. */
export function toPointingName(word: string): string {
  return foldVariants(word.replace(WIDE_LETTER, (letter) => letter.normalize('NFKC')))
    .replace(ORNAMENTS, '')
    .replace(/(['"])(\p{M}+)/gu, '$2$1')
    .normalize()
    .replace(/(\p{M})\1+/gu, '$1');
}

/** Each rewrites one convention of a name as another. In a name, a letter's vowel precedes its dagesh and its dot. */
const CONVENTIONS: [RegExp, string][] = [
  // The dagesh of a doubled vav or yod is on the first, and its vowel on the second. After a vowel, וּ is no shuruq.
  [/(?<=[\u05B0-\u05BB]\p{M}*י?)([וי])\u05BC\1([\u05B0-\u05B8])\u05BC?/gu, '$1$2\u05BC$1'],
  // Both letters of a doubled vav have its vowel: כִּיוּוּן, מִצְוֹוֹת.
  [/ו([\u05B9\u05BC])ו\1/gu, 'ו$1ו'],
  // The second of a doubled letter has the points: חַייָּל for חַיָּיל.
  [/([וי])(\1+)(\p{M}+)/gu, '$1$3$2'],
  // The holam of לֹא is on the alef.
  [/(?<=[ב-הז-טכ-ת])([\u05BC\u05C1\u05C2]*)א\u05B9/gu, '\u05B9$1א'],
  // The dot of a shin or a sin also serves as a holam: משֶׁה, שׂנֵא.
  [/(?<!ו)\u05B9(?=\p{M}*ש[^\P{M}\u05C1]*\u05C1)|\u05B9(?=\u05BC?\u05C2)/gu, ''],
  // A last letter's sheva is silent, and not always written.
  [/(?<!^.)\u05B0(?=\p{M}*$)/gu, ''],
];

/** The same for pointings that differ only by convention. Both must have the same letters. */
export const toPointingKey = memoize((word: string): string => {
  const name = toPointingName(word).replace(/['"]/g, '').replaceAll('\u05BA', HOLAM);
  return CONVENTIONS.reduce(
    (key, [pattern, replacement]) => key.replace(pattern, replacement),
    moveVowelsOntoVavs(name).replaceAll('\u05C7', QAMATS),
  );
}, KEYS_CACHED);
