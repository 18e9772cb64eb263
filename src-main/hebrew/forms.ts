// The rule for whether two pointed forms name one analysis, and the spelling that names it.
import { memoize } from '../util/memoize.ts';
import { DAGESH, isBare, isVavOrYod, type Letter, parseLetters, PATAH, SHEVA, SUKUN } from './letters.ts';
import { isPointed, unpoint } from './points.ts';
import { compareSpellings, parseSounds } from './spelling.ts';
import { findStress, normalizeStress } from './stress.ts';
import { foldVariants, stripFormatting } from './variants.ts';

/**
 * `same` forms are mere spellings of one word. It is an equivalence, so it never depends on what else is listed.
 * `doubtful` forms may be two words, although no mark of one contradicts the other's.
 */
export type FormRelation = 'same' | 'doubtful' | 'different';

/** Meteg, rafe, the Masoretic dots and varika. */
const ORNAMENTS = /[\u05BD\u05BF\u05C4\u05C5]|\uFB1E/g;
/** A last letter's sheva is written only in ך, in ת, and after another sheva. */
const STRAY_SHEVA = /(?<!(?:[ךת]|\u05B0\p{M}*\P{M})\p{M}*)\u05B0(?=\p{M}*$)/u;
const TWO_VOWELS = /[\u05B0-\u05BB]{2,}/g;
const QAMATS_QATAN = '\u05C7';

/** The yod of דְּבָרֵינוּ, which makes the noun plural. */
const PLURAL_YOD = /[\u05B5\u05B6]\p{M}*י(?=נוּ$|ך|הָ$|[כה]\p{M}*[םן]$)/u;

const FORMS_CACHED = 10_000;

/** The form without the marks that say nothing of its reading. Its letters stay, plene ones too. */
export function cleanForm(form: string): string {
  const text = stripFormatting(form).trim().normalize();
  if (!isPointed(text)) return text;
  const plain = dropHomograph(text)
    .replace(ORNAMENTS, '')
    .normalize()
    .replace(/(\p{M})(?=\p{M}*\1)/gu, '')
    .replace(STRAY_SHEVA, '')
    // In these letters, a first dagesh comes only from the word before.
    .replace(/^([^בגדכפתו]\p{M}*)\u05BC/u, '$1');
  const clean = normalizeStress(plain);
  // With no point left it would be the homograph itself.
  return isPointed(clean) ? clean : text;
}

/** Earlier versions knew no Arabic vowels, and named the analysis عَلَم as they would a tag: علم_عَلَم. */
function dropHomograph(name: string): string {
  const [homograph = '', form = '', more] = name.split('_');
  return more === undefined && isPointed(form) && unpoint(form) === unpoint(homograph) ? form : name;
}

/** All that a form says of its reading. */
interface Pronunciation {
  clean: string;
  sounds: Letter[];
  stress: number | null;
  /** What `sounds` cannot show. */
  rest: string;
  key: string;
}

const parseForm = memoize((form: string): Pronunciation => {
  const clean = cleanForm(form);
  if (!isPointed(clean)) return { clean, sounds: [], stress: null, rest: '', key: foldVariants(clean) };
  const sounds = parseSounds(clean).flatMap(dropImplied);
  const stress = findStress(clean);
  const rest = [clean.includes(QAMATS_QATAN), PLURAL_YOD.test(clean), clean.match(TWO_VOWELS)].join();
  const spelled = sounds.map(({ base, vowel, dagesh, dot }) => base + vowel + dagesh + dot).join('');
  return { clean, sounds, stress, rest, key: `${spelled} ${stress} ${rest}` };
}, FORMS_CACHED);

/** Drops a plene letter, and the points that every word has in that place or that depend on the word before. */
function dropImplied(sound: Letter, index: number, { length }: readonly Letter[]): Letter[] {
  const { base, vowel } = sound;
  // Loanwords may begin with a soft פ: פוֹל is not פּוֹל.
  if (index === 0) return [base === 'פ' ? sound : { ...sound, dagesh: '' }];
  if (index < length - 1) return isVavOrYod(sound) && isBare(sound) ? [] : [sound];
  const isFurtive = vowel === PATAH && ('חע'.includes(base) || (base === 'ה' && sound.dagesh === DAGESH));
  return [vowel === SHEVA || vowel === SUKUN || isFurtive ? { ...sound, vowel: '' } : sound];
}

export function compareForms(a: string, b: string): FormRelation {
  const [ours, theirs] = [parseForm(a), parseForm(b)];
  if (ours.key === theirs.key) return 'same';
  if (ours.sounds.length === 0 || theirs.sounds.length === 0) return 'different';
  if (ours.stress !== null && theirs.stress !== null && ours.stress !== theirs.stress) return 'different';
  const match = compareSpellings(ours.clean, theirs.clean) ?? compareSpellings(theirs.clean, ours.clean);
  return match === null ? 'different' : 'doubtful';
}

/** Whether the form is the other one with some vowels, or the dot of a shin, left out. */
export function isShortFor(form: string, full: string): boolean {
  const [ours, theirs] = [parseForm(form), parseForm(full)];
  if (compareForms(form, full) !== 'doubtful' || ours.stress !== theirs.stress || ours.rest !== theirs.rest)
    return false;
  return (
    !ours.sounds.every(isBare) &&
    ours.sounds.length === theirs.sounds.length &&
    theirs.sounds.every(({ vowel, dot, dagesh }, index) => {
      const own = ours.sounds[index] as Letter;
      // A letter that was passed over says nothing of its dagesh, unless it is a sheva that was not written.
      if (isBare(own) && vowel !== SHEVA) return true;
      const hasNothingElse = ['', vowel].includes(own.vowel) && ['', dot].includes(own.dot);
      return hasNothingElse && own.dagesh === dagesh;
    })
  );
}

/** Whether both have as many vowels and dots, so that what tells them apart is not just haste. */
export function arePointedAlike(a: string, b: string): boolean {
  const count = (form: string): number =>
    parseForm(form).sounds.flatMap(({ vowel, dot }) => [vowel, dot].filter(Boolean)).length;
  return count(a) === count(b) && hasTwoVowels(a) === hasTwoVowels(b);
}

const hasTwoVowels = (form: string): boolean => cleanForm(form).match(TWO_VOWELS) !== null;

/** A total order in which the best name comes first: clean, then most fully pointed, then shortest. */
export function compareAsNames(a: string, b: string): number {
  const rank = (form: string): number[] => [
    Number(hasTwoVowels(form)),
    Number(form !== cleanForm(form)),
    unpoint(form).length - form.length,
    form.length,
    parseLetters(form).filter(isBare).length,
  ];
  const theirs = rank(b);
  const differences = rank(a).map((value, index) => value - (theirs[index] as number));
  return differences.find(Boolean) ?? Number(a > b) - Number(a < b);
}
