// Compares pointings of one spelling, letter by letter.
import { isBare, parseLetters, PATAH, QAMATS, SHEVA, vowelOfVav, type Letter } from '../../hebrew/letters.ts';
import { toPointingKey } from '../../hebrew/pointing-key.ts';
import { memoize } from '../../util/memoize.ts';
import type { Comparison, Difference } from './comparison.ts';

const HATAF = /[\u05B1-\u05B3]/;
const TWO_VOWELS = /[\u05B0-\u05BB]\p{M}*[\u05B0-\u05BB]/u;
/** Gershayim, or a geresh that ends the word. */
const ABBREVIATION = /["״]|['׳]$/;

const LETTER_CLASSES = ['אחער', 'בכפך', 'גדת', 'ה', 'ו', 'י'];
const classify = (base: string): string => LETTER_CLASSES.find((letters) => letters.includes(base)) ?? '';
const isAmong = (letter: Letter | undefined, bases: string): boolean => !!letter && bases.includes(letter.base);

const listLetters = (key: string): Letter[] => parseLetters(key).filter(({ base }) => /[א-ת]/.test(base));

/** Three slots for each letter: its vowel, its dagesh and its dot. Each has a general trait and a specific one. */
const listSlots = memoize((key): string[][] => {
  const letters = listLetters(key);
  return letters.flatMap((letter, at) => {
    const { base, vowel, dagesh, dot } = letter;
    const next = letters[at + 1];
    const place = `${classify(base)} ${at === 0 ? 'first' : next ? 'inner' : 'last'}`;
    const isShuruq = base === 'ו' && dagesh !== '' && vowel === '';
    const [sound, doubling] = isShuruq ? ['shuruq', ''] : [vowel, dagesh];
    return [
      [`vowel ${sound}`, `vowel ${sound} ${place} ${isAmong(next, 'אוי') ? next?.base : ''}`],
      [`dagesh ${doubling}`, `dagesh ${doubling} ${place}${vowel === SHEVA ? ' sheva' : ''}`],
      base === 'ש' ? [`dot ${dot}`] : [],
    ];
  });
}, 5000);

function listDifferences(from: string, to: string): Difference[] {
  const others = listSlots(to);
  return listSlots(from).flatMap((traits, slot) =>
    traits[0] === others[slot]?.[0] ? [] : [traits.map((trait, level) => [trait, others[slot]?.[level] ?? null] as const)],
  );
}

/** By name, whether a letter breaks a rule of pointing. */
const FAULTS: Record<string, (letter: Letter, previous?: Letter, next?: Letter) => boolean> = {
  'no vowel': (letter, _, next) =>
    !!next && !letter.vowel && !isAmong(letter, 'אהוי') && !vowelOfVav(next) && !(isAmong(next, 'אוי') && isBare(next)),
  'no vowel before a vowel letter': (letter, _, next) =>
    !!next && !letter.vowel && !isAmong(letter, 'אהוי') && isAmong(next, 'וי') && isBare(next),
  'no first vowel': (letter, previous, next) =>
    !previous && !!next && isAmong(letter, 'אהוי') && !letter.vowel && !vowelOfVav(letter) && !vowelOfVav(next),
  'no dot': ({ base, dot }) => base === 'ש' && !dot,
  'stray dot': ({ base, dot }) => base !== 'ש' && dot !== '',
  'dagesh in a guttural': (letter) => isAmong(letter, 'אחערםןףץ') && letter.dagesh !== '',
  'no first dagesh': (letter, previous) => !previous && isAmong(letter, 'בגדכפת') && !letter.dagesh,
  'stray first dagesh': (letter, previous) => !previous && !isAmong(letter, 'בגדכפתו') && letter.dagesh !== '',
  'stray hataf': (letter) => HATAF.test(letter.vowel) && !isAmong(letter, 'אהחער'),
  'first sheva in a guttural': (letter, previous) => !previous && isAmong(letter, 'אהחע') && letter.vowel === SHEVA,
  'sheva before a hataf': (letter, previous, next) => !previous && letter.vowel === SHEVA && HATAF.test(next?.vowel ?? ''),
  'two first shevas': (letter, previous, next) => !previous && letter.vowel === SHEVA && next?.vowel === SHEVA,
  'bare final kaf': ({ base, vowel }) => base === 'ך' && !vowel,
  'final vowel': (letter, previous, next) =>
    !next && !!previous && !['', SHEVA, QAMATS].includes(letter.vowel) && !isAmong(letter, letter.vowel === PATAH ? 'חעה' : 'ו'),
};

function listFaults(key: string): string[] {
  const letters = listLetters(key);
  if (letters.length < 2 || ABBREVIATION.test(key)) return [];
  if (letters.every(isBare)) return ['bare'];
  const faults = Object.entries(FAULTS).flatMap(([name, isBroken]) =>
    letters.some((letter, at) => isBroken(letter, letters[at - 1], letters[at + 1])) ? [name] : [],
  );
  return TWO_VOWELS.test(key) ? [...faults, 'two vowels'] : faults;
}

export const POINTINGS: Comparison = {
  toKey: toPointingKey,
  listTraits: (key) => listSlots(key).flat(),
  listDifferences,
  listFaults,
};
