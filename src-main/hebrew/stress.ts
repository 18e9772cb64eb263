// Which syllable of a pointed word an accent marks as stressed.
import { parseLetters, vowelOfVav } from './letters.ts';

/** Ole, with which dictionaries mark the stress. */
const STRESS_MARK = '\u05AB';
const ACCENTS = /[\u0591-\u05AE]/g;

/** Prepositive and postpositive accents stand at the word's edge, wherever its stress is. */
const PREPOSITIVE = /(?<=^\P{M}\p{M}*)[\u059D\u05A0\u05AD]/gu;
const POSTPOSITIVE = /[\u0592\u0598\u0599\u05A9\u05AE](?=\p{M}*$)/gu;

/** The endings of מֶלֶךְ, פֶּלֶא, פֶּסַח, נַעַר and בַּיִת, which are stressed before the last syllable. Dots are left out. */
const SEGOLATE =
  /(?:\u05B6[^אהי\p{M}]|[\u05B5\u05B6].\u05B6א|[\u05B5\u05B6\u05B9]ו?.\u05B7[חע]|[\u05B7\u05B9][אהחע]\u05B7.|[\u05B7\u05B8]י\u05B4.)\u05B0?$/u;
const DOTS = /[\u05BC\u05C1\u05C2]/g;
const FULL_VOWEL = /[\u05B4-\u05B9\u05BB]/;

/** The word's letters with their marks, the indexes of those that open a syllable, and that of the accented one. */
function parseSyllables(word: string): { units: string[]; nuclei: number[]; accented: number } {
  const units = word.match(/\P{M}\p{M}*/gu) ?? [];
  const letters = parseLetters(word);
  const hasFurtivePatah = /[חע]\u05B7\p{M}*$/u.test(word);
  const nuclei = letters.flatMap((letter, index) => {
    if (hasFurtivePatah && index === letters.length - 1) return [];
    if (vowelOfVav(letters[index + 1]) && !letter.vowel) return [index];
    const isCounted = vowelOfVav(letter) !== null && index > 0 && !letters[index - 1]?.vowel;
    return !isCounted && (FULL_VOWEL.test(letter.vowel) || vowelOfVav(letter)) ? [index] : [];
  });
  return { units, nuclei, accented: units.findLastIndex((unit) => unit.search(ACCENTS) >= 0) };
}

/** How many syllables follow the accented one. Null if there is no accent. */
export function findStress(word: string): number | null {
  const { nuclei, accented } = parseSyllables(word);
  return accented < 0 ? null : nuclei.filter((index) => index > accented).length;
}

/** Writes a stress that may tell two words apart as the stress mark, and drops every other accent. */
export function normalizeStress(word: string): string {
  const accented = word.replace(PREPOSITIVE, '').replace(POSTPOSITIVE, '');
  const plain = word.replace(ACCENTS, '');
  const stress = findStress(accented);
  const { units, nuclei } = parseSyllables(plain);
  const isSegolate = SEGOLATE.test(plain.replace(DOTS, ''));
  // Most words are stressed at the end, so there only a mark that was put for the purpose says anything.
  const isExpected = stress === 0 ? !accented.includes(STRESS_MARK) : stress === 1 && isSegolate;
  const stressed = stress === null || isExpected || nuclei.length < 2 ? undefined : nuclei.at(-1 - stress);
  return units.map((unit, index) => (index === stressed ? unit + STRESS_MARK : unit)).join('');
}
