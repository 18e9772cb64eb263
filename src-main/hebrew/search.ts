import { unpoint, withoutInvisibles } from './points.ts';

/** The particles that Hebrew writes as part of the next word, in the order in which they stack. */
const PREFIXES = ['', 'ו'].flatMap((conjunction) =>
  ['', 'ש', 'כש'].flatMap((subordinator) =>
    ['', 'ה', 'ב', 'כ', 'ל', 'מ', 'מה'].map((particle) => conjunction + subordinator + particle),
  ),
);

/** The words of a query, without points. */
export function queryWords(query: string): string[] {
  return unpoint(withoutInvisibles(query))
    .split(/[\s\0]+/)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
}

export function underPrefixes(phrase: string): string[] {
  return /^[א-ת]/.test(phrase) ? PREFIXES.map((prefix) => prefix + phrase) : [phrase];
}
