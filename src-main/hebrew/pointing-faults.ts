// The rules of pointing that a word can be seen to break by itself. Each has exceptions, and some texts ignore it.
import { isBare, parseLetters, PATAH, QAMATS, SHEVA, vowelOfVav, type Letter } from './letters.ts';
import { toPointingKey } from './pointing-key.ts';

const [SHIN_DOT, SIN_DOT] = ['\u05C1', '\u05C2'];
const TWO_VOWELS = /[\u05B0-\u05BB]\p{M}*[\u05B0-\u05BB]/u;
/** Gershayim, or a geresh that ends the word. */
const ABBREVIATION = /["״]|['׳]$/;

export const listLetters = (word: string): Letter[] =>
  parseLetters(word).filter(({ base }) => /[א-ת]/.test(base));

export const isAmong = (letter: Letter | undefined, bases: string): boolean =>
  !!letter && bases.includes(letter.base);

const isHataf = (letter: Letter | undefined): boolean => /[\u05B1-\u05B3]/.test(letter?.vowel ?? '');
const isBareAmong = (letter: Letter | undefined, bases: string): boolean =>
  !!letter && isAmong(letter, bases) && isBare(letter);
/** The dot of a sin, or of a shin that follows, may also serve as a holam. */
const lacksVowel = (letter: Letter, next: Letter): boolean =>
  !letter.vowel &&
  !isAmong(letter, 'אהוי') &&
  !vowelOfVav(next) &&
  letter.dot !== SIN_DOT &&
  next.dot !== SHIN_DOT;
const hasDagesh = (letter: Letter): boolean => letter.dagesh !== '' && !vowelOfVav(letter);

type Rules = Record<string, (letter: Letter, next: Letter) => boolean>;

/** Of the first letter and the second. Loanwords begin with a soft פ or ג, and with clusters, so those pass. */
const AT_START: Rules = {
  'no first vowel': (first, next) =>
    isAmong(first, 'אהוי') && !first.vowel && !vowelOfVav(first) && !vowelOfVav(next),
  'no first dagesh': (first) => isAmong(first, 'בדכת') && !first.dagesh,
  'stray first dagesh': (first) => !isAmong(first, 'בגדכפתו') && hasDagesh(first),
  'first sheva in a guttural': (first) => isAmong(first, 'אהחע') && first.vowel === SHEVA,
  'sheva before a sheva': (first, next) =>
    isAmong(first, 'ובכלמ') && first.vowel === SHEVA && (next.vowel === SHEVA || isHataf(next)),
  'dagesh after a first sheva': (first, next) =>
    isAmong(first, 'ול') && first.vowel === SHEVA && hasDagesh(next) && !isAmong(next, 'בפ'),
  'sheva before a labial': (first, next) =>
    first.base === 'ו' && first.vowel === SHEVA && isAmong(next, 'במ'),
  'no dagesh after the article': (first, next) =>
    first.base === 'ה' &&
    first.vowel === PATAH &&
    !isAmong(next, 'אהחערויפ') &&
    !next.dagesh &&
    next.vowel !== SHEVA,
};

/** Of any letter and the next. */
const WITHIN: Rules = {
  'no vowel': (letter, next) => lacksVowel(letter, next) && !isBareAmong(next, 'אוי'),
  'no vowel before a vowel letter': (letter, next) => lacksVowel(letter, next) && isBareAmong(next, 'וי'),
  'dagesh after a qamats': (letter, next) =>
    letter.vowel === QAMATS && hasDagesh(next) && !isAmong(next, 'הבפך'),
  'closed hataf': (letter, next) => isHataf(letter) && (next.vowel === SHEVA || hasDagesh(next)),
  'dagesh after a doubled sheva': (letter, next) =>
    letter.vowel === SHEVA &&
    hasDagesh(letter) &&
    !isAmong(letter, 'בגדכפת') &&
    hasDagesh(next) &&
    !isAmong(next, 'בפ'),
};

const ANYWHERE: Record<string, (letter: Letter, isLast: boolean) => boolean> = {
  'no dot': ({ base, dot }) => base === 'ש' && !dot,
  'stray dot': ({ base, dot }) => base !== 'ש' && dot !== '',
  'dagesh in a guttural': (letter) => isAmong(letter, 'אחערםןץ') && hasDagesh(letter),
  'stray hataf': (letter) => isHataf(letter) && !isAmong(letter, 'אהחער'),

  'final vowel': (letter, isLast) =>
    isLast &&
    !['', SHEVA, QAMATS].includes(letter.vowel) &&
    !isAmong(letter, letter.vowel === PATAH ? 'חעהשב' : 'וש'),
};

/** The names of the rules that the word breaks in every convention. An abbreviation or a lone letter breaks none. */
export function listPointingFaults(word: string): string[] {
  const key = toPointingKey(word);
  const letters = listLetters(key);
  const [first, second] = letters;
  if (!first || !second || ABBREVIATION.test(word)) return [];
  if (letters.every(isBare)) return ['bare'];
  const listBroken = <Rule>(rules: Record<string, Rule>, isBroken: (rule: Rule) => boolean): string[] =>
    Object.entries(rules).flatMap(([name, rule]) => (isBroken(rule) ? name : []));
  return [
    ...listBroken(AT_START, (rule) => rule(first, second)),
    ...listBroken(WITHIN, (rule) => letters.slice(1).some((next, at) => rule(letters[at] as Letter, next))),
    ...listBroken(ANYWHERE, (rule) => letters.some((letter) => rule(letter, letter === letters.at(-1)))),
    ...(TWO_VOWELS.test(key) ? ['two vowels'] : []),
  ];
}
