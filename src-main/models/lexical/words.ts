import { toMedialForm } from '../../hebrew/letters.ts';
import { hashText, mixHash } from '../linear/hash.ts';

/** What looks like ו, ש, a preposition and the article, where three letters are left after them. */
const PROCLITICS = /^ו?(?:כש|ש)?(?:[בלכ]|מ?ה)?(?=.{3})/;
const INFLECTION = /(?<=.{3})(?:ים|ות|יה|ית|[התיו])$/;
const FINAL_LETTER = /[ךםןףץ]/;
/** Letters that are never part of a pattern, and others where they stand too deep in a word to be affixes. */
const ROOT_LETTER = /[גדזחטסעפףצץקר]|(?<=..)[אבכלמנשת](?=.)|[אבךלש]$/g;
const LATIN = /[a-z]+/gi;

/** The hashed features of a token, from its letters alone. */
export class WordFeatures {
  readonly whole: number;
  /** Without proclitics and inflection, so that a word's forms share a feature. */
  readonly stem: number;
  readonly firstLetter: number;
  readonly ending: number;
  readonly longGrams: number[];
  readonly #text: string;
  // Computed on demand, since only a target's nearest neighbours need them.
  #morphology: number[] | undefined;
  #shortGrams: number[] | undefined;

  constructor(token: string) {
    const text = (this.#text = token.replace(/\d/g, '0'));
    this.whole = hashText(text);
    this.stem = hashText(
      text.replace(PROCLITICS, '').replace(INFLECTION, '').replace(FINAL_LETTER, toMedialForm),
    );
    this.firstLetter = hashText(text, 0, 1);
    this.ending = hashEnding(text, 2);
    this.longGrams = hashNGrams(` ${text} `, 4);
  }

  /** Affixes and patterns, which mark part of speech, gender and number. */
  get morphology(): number[] {
    if (this.#morphology) return this.#morphology;
    const text = this.#text;
    const aspects = [
      this.whole,
      this.stem,
      hashText(toPattern(text)),
      hashText(toPattern(text.replace(PROCLITICS, ''))),
      hashText(text.replace(/[א-ת]/g, 'א').replace(LATIN, 'a')),
      hashText(text.slice(0, 1) + text.slice(-1)),
      hashText(text.slice(0, 1) + text.slice(-2)),
    ];
    for (let length = 1; length <= Math.min(3, text.length); length++)
      aspects.push(hashText(text, 0, length), hashEnding(text, length));
    return (this.#morphology = aspects.map(mixHash));
  }

  get shortGrams(): number[] {
    return (this.#shortGrams ??= [...hashNGrams(this.#text, 2), ...hashNGrams(this.#text, 3)]);
  }
}

function hashEnding(text: string, length: number): number {
  return hashText(text, Math.max(0, text.length - length));
}

/** The word with its likely root letters blanked: התלבשו and התקדמו have one pattern. */
function toPattern(text: string): string {
  return text.replace(LATIN, 'a').replace(ROOT_LETTER, '_');
}

function hashNGrams(text: string, length: number): number[] {
  const grams = [];
  for (let end = length; end <= text.length; end++) grams.push(hashText(text, end - length, end));
  return grams;
}
