// Copies a pointed form's marks onto a word without changing the word's letters.
import { DAGESH, parseLetters, vowelOfVav } from './letters.ts';

const HEBREW_LETTER = /[א-ת]/g;

/**
 * The marks that a pointed form gives each Hebrew letter of a word that may spell it otherwise. A plene letter
 * of the word's gets none (אֹוכֶל for אֹכֶל), and one that the word lacks hands its vowel back (אֹכֵל for אוֹכֵל).
 * Null where the two differ in more than that.
 */
export function alignMarks(word: string, pointed: string): string[] | null {
  const letters = word.match(HEBREW_LETTER) ?? [];
  const units = pointed.normalize('NFC').match(/[א-ת]\p{Mn}*/gu) ?? [];

  const align = (marks: string[], next: number): string[] | null => {
    const [letter, unit] = [letters[marks.length], units[next]];
    if (letter === undefined && unit === undefined) return marks;
    const matched = letter && unit?.startsWith(letter) ? align([...marks, unit.slice(1)], next + 1) : null;
    if (matched || marks.length === 0) return matched;
    const added = letter && 'אוי'.includes(letter) ? align([...marks, ''], next) : null;
    const vowel = unit === undefined ? null : findCarriedVowel(unit);
    if (added || vowel === null) return added;
    return align(marks.with(-1, `${marks.at(-1) ?? ''}${vowel}`.normalize('NFC')), next + 1);
  };
  return letters.length > 0 ? align([], 0) : null;
}

/** The vowel that a dropped vowel letter leaves to the letter before it. Null for a consonant. */
function findCarriedVowel(unit: string): string | null {
  return /^[וי]$/.test(unit) ? '' : vowelOfVav(parseLetters(unit)[0]);
}

/** After a prefix that ends in a vowel, a first בגדכפת loses its dagesh: וּבִרְכַּת. The prefix itself stays bare. */
export function prependPrefixMarks(prefix: string, marks: readonly string[]): string[] {
  const [first = '', ...rest] = marks;
  const softened = /[ובכל]$/.test(prefix) ? first.replace(DAGESH, '') : first;
  return [...Array.from(prefix, () => ''), softened, ...rest];
}

/** Puts each Hebrew letter's marks after it, and moves nothing else. */
export function insertMarks(word: string, marks: readonly string[]): string {
  let index = 0;
  return word.replace(HEBREW_LETTER, (letter) => letter + (marks[index++] ?? ''));
}
