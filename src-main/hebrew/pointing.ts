// Matches a pointed word to its homograph, and to one of the homograph's analyses.
import type { Analysis, Digit } from '../concepts/index.ts';
import {
  HIRIQ,
  HOLAM,
  isBare,
  isVavOrYod,
  type Letter,
  parseLetters,
  mayBeQamatsQatan,
  QAMATS,
  QUBUTS,
  SEGOL,
  TSERE,
  vowelOfVav,
} from './letters.ts';
import { unpoint } from './points.ts';
import { compareSpellings, SPELLING_MATCHES } from './spelling.ts';

/** Whether the word spells the homograph, with plene letters added or left out where its vowels allow. */
export function fitsHomograph(pointed: string, homograph: string): boolean {
  if (unpoint(pointed) === homograph) return true;
  const letters = parseLetters(pointed);
  const wanted = parseLetters(homograph).map(({ base }) => base);
  // Dynamic programming over the lengths of the homograph's prefixes that the letters so far can spell.
  let spelled = new Set([0]);
  for (const [index, letter] of letters.entries()) {
    const next = new Set<number>();
    for (const length of spelled) {
      if (mayBeLeftOut(letter, letters[index - 1], letters[index + 1])) next.add(length);
      if (wanted[length] !== letter.base) continue;
      next.add(length + 1);
      if (mayBeAdded(wanted[length + 1], letter, letters[index + 1])) next.add(length + 2);
    }
    spelled = next;
  }
  return spelled.has(wanted.length);
}

function mayBeLeftOut(letter: Letter, previous: Letter | undefined, next: Letter | undefined): boolean {
  if (!previous || !isVavOrYod(letter)) return false;
  if (previous.base === letter.base && (isBare(letter) || isBare(previous))) return true;
  return next !== undefined && (isBare(letter) || vowelOfVav(letter) !== null);
}

function mayBeAdded(base: string | undefined, previous: Letter, next: Letter | undefined): boolean {
  if (base === previous.base) return isVavOrYod(previous);
  if (!next) return false;
  // The first of two qamatses can be an "o" as well: שָׁרָשִׁים.
  const twoQamatses = previous.vowel === QAMATS && next.vowel === QAMATS;
  if (base === 'ו')
    return ['', HOLAM, QUBUTS].includes(previous.vowel) || mayBeQamatsQatan(previous, next) || twoQamatses;
  // Plene spelling also puts a yod before the consonant vav of סְתָו.
  return (
    base === 'י' &&
    (['', HIRIQ, TSERE, SEGOL].includes(previous.vowel) || (next.base === 'ו' && isBare(next)))
  );
}

/**
 * The analysis that a pointed word spells: 'other' if none, and null if the word is bare or fits several equally.
 * `prefixed` says that a prefix was cut off the word, so that its first letter's dagesh tells nothing.
 */
export function matchAnalysis(
  word: string,
  analyses: readonly Analysis[],
  { prefixed = false } = {},
): Digit | 'other' | null {
  if (parseLetters(word).every(isBare)) return null;
  const identical = analyses.find(({ pointed }) => pointed === word.normalize('NFC'));
  if (identical && !prefixed) return identical.digit;
  const matches = analyses.map(({ pointed }) => compareSpellings(word, pointed, { prefixed }));
  for (const level of SPELLING_MATCHES) {
    const [match, rival] = analyses.filter((_, index) => matches[index] === level);
    if (match) return rival ? null : match.digit;
  }
  return 'other';
}
