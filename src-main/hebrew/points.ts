// Removes and detects points (niqqud) and invisible characters.
/** Vowels, dagesh, shin dots and cantillation. Maqaf, paseq and sof pasuq are punctuation, and stay. */
const POINTS = /[\u0591-\u05BD\u05BF\u05C1\u05C2\u05C4\u05C5\u05C7\uFB1E]/g;

/** Outside ASCII, Hebrew letters and common punctuation, a character may be a point or need normalizing. */
const UNUSUAL = /[^ -~\u05D0-\u05F4\u05BE\u2010-\u2027]/;

/** The text in NFC without its points. NFC also splits presentation forms such as U+FB31. */
export function unpoint(text: string): string {
  return UNUSUAL.test(text) ? text.normalize('NFC').replace(POINTS, '') : text;
}

export function isPointed(text: string): boolean {
  return unpoint(text) !== text.normalize('NFC');
}

const INVISIBLE = /[\u061C\u200B-\u200F\u202A-\u202E\u2066-\u2069\uFEFF]/g;

/** Drops the direction marks and zero-width characters that editors leave in right-to-left text. */
export function stripInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** Letters and points only, with the marks that Hebrew writes inside a word. It is safe as a file name's stem. */
export function isWord(text: string): boolean {
  return /^[\p{L}\p{M}\p{N}_'"׳״־-]{1,60}$/u.test(text);
}
