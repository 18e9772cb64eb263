// Bytes in and bytes out. The input is decoded only to be read: marks are spliced into the bytes that came.
import { canEncode, decode, detectEncoding, encodeText, readBom, type Encoding } from '../formats/text.ts';
import { say } from '../i18n/say.ts';
import { InputError } from '../util/errors.ts';
import type { Bytes } from './views.ts';

/** In code units. A longer line is read in parts, which end with a sentence where they can. */
const LONGEST_PART = 65_536;

/** A line with its end, or a part of a long one. A byte order mark, or UTF-16's odd last byte, is one with no text. */
export interface Line {
  /** From 1. */
  number: number;
  /** The code points of the line's earlier parts. */
  column: number;
  /** What cannot be decoded is U+FFFD. */
  text: string;
  /** One character for each code unit of the input, so that nothing is lost. */
  raw: string;
  encoding: Encoding;
}

const LETTER = /[א-ת]/g;
const RAW_LETTER: Record<Encoding, RegExp> = {
  'utf-8': /\xD7[\x90-\xAA]/g,
  'windows-1255': /[\xE0-\xFA]/g,
  'utf-16le': LETTER,
  'utf-16be': LETTER,
};

const isWide = (encoding: Encoding): boolean => encoding.startsWith('utf-16');

function toRaw(bytes: Uint8Array, encoding: Encoding): string {
  const copy = Buffer.from(bytes);
  if (!isWide(encoding)) return copy.toString('latin1');
  return (encoding === 'utf-16be' ? copy.swap16() : copy).toString('utf16le');
}

export function encodeLine({ raw, encoding }: Pick<Line, 'raw' | 'encoding'>): Buffer {
  const bytes = Buffer.from(raw, isWide(encoding) ? 'utf16le' : 'latin1');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** The lines that each chunk completes. Where the lines are cut does not depend on where the chunks are. */
export async function* readLines(input: Bytes, name: string): AsyncGenerator<Line[]> {
  let declared: Encoding | undefined;
  let [waiting, raw] = [Buffer.alloc(0), ''];
  let [number, column, hadMark] = [1, 0, false];

  const take = (isLast: boolean): Line[] => {
    declared ??= readBom(waiting) ?? 'utf-8';
    const whole = waiting.length - (isWide(declared) ? waiting.length % 2 : 0);
    raw += toRaw(waiting.subarray(0, whole), declared);
    waiting = waiting.subarray(whole);
    const lines: Line[] = [];
    const mark = number === 1 && column === 0 && /^(?:\xEF\xBB\xBF|\uFEFF)/.exec(raw)?.[0];
    if (mark && !hadMark) {
      lines.push({ number, column, text: '', raw: mark, encoding: declared });
      [raw, hadMark] = [raw.slice(mark.length), true];
    }
    for (let end = findEndOfPart(raw, isLast); end > 0; end = findEndOfPart(raw, isLast)) {
      const part = raw.slice(0, end);
      raw = raw.slice(end);
      const encoding = isWide(declared) ? declared : detectLineEncoding(part, name, number);
      const text = isWide(encoding) ? part : decode(encodeLine({ raw: part, encoding }), encoding);
      lines.push({ number, column, text, raw: part, encoding });
      [number, column] = part.endsWith('\n') ? [number + 1, 0] : [number, column + countCodePoints(text)];
    }
    return lines;
  };

  for await (const chunk of input) {
    // However much the caller hands over, little is worked on at once.
    for (let at = 0; at < chunk.length; at += LONGEST_PART) {
      waiting = Buffer.concat([waiting, chunk.subarray(at, at + LONGEST_PART)]);
      // It takes two bytes to tell UTF-16.
      if (declared !== undefined || waiting[0] === 0x0a || waiting.length >= 2) yield take(false);
    }
  }
  yield take(true);
  if (waiting.length > 0)
    yield [{ number, column, text: '', raw: toRaw(waiting, 'utf-8'), encoding: 'utf-8' }];
}

/** Where the first line or part of `raw` ends. 0 while more input could still move that end. */
function findEndOfPart(raw: string, isLast: boolean): number {
  const lineEnd = raw.indexOf('\n') + 1;
  if (lineEnd > 0 && lineEnd <= LONGEST_PART) return lineEnd;
  if (raw.length <= LONGEST_PART) return isLast ? raw.length : 0;
  const head = raw.slice(0, LONGEST_PART);
  const findLast = (...ends: string[]): number => Math.max(...ends.map((end) => head.lastIndexOf(end))) + 1;
  // Failing all these, any place that is not inside a character.
  const between = head.search(/[^\x80-\xBF\uDC00-\uDFFF][\x80-\xBF\uDC00-\uDFFF]{0,3}$/);
  return (
    findLast('\r', '. ', '? ', '! ') ||
    findLast(' ', '\t') ||
    findLast(',', '.', '-', ';') ||
    (between > 0 ? between : head.length)
  );
}

/** Line by line, since a stream may join files, and a line is answered before the next is read. */
function detectLineEncoding(raw: string, name: string, line: number): Encoding {
  // eslint-disable-next-line no-control-regex -- the high byte of a Hebrew letter
  if (/[\xD0-\xEA]\x05[\xD0-\xEA]/.test(raw))
    throw new InputError(name, line, say`this looks like UTF-16 with no byte order mark. Save it as UTF-8`);
  // Read as Windows-1255, a binary file would seem to hold Hebrew words.
  return raw.includes('\0') ? 'utf-8' : (detectEncoding(Buffer.from(raw, 'latin1')) ?? 'utf-8');
}

export function countCodePoints(text: string): number {
  return text.length - (text.match(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g)?.length ?? 0);
}

/** The line's own bytes, and the marks that `pointed` has added to the letters of its text. */
export function encodeWithMarks({ text, raw, encoding }: Line, pointed: string): Buffer {
  if (pointed === text) return encodeLine({ raw, encoding });
  // Whatever else is damaged, the nth Hebrew letter of the text is the nth of the bytes.
  const [had, has] = [text.split(LETTER), pointed.split(LETTER)];
  let index = 0;
  const spliced = raw.replace(RAW_LETTER[encoding], (letter) => {
    const [old = '', now = ''] = [had[++index], has[index]];
    return now === old ? letter : letter + encodeMarks(now.slice(0, now.length - old.length), encoding);
  });
  return encodeLine({ raw: spliced, encoding });
}

function encodeMarks(marks: string, encoding: Encoding): string {
  if (isWide(encoding)) return marks;
  if (encoding === 'utf-8') return Buffer.from(marks).toString('latin1');
  // Windows-1255 has one qamats and one holam, and no cantillation.
  const plain = Array.from(marks.replace('\u05C7', '\u05B8').replace('\u05BA', '\u05B9'));
  const text = plain.filter((mark) => canEncode(mark, encoding)).join('');
  return toRaw(encodeText({ text, encoding, hasBom: false }), encoding);
}
