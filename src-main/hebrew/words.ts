import { unpoint } from './points.ts';
import { foldQuotes, GERESH, GERSHAYIM, PREFIX_BAR, stripFormatting } from './variants.ts';

/** A soft hyphen, a word joiner or a prefix bar ends no word. */
const JOINER = String.raw`(?:[\u00AD\u2060\uFEFF]+|${PREFIX_BAR})(?=[\p{L}\p{M}])`;
const RUN = String.raw`[\p{L}\p{M}\u200C-\u200F]`;
const LETTERS = String.raw`\p{L}${RUN}*(?:${JOINER}${RUN}+)*`;
/** A geresh inside a word. After a prefix letter it is a quotation mark instead: ב'הארץ'. */
const INNER_GERESH = String.raw`${GERESH}(?<![בהוכלמש]\p{M}*.)\p{M}*${LETTERS}`;
/** Gershayim stand before an acronym's last letter. */
const ACRONYM_END = String.raw`${GERSHAYIM}\p{L}\p{M}*(?![\p{L}\p{M}])`;
const WORD = new RegExp(String.raw`${LETTERS}(?:${INNER_GERESH})*(?:${ACRONYM_END})?|\p{N}+`, 'gu');

/** The source of a pattern for one word or number of unpointed text, with any gershayim inside it. */
export const BARE_WORD = String.raw`[\p{L}\p{N}]+(?:["״'׳]\p{L}+)*`;
const TOKEN = new RegExp(String.raw`${BARE_WORD}|\S`, 'gu');

/** The words, numbers and punctuation marks of unpointed text. */
export function splitTokens(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** The words and numbers of a text, pointed or not, each with its index. */
export function matchWords(text: string): Iterable<RegExpExecArray> {
  return text.matchAll(WORD);
}

/** The word's letters alone, as its homograph is written. */
export function toBareWord(word: string): string {
  return unpoint(stripFormatting(word)).trim();
}

/** The same for all that are one homograph, however they are pointed or typed. */
export function foldWord(word: string): string {
  return foldQuotes(toBareWord(word));
}

export function isSameWord(a: string, b: string): boolean {
  return a === b || foldWord(a) === foldWord(b);
}

/** The proclitics, which Hebrew writes as part of the next word, in every order that they stack: ו, כש, מה, ושב. */
export const PREFIXES: readonly string[] = ['', 'ו']
  .flatMap((conjunction) =>
    ['', 'ש', 'כש', 'לכש', 'מש'].flatMap((subordinator) =>
      ['', 'ה', 'ב', 'כ', 'ל', 'מ', 'מה', 'מב', 'מל', 'כב', 'כל', 'בכ', 'לכ', 'מכ'].map(
        (particle) => conjunction + subordinator + particle,
      ),
    ),
  )
  .filter((prefix) => prefix !== '');

const PREFIX_SET = new Set(PREFIXES);

/** Whether these unpointed letters can be glued before a word. */
export function isPrefix(letters: string): boolean {
  return PREFIX_SET.has(letters);
}

/** Cuts a word after so many letters, each with its marks. */
export function splitAfterLetters(word: string, count: number): [string, string] {
  const cut = Array.from(word.matchAll(/\p{L}/gu))[count]?.index ?? word.length;
  return [word.slice(0, cut), word.slice(cut)];
}

/** Whether an unpointed word has only Hebrew letters, perhaps with a geresh, gershayim or a maqaf. */
export function isHebrewWord(word: string): boolean {
  return /^[א-ת][א-ת'"־-]*$/.test(foldQuotes(word));
}
