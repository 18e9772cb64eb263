// The built-in diacritizer only scores pointings that it is given. This recovers pointings from its vocabulary.
import {
  DAGESH,
  HIRIQ,
  HOLAM,
  PATAH,
  QAMATS,
  QUBUTS,
  SEGOL,
  SHEVA,
  TSERE,
  parseLetters,
  type Letter,
} from '../hebrew/letters.ts';
import { readFeatures } from '../models/built-in/files.ts';
import { bundledPath } from '../util/paths.ts';

const SHIN_DOT = '\u05C1';

const INFINITIVE = new RegExp(`^ל${SHEVA}([א-ת]\\u05C2?)([${PATAH}${QAMATS}])(.+${TSERE}[א-ת]${SHEVA}?)$`);

const toSkeleton = (word: string): string => word.replace(/[^א-ת]|[וי]/g, '');

/** Returns the function that lists the known pointed forms of an unpointed word. */
export async function loadKnownForms(): Promise<(word: string) => string[]> {
  const features = await readFeatures(bundledPath('models', 'built-in'));
  const listWholeWords = (all: string[]): string[] => all.flatMap((name) => /^<(.+)>$/.exec(name)?.[1] ?? []);
  const spellings = new Set(listWholeWords(features.tokens));
  const forms = listWholeWords(features.forms).filter((sounds) => /\p{M}/u.test(sounds));
  const bySkeleton = Map.groupBy(new Set([...forms, ...forms.flatMap(derivePast)]), toSkeleton);
  return (word) =>
    (bySkeleton.get(toSkeleton(word)) ?? []).flatMap(
      (sounds) => restorePointing(word, parseLetters(sounds), spellings) ?? [],
    );
}

/** The past of פִּעֵל is often too rare to be known, yet it follows from the infinitive: לְקַטֵּל, קִטֵּל. */
function derivePast(sounds: string): string[] {
  const [, first, vowel, rest] = INFINITIVE.exec(sounds) ?? [];
  return first && rest ? [first + (vowel === PATAH ? HIRIQ : TSERE) + rest] : [];
}

/**
 * The vocabulary stores a form's sounds: no vowel letters, no dot on a shin, and no dagesh in a first letter or a yod.
 * This restores them to fit the word's spelling, or returns null if the word cannot have those sounds.
 */
function restorePointing(word: string, sounds: Letter[], knownWords: ReadonlySet<string>): string | null {
  let [pointed, at] = ['', 0];
  for (const [index, sound] of sounds.entries()) {
    const { base, vowel } = sound;
    const next = sounds[index + 1];
    if (word[at++] !== base) return null;
    const consume = (letter: string): boolean =>
      word[at] === letter && (next?.base !== letter || word[at + 1] === letter) && ++at > 0;
    if (index > 0 && 'וי'.includes(base) && vowel !== HOLAM && vowel !== QUBUTS) consume(base);
    pointed += base + restoreDagesh(sounds, index) + (base === 'ש' ? sound.dot || SHIN_DOT : '');

    // If the spelling with a vowel letter is a known word, the sounds belong to that longer word.
    const lacksYod = (): boolean => !next || knownWords.has(`${word.slice(0, at)}י${word.slice(at)}`);
    if (vowel === HOLAM || vowel === QUBUTS) {
      const isPlene = consume('ו');
      if (!isPlene && !(next && 'אה'.includes(next.base) && !next.vowel)) return null;
      pointed += isPlene && !next?.dagesh ? `ו${vowel === HOLAM ? HOLAM : DAGESH}` : vowel;
    } else if (vowel === HIRIQ || vowel === TSERE) {
      const isShort =
        next !== undefined &&
        (next.dagesh !== '' || next.base === 'י' || (next.vowel === SHEVA && next.base !== 'ך'));
      const isPlene = (next !== undefined || vowel === HIRIQ) && consume('י');
      if (!isPlene && !isShort && vowel === HIRIQ && lacksYod()) return null;
      pointed += isPlene && !isShort ? `${vowel}י` : vowel;
    } else pointed += vowel;
  }
  return at === word.length ? pointed.normalize() : null;
}

function restoreDagesh(sounds: readonly Letter[], index: number): string {
  const [previous, sound] = [sounds[index - 1], sounds[index]];
  if (!sound) return '';
  if (!previous) return 'בגדכפת'.includes(sound.base) ? DAGESH : '';
  const isDoubled =
    'וי'.includes(sound.base) &&
    index < sounds.length - 1 &&
    (previous.vowel === HIRIQ
      ? sound.vowel !== SHEVA
      : [PATAH, SEGOL].includes(previous.vowel) && [QAMATS, TSERE, HOLAM].includes(sound.vowel));
  return isDoubled ? DAGESH : sound.dagesh;
}
