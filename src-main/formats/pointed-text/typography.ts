// How a file encodes a pointed letter: the order of its marks, and its presentation forms.
import { range } from 'd3-array';
import { LETTER, MARK } from './words.ts';

/** Dagesh, the dot of a shin, vowels, and meteg with rafe, in the order in which they are typed. Accents follow. */
const MARK_KINDS = [/\u05BC/, /[\u05C1\u05C2]/, /[\u05B0-\u05BB\u05C7]/, /[\u05BD\u05BF]/, /./];
const kindOf = (mark: string): number => MARK_KINDS.findIndex((kind) => kind.test(mark));

/** The letters that have points built in, those with the most first. */
const PRESENTATION_FORMS = range(0xfb1d, 0xfb4f)
  .map((code) => String.fromCharCode(code))
  .map((form) => ({ form, parts: Array.from(form.normalize('NFD')) }))
  .filter(({ parts }) => parts.length > 1)
  .sort((a, b) => b.parts.length - a.parts.length);

const POINTED_LETTER = new RegExp(`${LETTER}${MARK}*`, 'gu');
const MARKS = new RegExp(MARK, 'g');

const listFittingForms = (parts: string) =>
  PRESENTATION_FORMS.filter((one) => one.parts.every((part) => parts.includes(part)));

/** Returns what gives a letter other marks. Whatever else follows the letter, such as a geresh, stays. */
export function learnTypography(counts: ReadonlyMap<string, number>): (old: string, marks: string) => string {
  const letters = new Map<string, number>();
  for (const [word, count] of counts)
    for (const letter of word.match(POINTED_LETTER) ?? [])
      letters.set(letter, (letters.get(letter) ?? 0) + count);

  // For each pair of kinds of mark, each presentation form, and each set of built-in points: the file's majority.
  const leads = new Map<string, number>();
  const tally = (subject: string, count: number) => leads.set(subject, (leads.get(subject) ?? 0) + count);
  let isNormalized = true;
  for (const [letter, count] of letters) {
    const kinds = Array.from(letter.slice(1), kindOf);
    for (const [at, first] of kinds.entries()) {
      for (const second of kinds.slice(at + 1)) {
        tally(`${first} ${second}`, count);
        tally(`${second} ${first}`, -count);
      }
    }
    isNormalized &&= letter === letter.normalize();
    for (const { form, parts } of listFittingForms(letter.normalize('NFD'))) {
      for (const subject of [form, parts.slice(1).join('')])
        tally(subject, letter[0] === form ? count : -count);
    }
  }

  function compareMarks(a: string, b: string): number {
    const usual = isNormalized ? ((a + b).normalize() === a + b ? -1 : 1) : kindOf(a) - kindOf(b);
    return -(leads.get(`${kindOf(a)} ${kindOf(b)}`) ?? 0) || usual;
  }

  return (old, marks) => {
    const base = old.normalize('NFD').charAt(0);
    const isUsed = ({ form, parts }: (typeof PRESENTATION_FORMS)[number]): boolean =>
      (leads.get(form) ?? leads.get(parts.slice(1).join('')) ?? 0) > 0;
    const { form = base, parts = [] } = listFittingForms(base + marks).find(isUsed) ?? {};
    const separate = Array.from(marks).filter((mark) => !parts.includes(mark));
    return form + separate.sort(compareMarks).join('') + old.slice(1).replace(MARKS, '');
  };
}
