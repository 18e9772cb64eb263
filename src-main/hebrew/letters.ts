import { foldVariants } from './variants.ts';

export const SHEVA = '\u05B0';
const HATAF_QAMATS = '\u05B3';
export const HIRIQ = '\u05B4';
export const TSERE = '\u05B5';
export const SEGOL = '\u05B6';
export const PATAH = '\u05B7';
export const QAMATS = '\u05B8';
export const HOLAM = '\u05B9';
export const QUBUTS = '\u05BB';
export const DAGESH = '\u05BC';
export const SUKUN = '\u0652';

/** A letter with the marks that bear on its reading. A mark that it lacks is the empty string. */
export interface Letter {
  base: string;
  vowel: string;
  /** Also mappiq, the dot of shuruq, and Arabic's shadda. */
  dagesh: string;
  /** Shin's or sin's. */
  dot: string;
}

/** Normalizes away mark order, presentation forms, meteg, cantillation, and variants of marks and typing. */
export function parseLetters(word: string): Letter[] {
  const text = foldVariants(word)
    .trim()
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('\u05BA', HOLAM)
    .replaceAll('\u05C7', QAMATS);
  return Array.from(text.matchAll(/(\P{M})(\p{M}*)/gu), ([, base = '', marks = '']) => ({
    base,
    vowel: /[\u05B0-\u05BB\u064B-\u0650\u0652]/.exec(marks)?.[0] ?? '',
    dagesh: /[\u05BC\u0651]/.exec(marks)?.[0] ?? '',
    dot: /[\u05C1\u05C2]/.exec(marks)?.[0] ?? '',
  }));
}

export function isBare({ vowel, dagesh, dot }: Letter): boolean {
  return !vowel && !dagesh && !dot;
}

export function isVavOrYod({ base }: Letter): boolean {
  return base === 'ו' || base === 'י';
}

/** The vowel that a vav stands for, if it is pointed as וֹ or וּ. */
export function vowelOfVav(letter: Letter | undefined): string | null {
  if (letter?.base !== 'ו') return null;
  if (letter.dagesh) return letter.vowel ? null : QUBUTS;
  return letter.vowel === HOLAM ? HOLAM : null;
}

/** The ordinary form of a final letter, which in Unicode comes just after it. */
export function toMedialForm(final: string): string {
  return String.fromCharCode(final.charCodeAt(0) + 1);
}

/** Whether a letter's qamats may be the "o" that plene spelling writes with a vav: תָּכְנִית, צָהֳרַיִם. */
export function mayBeQamatsQatan({ vowel }: Letter, next: Letter | undefined): boolean {
  return (
    vowel === HATAF_QAMATS || (vowel === QAMATS && (next?.vowel === SHEVA || next?.vowel === HATAF_QAMATS))
  );
}
