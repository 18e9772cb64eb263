// Cuts running text, pointed or not, into sentences.
import { unpoint, stripInvisibles } from './points.ts';

/** Offsets into the text, in UTF-16 units. `end` is past the last character. */
export interface Span {
  start: number;
  end: number;
}

const CLOSERS = String.raw`["'״׳”’»)\]\u200E\u200F\u202C]*`;
/** Gershayim, geresh and maqaf end nothing, and neither does a stop with no space after it: 3.5, gov.il. */
const BOUNDARY = new RegExp(
  String.raw`(?<![.!?׃])([.!?׃]+)(${CLOSERS})(?=\s|$)|\r\n?|[\n\f\u2028\u2029]`,
  'g',
);
const ENDS_IN_STOP = new RegExp(String.raw`[.!?׃:]${CLOSERS}\s*$`);

/** An initial (א. ב. יהושע), letters with stops between them (ת.ז.), or a title. */
const ABBREVIATION = /(?:^|[\s("'־-])(?:\p{L}|(?:\p{L}{1,2}\.)+\p{L}|[והלש]?פרופ|Dr|Mrs?|Ms|Prof|St|vs)$/u;
/** Abbreviations that are also words, and so count only before a number: מס. 5. */
const BEFORE_NUMBER = /(?:^|[\s(])[ובל]?(?:מס|עמ|סע|טל|No|pp|Vol)$/;
const LIST_NUMBER = /^\s*\d{1,3}(?:\.\d{1,3})*$/;
const LIST_ITEM = /^(?:[•*–-]|\(?(?:\d{1,2}|[א-ת])[.)])$/;
/** In characters: more than any abbreviation with its points, or than a line's first word. */
const LOOKAROUND = 40;

const WRAP_WIDTHS = { min: 30, max: 200 };
/** Not every tool fills its lines to the last column. */
const FULL_LINE = 0.8;

/**
 * A line break ends a sentence, unless the text is hard-wrapped and the line is full. A piece of a longer text
 * should be given that text's `wrapWidth`. The spans hold all but the white space between the sentences.
 */
export function splitSentences(text: string, wrapWidth: number | null = detectWrapWidth(text)): Span[] {
  const spans: Span[] = [];
  let [start, lineStart] = [0, 0];
  const cut = (end: number): void => {
    const piece = text.slice(start, end);
    const { length } = piece.trim();
    const from = end - piece.trimStart().length;
    if (length > 0) spans.push({ start: from, end: from + length });
    start = end;
  };
  for (const { 0: whole, 1: stops, 2: closers = '', index } of text.matchAll(BOUNDARY)) {
    const end = index + whole.length;
    const after = text.slice(end, end + LOOKAROUND);
    if (stops === undefined) {
      if (wrapWidth === null || !isWrapped(index - lineStart, after, wrapWidth)) cut(index);
      lineStart = end;
    } else if (endsSentence(text.slice(Math.max(start, index - LOOKAROUND), index), stops, closers, after))
      cut(end);
  }
  cut(text.length);
  return spans;
}

function endsSentence(before: string, stops: string, closers: string, after: string): boolean {
  // What is quoted or bracketed is often a part of a longer sentence: "למה?" שאלה.
  if (/[!?]/.test(stops)) return stripInvisibles(closers) === '' || /^\s*["„“]/.test(after);
  if (stops.startsWith('..')) return false;
  if (stops !== '.' || closers !== '') return true;
  const words = unpoint(before);
  if (BEFORE_NUMBER.test(words)) return !/^\s*\d/.test(after);
  return !LIST_NUMBER.test(words) && !isAbbreviation(words);
}

/** The last letter of צה"ל is no initial. */
function isAbbreviation(words: string): boolean {
  return ABBREVIATION.test(words) && !/\p{L}["']\p{L}{1,2}$/u.test(words);
}

/** Whether a line broke only because the next word would not have fitted. */
function isWrapped(length: number, next: string, width: number): boolean {
  const word = /^[ \t]*(\S+)/.exec(next)?.[1];
  return word !== undefined && !LIST_ITEM.test(word) && length + 1 + word.length > FULL_LINE * width;
}

/** The column at which a text is hard-wrapped. Null if its lines are sentences or paragraphs. */
export function detectWrapWidth(text: string): number | null {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const lengths = lines.flatMap(({ length }) => length || []).sort((a, b) => b - a);
  // A few lines may stick out: an address, a table.
  const width = lengths[Math.floor(lengths.length / 50)] ?? 0;
  if (width < WRAP_WIDTHS.min || width > WRAP_WIDTHS.max) return null;

  const unfinished = lines.flatMap((line, at) => {
    const next = lines[at + 1];
    return line && next && !ENDS_IN_STOP.test(line) ? [isWrapped(line.length, next, width)] : [];
  });
  const full = unfinished.filter(Boolean).length;
  // A list of sentences without stops has lines that are as even.
  const stops = text.match(/[.!?׃](?!\p{L}|\d)/gu)?.length ?? 0;
  return full >= 0.6 * unfinished.length && full >= 0.2 * lengths.length && stops >= full / 8 ? width : null;
}
