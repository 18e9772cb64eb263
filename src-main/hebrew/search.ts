import { PREFIXES, foldWord } from './words.ts';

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
