// Tools count a position in a sentence in several ways, and their files do not say which.
export type Span = readonly [start: number, end: number];
/** A browser shows CRLF as one line end, so a tool that counts in the page may take it for one character. */
export type OffsetUnit = 'utf-16' | 'code point' | 'code point or CRLF' | 'grapheme' | 'byte';

/** Created lazily, since it would noticeably slow start-up. */
let graphemes: Intl.Segmenter | undefined;

/** Converts an offset to a UTF-16 index. Null past the end of the text, or inside a character. */
export function toStringIndex(text: string, offset: number, unit: OffsetUnit): number | null {
  const isAsInString =
    unit === 'utf-16' || (unit !== 'byte' && !/[\p{M}\p{Join_Control}\r\u{10000}-\u{10FFFF}]/u.test(text));
  if (isAsInString) return offset <= text.length ? offset : null;
  let index = 0;
  let counted = 0;
  for (const piece of splitText(text, unit)) {
    if (counted >= offset) break;
    const character = typeof piece === 'string' ? piece : piece.segment;
    index += character.length;
    counted += unit === 'byte' ? Buffer.byteLength(character) : 1;
  }
  return counted === offset ? index : null;
}

function splitText(text: string, unit: OffsetUnit): Iterable<string | Intl.SegmentData> {
  if (unit === 'grapheme') return (graphemes ??= new Intl.Segmenter()).segment(text);
  return unit === 'code point or CRLF' ? (text.match(/\r\n|[^]/gu) ?? []) : text;
}
