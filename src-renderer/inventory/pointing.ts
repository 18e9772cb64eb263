// Pointing a word letter by letter, for keyboards on which points are hard to type.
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
} from '../../src-main/hebrew/letters.ts';
import { say } from '../i18n/say.ts';

const [SHIN_DOT, SIN_DOT] = ['\u05C1', '\u05C2'];
const VOWELS = /[\u05B0-\u05BB\u05C7]/g;
const DOTS = /[\u05C1\u05C2]/g;

/** A digit is never part of a word, so the digits are free to be points. */
export const POINTS = [
  { getName: () => say`patah`, chord: 'Digit1', mark: PATAH },
  { getName: () => say`qamats`, chord: 'Digit2', mark: QAMATS },
  { getName: () => say`segol`, chord: 'Digit3', mark: SEGOL },
  { getName: () => say`tsere`, chord: 'Digit4', mark: TSERE },
  { getName: () => say`hiriq`, chord: 'Digit5', mark: HIRIQ },
  { getName: () => say`holam`, chord: 'Digit6', mark: HOLAM },
  { getName: () => say`qubuts`, chord: 'Digit7', mark: QUBUTS },
  { getName: () => say`sheva`, chord: 'Digit8', mark: SHEVA },
  { getName: () => say`hataf patah`, chord: 'Shift+Digit1', mark: '\u05B2' },
  { getName: () => say`hataf qamats`, chord: 'Shift+Digit2', mark: '\u05B3' },
  { getName: () => say`hataf segol`, chord: 'Shift+Digit3', mark: '\u05B1' },
  { getName: () => say`dagesh, shuruq`, chord: 'Digit9', mark: DAGESH },
  { getName: () => say`shin`, chord: 'Digit0', mark: SHIN_DOT },
  { getName: () => say`sin`, chord: 'Shift+Digit0', mark: SIN_DOT },
  { getName: () => say`no vowel`, chord: 'Space', mark: '' },
] as const;

export const isShinOrSinDot = (mark: string): boolean => mark === SHIN_DOT || mark === SIN_DOT;

export interface Pointing {
  text: string;
  /** The current letter is the one after the caret, or else the last one. */
  caret: number;
}

export function splitLetters({ text, caret }: Pointing): { letters: string[]; currentIndex: number } {
  const found = [...text.matchAll(/\P{M}\p{M}*/gu)];
  return {
    letters: found.map(([letter]) => letter),
    currentIndex: found.findLastIndex(({ index }) => index <= caret),
  };
}

export function computeCaretBefore(letters: string[], index: number): number {
  return letters.slice(0, index).join('').length;
}

/** A vowel or an empty mark replaces the old vowel and advances the caret. A dagesh or a dot toggles. */
export function applyMark(pointing: Pointing, mark: string): Pointing {
  const { letters, currentIndex } = splitLetters(pointing);
  const letter = letters[currentIndex];
  const isDot = isShinOrSinDot(mark);
  if (letter === undefined || (isDot && !letter.startsWith('ש'))) return pointing;
  const isVowel = !isDot && mark !== DAGESH;
  const rivals = isVowel ? VOWELS : isDot ? DOTS : DAGESH;
  const pointed = letter.replaceAll(rivals, '') + (isVowel || !letter.includes(mark) ? mark : '');
  const changed = letters.with(currentIndex, pointed.normalize());
  return { text: changed.join(''), caret: computeCaretBefore(changed, currentIndex + Number(isVowel)) };
}
