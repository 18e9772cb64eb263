import {
  HOLAM,
  isBare,
  isVavOrYod,
  type Letter,
  lettersOf,
  mayBeQamatsQatan,
  QUBUTS,
  vowelOfVav,
} from './letters.ts';

/**
 * How a word's pointing stands to a form's when no mark contradicts it, closest first: the same marks; an "o" as
 * holam in one and qamats in the other; some marks left out; a mark that the form lacks.
 */
export const LIKENESSES = ['same', 'variant', 'partial', 'fuller'] as const;
export type Likeness = (typeof LIKENESSES)[number];

/** A letter that has taken in the vowel of a following וֹ or וּ. */
interface Sound extends Letter {
  plene: boolean;
}

/** Null if the two cannot be one reading, whatever their plene letters. */
export function compareSpellings(
  word: string,
  form: string,
  { prefixed = false }: { prefixed?: boolean } = {},
): Likeness | null {
  const pairs = pairSounds(soundsOf(word), soundsOf(form));
  if (!pairs) return null;
  const found = new Set<Likeness | null>();
  for (const [index, [ours, theirs]] of pairs.entries()) {
    const next = pairs[index + 1];
    const isVariant =
      spellsQamatsQatan(ours, theirs, next?.[1]) || spellsQamatsQatan(theirs, ours, next?.[0]);
    found.add(isVariant ? 'variant' : compareMarks(ours.vowel, theirs.vowel));
    found.add(compareMarks(ours.dot, theirs.dot));
    const dagesh = compareMarks(ours.dagesh, theirs.dagesh);
    // Nobody adds a mappiq by accident: it makes another word.
    if (dagesh === 'fuller' && ours.base === 'ה' && !next) return null;
    if (index > 0 || !prefixed) found.add(dagesh);
  }
  return found.has(null) ? null : (LIKENESSES.findLast((likeness) => found.has(likeness)) ?? null);
}

function compareMarks(ours: string, theirs: string): Likeness | null {
  if (ours === theirs) return 'same';
  if (!ours) return 'partial';
  return theirs ? null : 'fuller';
}

function spellsQamatsQatan(plene: Sound, defective: Sound, next: Sound | undefined): boolean {
  return plene.plene && plene.vowel === HOLAM && mayBeQamatsQatan(defective, next);
}

/** Letter against letter, passing over the bare vavs and yods that only one side has. */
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

function soundsOf(word: string): Sound[] {
  // Diacritizers put the vowel of a doubled vav on either one: כִּיוּון, כִּיווּן.
  const letters = lettersOf(word.replace(/(?<=.)ו([\u05B9\u05BC])ו(?!\p{M})/gu, 'וו$1'));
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
    (sound, index) => !doubles(sound, sounds[index - 1]) && !doubles(sound, sounds[index + 1]),
  );
}

/** Plene spelling writes a consonant vav or yod twice, and points one of the two. */
function doubles(sound: Sound, neighbour: Sound | undefined): boolean {
  return isVavOrYod(sound) && isBare(sound) && neighbour?.base === sound.base && !isBare(neighbour);
}
