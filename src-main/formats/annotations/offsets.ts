// Tools count a position in a sentence in four ways, and their files do not say which.
export type Span = readonly [start: number, end: number];
export type Unit = 'utf-16' | 'code point' | 'grapheme' | 'byte';

/** Made at first use, since it takes as long as a small command. */
let graphemes: Intl.Segmenter | undefined;

/** Where in the string an offset points. Null past its end, or inside a character. */
export function indexAt(text: string, offset: number, unit: Unit): number | null {
  const isAsInString =
    unit === 'utf-16' || (unit !== 'byte' && !/[\p{M}\p{Join_Control}\r\u{10000}-\u{10FFFF}]/u.test(text));
  if (isAsInString) return offset <= text.length ? offset : null;
  let index = 0;
  let counted = 0;
  for (const piece of unit === 'grapheme' ? (graphemes ??= new Intl.Segmenter()).segment(text) : text) {
    if (counted >= offset) break;
    const character = typeof piece === 'string' ? piece : piece.segment;
    index += character.length;
    counted += unit === 'byte' ? Buffer.byteLength(character) : 1;
  }
  return counted === offset ? index : null;
}
