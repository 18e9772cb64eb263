// The numbers by which Nakdimon knows letters and marks. It keeps 0 for padding.

import { DAGESH, type Letter, PATAH } from '../../../hebrew/letters.ts';
import type { Context } from '../../../hebrew/sentence.ts';

/** Letters read on each side of the target. The model was trained on runs of 80. */
const REACH = 40;

const LIGATURE = 1;
const OTHER = 2;
const DIGIT = 3;
const KNOWN = ' !"\'(),-.:;?אבגדהוזחטיךכלםמןנסעףפץצקרשת';
const VARIANTS = Object.entries({
  ' ': '\n\t',
  '-': '־‒–—―−',
  '(': '[',
  ')': ']',
  "'": '´‘’',
  '"': '“”״',
  ',': '…',
});

const NO_MARK = 1;
const SHURUQ = 14;
/** Patah is in the model's table twice, and it learned the second. */
const PATAH_CLASS = 15;

export interface Window {
  ids: number[];
  /** Where the target starts. */
  start: number;
}

/** Whole words only, since the model would point half a word as another word. */
export function toWindow({ before, target, after }: Context): Window {
  const lead = toIds(before.length > REACH ? before.slice(-REACH - 1).replace(/^\S* /, '') : before);
  const tail = toIds(after.length > REACH ? after.slice(0, REACH + 1).replace(/ \S*$/, '') : after);
  return { ids: [...lead, ...toIds(target), ...tail], start: lead.length };
}

export function toIds(text: string): number[] {
  return Array.from(text, (character) => {
    const usual = VARIANTS.find(([, variants]) => variants.includes(character))?.[0] ?? character;
    const place = KNOWN.indexOf(usual);
    if (place >= 0) return DIGIT + 1 + place;
    if ('װױײ'.includes(character)) return LIGATURE;
    return /[\p{Nd}²³¹]/u.test(character) ? DIGIT : OTHER;
  });
}

/** A letter's class under each output that applies to it: `N` for vowels, `D` for dagesh, `S` for shin's dot. */
export function toMarkClasses({ base, vowel, dagesh, dot }: Letter): { N?: number; D?: number; S?: number } {
  const isShuruq = base === 'ו' && dagesh !== '' && !vowel;
  return {
    ...(/[א-למ-עפצ-ת]/.test(base) && { N: isShuruq ? SHURUQ : toVowelClass(vowel) }),
    ...(/[ב-זט-למנסף-פצקשת]/.test(base) && { D: dagesh && !isShuruq ? NO_MARK + 1 : NO_MARK }),
    ...(base === 'ש' && dot !== '' && { S: NO_MARK + 1 + dot.charCodeAt(0) - 0x5c1 }),
  };
}

/** The reverse: a character with the marks of the classes that `findClass` gives under each output. */
export function addMarks(base: string, findClass: (output: string) => number): string {
  const { N, D } = toMarkClasses({ base, vowel: '', dagesh: '', dot: '' });
  const vowel = N === undefined ? NO_MARK : findClass('N');
  const hasDagesh = vowel === SHURUQ || (D !== undefined && findClass('D') > NO_MARK);
  const dot = base === 'ש' ? toMark(0x5c1, findClass('S')) : '';
  return (
    base +
    (vowel === PATAH_CLASS ? PATAH : vowel === SHURUQ ? '' : toMark(0x5b0, vowel)) +
    (hasDagesh ? DAGESH : '') +
    dot
  );
}

const toMark = (firstCode: number, markClass: number): string =>
  markClass > NO_MARK ? String.fromCharCode(firstCode + markClass - NO_MARK - 1) : '';

function toVowelClass(vowel: string): number {
  if (!vowel) return NO_MARK;
  return vowel === PATAH ? PATAH_CLASS : NO_MARK + 1 + vowel.charCodeAt(0) - 0x5b0;
}
