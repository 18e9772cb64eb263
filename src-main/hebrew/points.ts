// Removes and detects points (niqqud) and invisible characters.
/** Vowels, dagesh, shin dots and cantillation. Maqaf, paseq and sof pasuq are punctuation, and stay. */
const HEBREW_POINTS = String.raw`\u0591-\u05BD\u05BF\u05C1\u05C2\u05C4\u05C5\u05C7\uFB1E`;
/** Vowels, nunation, shadda, sukun and the Quran's signs. Hamza and madda are parts of letters, and stay. */
const ARABIC_POINTS = String.raw`\u064B-\u0652\u0656-\u0658\u0670\u06D6-\u06DC\u06DF-\u06E4\u06E7\u06E8\u06EA-\u06ED\u08F0-\u08F3`;
const POINTS = new RegExp(`[${HEBREW_POINTS}${ARABIC_POINTS}]`, 'g');

/** Outside ASCII, Hebrew letters and common punctuation, a character may be a point or need normalizing. */
const UNUSUAL = /[^ -~\u05D0-\u05F4\u05BE\u2010-\u2027]/;

/** The text in NFC without its points. NFC also splits presentation forms such as U+FB31. */
export function unpoint(text: string): string {
  return UNUSUAL.test(text) ? text.normalize('NFC').replace(POINTS, '') : text;
}

export function isPointed(text: string): boolean {
  return unpoint(text) !== text.normalize('NFC');
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Drops direction marks, zero-width characters, soft hyphens, joiners and variation selectors. */
export function stripInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** What people type for a geresh, and for gershayim, besides ASCII's quotation marks and Hebrew's own. */
export const TYPOGRAPHIC_GERESHES = '’‘‛`´′ʼʹ＇';
export const TYPOGRAPHIC_GERSHAYIM = '”“„‟″ʺ＂';

const TYPOGRAPHIC = TYPOGRAPHIC_GERESHES + TYPOGRAPHIC_GERSHAYIM;

/** A typographic mark that opens a word, or a double one that ends it, is a quotation mark. */
const WORD = new RegExp(
  String.raw`^(?![${TYPOGRAPHIC}])[\p{L}\p{M}\p{N}_'"׳״${TYPOGRAPHIC}־-]{1,60}(?<![${TYPOGRAPHIC_GERSHAYIM}])$`,
  'u',
);

/** Letters and points only, with the marks that Hebrew writes inside a word. It is safe as a file name's stem. */
export function isWord(text: string): boolean {
  return WORD.test(text);
}
