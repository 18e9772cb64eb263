import { hashText, mixHash } from '../linear/hash.ts';

/** What looks like ו, ש, a preposition and the article, where three letters are left after them. */
const PROCLITICS = /^ו?(?:כש|ש)?(?:[בלכ]|מ?ה)?(?=.{3})/;
const INFLECTION = /(?<=.{3})(?:ים|ות|יה|ית|[התיו])$/;
const FINAL_LETTER = /[ךםןףץ]/;
/** Letters that are never part of a pattern, and others where they stand too deep in a word to be affixes. */
const ROOT_LETTER = /[גדזחטסעפףצץקר]|(?<=..)[אבכלמנשת](?=.)|[אבךלש]$/g;
const LATIN = /[a-z]+/gi;

/** What can be told of a token from its letters alone, as hashes. */
export class Word {
  readonly whole: number;
  /** Without proclitics and inflection, so that the forms of a word meet. */
  readonly stem: number;
  readonly firstLetter: number;
  readonly ending: number;
  readonly longGrams: number[];
  readonly #text: string;
  // Only a target's neighbours are asked for these, and most words never are one.
  #form: number[] | undefined;
  #shortGrams: number[] | undefined;

  constructor(token: string) {
    const text = (this.#text = token.replace(/\d/g, '0'));
    this.whole = hashText(text);
    this.stem = hashText(
      text.replace(PROCLITICS, '').replace(INFLECTION, '').replace(FINAL_LETTER, toMedial),
    );
    this.firstLetter = hashText(text, 0, 1);
    this.ending = hashEnding(text, 2);
    this.longGrams = gramsOf(` ${text} `, 4);
  }

  /** Affixes and patterns, which mark part of speech, gender and number. */
  get form(): number[] {
    if (this.#form) return this.#form;
    const text = this.#text;
    const aspects = [
      this.whole,
      this.stem,
      hashText(patternOf(text)),
      hashText(patternOf(text.replace(PROCLITICS, ''))),
      hashText(text.replace(/[א-ת]/g, 'א').replace(LATIN, 'a')),
      hashText(text.slice(0, 1) + text.slice(-1)),
      hashText(text.slice(0, 1) + text.slice(-2)),
    ];
    for (let length = 1; length <= Math.min(3, text.length); length++)
      aspects.push(hashText(text, 0, length), hashEnding(text, length));
    return (this.#form = aspects.map(mixHash));
  }

  get shortGrams(): number[] {
    return (this.#shortGrams ??= [...gramsOf(this.#text, 2), ...gramsOf(this.#text, 3)]);
  }
}

function hashEnding(text: string, length: number): number {
  return hashText(text, Math.max(0, text.length - length));
}

/** In Unicode, each final letter comes just before its ordinary form. */
function toMedial(letter: string): string {
  return String.fromCharCode(letter.charCodeAt(0) + 1);
}

/** The word with its likely root letters blanked: התלבשו and התקדמו have one pattern. */
function patternOf(text: string): string {
  return text.replace(LATIN, 'a').replace(ROOT_LETTER, '_');
}

function gramsOf(text: string, length: number): number[] {
  const grams = [];
  for (let end = length; end <= text.length; end++) grams.push(hashText(text, end - length, end));
  return grams;
}
