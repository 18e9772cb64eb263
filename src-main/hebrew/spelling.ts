// Compares two pointings letter by letter, across plene and defective spelling.
import {
  HOLAM,
  isBare,
  isVavOrYod,
  type Letter,
  parseLetters,
  mayBeQamatsQatan,
  PATAH,
  QUBUTS,
  SHEVA,
  vowelOfVav,
} from './letters.ts';

/**
 * How a word's pointing matches a form's when no mark contradicts it, closest first: the same marks; an "o" as holam
 * in one and qamats in the other; some marks left out; a mark that the form lacks.
 */
export const SPELLING_MATCHES = ['same', 'variant', 'partial', 'fuller'] as const;
export type SpellingMatch = (typeof SPELLING_MATCHES)[number];

/** A letter, with the vowel of any following וֹ or וּ folded into it. `plene` says that there was one. */
interface Sound extends Letter {
  plene: boolean;
}

/** Null if the two cannot be one reading, whatever their plene letters. */
export function compareSpellings(
  word: string,
  form: string,
  { prefixed = false } = {},
): SpellingMatch | null {
  const [wordSounds, formSounds] = [parseSounds(word), parseSounds(form)];
  const pairs = pairSounds(wordSounds, formSounds);
  if (!pairs) return null;
  const [wordIsWhole, formIsWhole] = [isFullyPointed(wordSounds), isFullyPointed(formSounds)];
  const found = new Set<SpellingMatch | null>();
  for (const [index, [ours, theirs]] of pairs.entries()) {
    const next = pairs[index + 1];
    if (wordIsWhole && makesAnotherWord(theirs, ours, !next)) return null;
    if (formIsWhole && makesAnotherWord(ours, theirs, !next)) return null;
    const isVariant =
      spellsQamatsQatan(ours, theirs, next?.[1]) || spellsQamatsQatan(theirs, ours, next?.[0]);
    found.add(isVariant ? 'variant' : compareMarks(ours.vowel, theirs.vowel));
    found.add(compareMarks(ours.dot, theirs.dot));
    if (index > 0 || !prefixed) found.add(compareMarks(ours.dagesh, theirs.dagesh));
  }
  return found.has(null) ? null : (SPELLING_MATCHES.findLast((level) => found.has(level)) ?? null);
}

/** Whether the word can be read as it stands: its only letters with no vowel are silent, or last. */
function isFullyPointed(sounds: Sound[]): boolean {
  return sounds.slice(0, -1).every((sound, index) => {
    if (sound.vowel) return true;
    // The yod of a final יה is never silent unless the ה has a vowel: בְּנִיָּה, בָּנֶיהָ.
    const next = sounds[index + 1];
    if (sound.base === 'י' && next === sounds.at(-1) && next?.base === 'ה' && !next.vowel) return false;
    return index > 0 && 'אי'.includes(sound.base) && isBare(sound);
  });
}

/**
 * Whether a letter has a sound where a fully pointed word has none: שְׁלִישִׁיַּת and שְׁלִישִׁית, רָאִיתָ and רָאִית,
 * סוּסָהּ and סוּסָה. A last letter's sheva, and the patah of רוּחַ, add nothing that the word did not imply.
 */
function makesAnotherWord(marked: Sound, plain: Sound, isLast: boolean): boolean {
  if (isLast && marked.base === 'ה' && marked.dagesh && !plain.dagesh) return true;
  if (!marked.vowel || plain.vowel) return false;
  const isImplied = marked.vowel === SHEVA || (marked.vowel === PATAH && 'החע'.includes(marked.base));
  return !(isLast && isImplied);
}

function compareMarks(ours: string, theirs: string): SpellingMatch | null {
  if (ours === theirs) return 'same';
  if (!ours) return 'partial';
  return theirs ? null : 'fuller';
}

function spellsQamatsQatan(plene: Sound, defective: Sound, next: Sound | undefined): boolean {
  return plene.plene && plene.vowel === HOLAM && mayBeQamatsQatan(defective, next);
}

/** Aligns the letters, skipping the bare vavs and yods that only one side has. Null if the consonants differ. */
function pairSounds(word: Sound[], form: Sound[]): [Sound, Sound][] | null {
  const pairs: [Sound, Sound][] = [];
  const isSilent = (sound: Sound | undefined) =>
    pairs.length > 0 && sound && isVavOrYod(sound) && isBare(sound);
  for (let i = 0, j = 0; i < word.length || j < form.length;) {
    const [ours, theirs] = [word[i], form[j]];
    if (ours && ours.base === theirs?.base) {
      pairs.push([ours, theirs]);
      i++;
      j++;
    } else if (isSilent(ours)) i++;
    else if (isSilent(theirs)) j++;
    else return null;
  }
  return pairs;
}

export function parseSounds(word: string): Sound[] {
  // Diacritizers put the vowel of a doubled vav on either one: כִּיוּון, כִּיווּן.
  const letters = parseLetters(word.replace(/(?<=.)ו([\u05B9\u05BC])ו(?!\p{M})/gu, 'וו$1'));
  const sounds: Sound[] = [];
  for (const [index, letter] of letters.entries()) {
    const previous = sounds.at(-1);
    // A vav before a vowel vav is a consonant, however it is pointed: כִּיוּוּן.
    const vowel = vowelOfVav(letters[index + 1]) ? null : vowelOfVav(letter);
    if (vowel && previous && ['', vowel].includes(previous.vowel)) {
      Object.assign(previous, { vowel, plene: true });
    } else if (vowel === QUBUTS) sounds.push({ ...letter, vowel, dagesh: '', plene: false });
    else sounds.push({ ...letter, plene: false });
  }
  return sounds.filter(
    (sound, index) => !isDoubling(sound, sounds[index - 1]) && !isDoubling(sound, sounds[index + 1]),
  );
}

/** Plene spelling writes a consonant vav or yod twice, and points one of the two. */
function isDoubling(sound: Sound, neighbour: Sound | undefined): boolean {
  return isVavOrYod(sound) && isBare(sound) && neighbour?.base === sound.base && !isBare(neighbour);
}
