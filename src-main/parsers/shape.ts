// A word's shape: its consonants and vowels, written so that a regular expression can match its vowel pattern.
import {
  HIRIQ,
  HOLAM,
  isBare,
  PATAH,
  QAMATS,
  QUBUTS,
  SEGOL,
  TSERE,
  vowelOfVav,
  type Letter,
} from '../hebrew/letters.ts';

/** True supports a parse, false contradicts it, and null says nothing. */
export type Evidence = boolean | null;

/** One objection outweighs any support. */
export function combineEvidence(...evidence: Evidence[]): Evidence {
  return evidence.includes(false) ? false : evidence.includes(true) || null;
}

const VOWELS: Record<string, string | undefined> = {
  '': '',
  [PATAH]: 'a',
  [QAMATS]: 'A',
  [SEGOL]: 'e',
  [TSERE]: 'E',
  [HIRIQ]: 'i',
  [HOLAM]: 'o',
  [QUBUTS]: 'u',
};

/** In a pattern, `_` is any consonant. */
export const compileShapePattern = (source: string): RegExp => new RegExp(source.replaceAll('_', '[א-ת]'));

const UNPOINTED = compileShapePattern('^__|[^אי:a-zA-Z]_');

/**
 * Each consonant and then its vowel: `a` and `A` for patah and qamats, `e` and `E` for segol and tsere, `i`, `o`,
 * `u`, and `:` for a sheva or a hataf. Dagesh and plene letters leave no trace, but for the yod after an "a" or an
 * "e". Null for a word that is only partly pointed.
 */
export function toShape(letters: readonly Letter[]): string | null {
  let shape = '';
  for (const [index, letter] of letters.entries()) {
    const vowel = VOWELS[vowelOfVav(letter) ?? ''] ?? '';
    const isDoubled = isBare(letter) && /[וי]/.test(letter.base) && letters[index - 1]?.base === letter.base;
    if (vowel && /[א-ת]$/.test(shape)) shape += vowel;
    else if (!isDoubled && !(isBare(letter) && /^(?:iי|[ou]ו)$/.test(shape.slice(-1) + letter.base)))
      shape += letter.base + (vowel || (VOWELS[letter.vowel] ?? ':'));
  }
  // A last sheva is not sounded, and the patah of רוּחַ belongs to no pattern.
  shape = shape.replace(/(?<=[החע])a$|:$/, '');
  return UNPOINTED.test(shape) ? null : shape;
}
