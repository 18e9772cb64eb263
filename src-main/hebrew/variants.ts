// The ways of typing one text that make no other word or sentence of it.
import { stripInvisibles, TYPOGRAPHIC_GERESHES, TYPOGRAPHIC_GERSHAYIM } from './points.ts';

const OTHER_GERESHES = `׳${TYPOGRAPHIC_GERESHES}`;
const OTHER_GERSHAYIM = `״${TYPOGRAPHIC_GERSHAYIM}`;

/** The sources of patterns for either mark, however it is typed. Gershayim may also be two gereshes. */
export const GERESH = `['${OTHER_GERESHES}]`;
export const GERSHAYIM = `(?:["${OTHER_GERSHAYIM}]|${GERESH}{2})`;

const OTHER_QUOTE = new RegExp(`[${OTHER_GERESHES}${OTHER_GERSHAYIM}]`, 'g');
const UNFOLDED = new RegExp(`${OTHER_QUOTE.source}|'['"]`);

/** Writes every geresh as ' and all gershayim as ", which are by far the commonest. */
export function foldQuotes(text: string): string {
  if (!UNFOLDED.test(text)) return text;
  return text
    .replace(OTHER_QUOTE, (quote) => (OTHER_GERESHES.includes(quote) ? "'" : '"'))
    .replace(/'['"]+/g, (run) => run.replaceAll('"', "''").replaceAll("''", '"'));
}

/** The source of a pattern for the bar that Dicta and Phonikud write after a word's prefix letters: הַ|קָּפֶה. */
export const PREFIX_BAR = String.raw`\|(?<=(?<![א-ת]\p{M}*)(?:[ובכלמשהד]\p{M}*\|?){1,6})`;

const PREFIX_BAR_OR_TATWEEL = new RegExp(String.raw`${PREFIX_BAR}|\u0640`, 'gu');

/** Drops what is no part of a word's spelling: invisible characters, a prefix bar and Arabic's tatweel. Points stay. */
export function stripFormatting(text: string): string {
  const visible = stripInvisibles(text);
  return /[|\u0640]/.test(visible) ? visible.replace(PREFIX_BAR_OR_TATWEEL, '') : visible;
}

const PLAIN_WORD = /^[א-תa-z]*$/;

/** The same for every way of typing a word. Points stay, in NFC. */
export function foldVariants(word: string): string {
  return PLAIN_WORD.test(word) ? word : foldQuotes(stripFormatting(word)).normalize('NFC');
}
