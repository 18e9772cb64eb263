// From a pointed word to the ways in which it is written without points.
import {
  HIRIQ,
  HOLAM,
  isBare,
  isVavOrYod,
  type Letter,
  parseLetters,
  QAMATS,
  QUBUTS,
  SEGOL,
  SHEVA,
  TSERE,
  vowelOfVav,
} from './letters.ts';

/** No real word has more. The count doubles with each vowel, so a long run of pointed letters must be cut off. */
const MAX_SPELLINGS = 256;

/** A letter that plene spelling may add: by the Academy's rules if `isStandard`, else only in common use. */
interface Addition {
  letter: 'ו' | 'י';
  isStandard: boolean;
}

/** The word by the rules of plene spelling, as far as its points decide them: דִּבֵּר is דיבר. */
export function toPleneSpelling(pointed: string): string {
  const letters = parseLetters(pointed);
  return letters
    .map(({ base }, index) => {
      const added = listAdditions(letters, index).filter(({ isStandard }) => isStandard);
      return base + added.map(({ letter }) => letter).join('');
    })
    .join('');
}

/** The word's own letters, and every fuller spelling that people use: אִפְשֵׁר is אפשר or איפשר. */
function listSpellings(pointed: string): string[] {
  const letters = parseLetters(pointed);
  let spellings = [''];
  for (const [index, { base }] of letters.entries()) {
    if (spellings.length > MAX_SPELLINGS) return [];
    spellings = spellings.map((start) => start + base);
    for (const { letter } of listAdditions(letters, index))
      spellings = spellings.flatMap((start) => [start, start + letter]);
  }
  return [...new Set(spellings)];
}

/** The spellings, fuller than the homograph, that fit this reading and none of its rivals. */
export function listTelltales(pointed: string, homograph: string, rivals: readonly string[]): string[] {
  const ambiguous = new Set(rivals.flatMap(listSpellings));
  return listSpellings(pointed).filter(
    (spelling) => spelling.length > homograph.length && !ambiguous.has(spelling),
  );
}

function listAdditions(letters: readonly Letter[], index: number): Addition[] {
  return [findDoubling(letters, index), findVowelLetter(letters, index)].filter(
    (addition) => addition !== null,
  );
}

/** Inside a word, a vav or yod that is a consonant is written twice. */
function findDoubling(letters: readonly Letter[], index: number): Addition | null {
  const [previous, letter, next] = [letters[index - 1], letters[index], letters[index + 1]];
  if (!previous || !letter || !next || !isVavOrYod(letter) || isBare(letter) || vowelOfVav(letter))
    return null;
  if (previous.base === letter.base || next.base === letter.base) return null;
  if (letter.base === 'ו') return letter.vowel === QUBUTS ? null : { letter: 'ו', isStandard: true };
  // A hiriq brings a yod of its own, and none is doubled beside a vowel letter.
  if (previous.vowel === HIRIQ || letter.vowel === HIRIQ || vowelOfVav(next) || vowelOfVav(previous))
    return null;
  return { letter: 'י', isStandard: !isSilent(next) };
}

function findVowelLetter(letters: readonly Letter[], index: number): Addition | null {
  const [letter, next, afterNext] = [letters[index], letters[index + 1], letters[index + 2]];
  if (!letter || !next || vowelOfVav(letter) || (isSilent(next) && !vowelOfVav(afterNext))) return null;
  switch (letter.vowel) {
    case QUBUTS:
    case HOLAM:
      return { letter: 'ו', isStandard: true };
    case HIRIQ: {
      // Not in a word of one syllable (מִן), nor before יוּ or יוֹ (דִּיוּן).
      if ((!afterNext && index === 0) || (next.base === 'י' && vowelOfVav(afterNext))) return null;
      const closesSyllable = next.vowel === SHEVA && !next.dagesh;
      // Nor where a root's nun is assimilated in הִפְעִיל: הִגִּיעַ.
      const isCausative =
        index === 0 && letter.base === 'ה' && next.vowel === HIRIQ && afterNext?.base === 'י';
      // The yod of בַּיִת is doubled only in the ending ־ַיִם.
      const isStandard =
        letter.base === 'י' && index > 0 ? next.base === 'ם' : !closesSyllable && !isCausative;
      return { letter: 'י', isStandard };
    }
    case TSERE:
      // Compensatory lengthening of a hiriq before a letter that cannot be doubled: בֵּרֵךְ, but not עֵרֶךְ.
      return afterNext && 'אהחער'.includes(next.base) && next.vowel !== SEGOL && next.vowel !== QAMATS
        ? { letter: 'י', isStandard: next.vowel === TSERE || vowelOfVav(afterNext) !== null }
        : null;
    default:
      return null;
  }
}

/** A mater lectionis: a letter that only marks the vowel before it. */
function isSilent(letter: Letter): boolean {
  return isBare(letter) && 'אהוי'.includes(letter.base);
}
