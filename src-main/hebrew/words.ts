import { unpoint, withoutInvisibles } from './points.ts';

const LETTERS = String.raw`\p{L}[\p{L}\p{M}\u200C-\u200F]*`;
/** After a prefix letter it is a quotation mark instead: ב'הארץ'. */
const GERESH = String.raw`['׳’](?<![בהוכלמש]\p{M}*.)\p{M}*${LETTERS}`;
/** An acronym's stand before its last letter. */
const GERSHAYIM = String.raw`["״”]\p{L}\p{M}*(?![\p{L}\p{M}])`;
const WORD = new RegExp(String.raw`${LETTERS}(?:${GERESH})*(?:${GERSHAYIM})?|\p{N}+`, 'gu');

/** The words and numbers of a text, pointed or not, each with its index. */
export function wordsOf(text: string): Iterable<RegExpExecArray> {
  return text.matchAll(WORD);
}

/** The word's letters alone, as its homograph is written. */
export function bareWord(word: string): string {
  return unpoint(withoutInvisibles(word)).trim();
}

/** Whether these unpointed letters can be glued before a word: ו, כש, מה, ושב. */
export function isPrefix(letters: string): boolean {
  return letters !== '' && /^ו?(?:ש|כש|לכש|מש)?(?:[בכלמ]{1,2})?ה?$/.test(letters);
}

/** Cuts a word after so many letters, each with its marks. */
export function splitAfterLetters(word: string, count: number): [string, string] {
  const cut = Array.from(word.matchAll(/\p{L}/gu))[count]?.index ?? word.length;
  return [word.slice(0, cut), word.slice(cut)];
}
