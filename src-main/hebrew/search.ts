import { PREFIXES, foldWord, matchWords } from './words.ts';

/** The words of a query, without points. */
export function splitQuery(query: string): string[] {
  return foldWord(query)
    .split(/[\s\0]+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
}

/** A Hebrew phrase as it is, and after each proclitic prefix. */
export function expandPrefixes(phrase: string): string[] {
  return /^[א-ת]/.test(phrase) ? ['', ...PREFIXES].map((prefix) => prefix + phrase) : [phrase];
}

/**
 * The spellings that a phrase's first word may have as a document's word. Punctuation may be a part of one, as in
 * a treebank's 3.5 and ב-2020, or stand beside it.
 */
export function listSpellings(phrase: string): string[] {
  const [whole = ''] = phrase.split(' ');
  const [[word = whole] = []] = matchWords(whole);
  const trimmed = whole.replace(/^\p{P}+|\p{P}+$/gu, '');
  const spellings = [whole, trimmed, word].flatMap((one) =>
    /^[א-ת]/.test(one)
      ? expandPrefixes(one)
      : [one, ...PREFIXES.flatMap((prefix) => ['', '-', '־'].map((hyphen) => prefix + hyphen + one))],
  );
  return [...new Set(spellings)];
}
