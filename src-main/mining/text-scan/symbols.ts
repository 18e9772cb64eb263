// What each byte of UTF-8 means to a search for Hebrew words, given only the byte before it.
import { unpoint, stripInvisibles } from '../../hebrew/points.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { foldQuotes } from '../../hebrew/variants.ts';

/** A point, an invisible character, a prefix bar, a ‡, or a byte that does not end its character. */
export const IGNORED = 0;
export const SPACE = 1;
export const STOP = 2;
export const NEWLINE = 3;
/** Also geresh and gershayim. */
export const QUOTE = 4;
/** A digit, or a letter of ASCII. */
export const FOREIGN = 5;
/** The Hebrew letters follow in their order. */
const ALEF = 6;
export const SYMBOL_COUNT = ALEF + 27;

export function toSymbol(character: string): number {
  const bare = character === TARGET_MARK ? '' : unpoint(stripInvisibles(character));
  if (bare === '') return IGNORED;
  if (/^[א-ת]/.test(bare)) return ALEF + bare.charCodeAt(0) - 'א'.charCodeAt(0);
  if (/[.!?׃]/.test(bare)) return STOP;
  if (/["']/.test(foldQuotes(bare))) return QUOTE;
  if (bare === '\n') return NEWLINE;
  return /[\da-z]/i.test(bare) ? FOREIGN : SPACE;
}

/** Outside these, a character is taken for a space, and what is found beside it is checked once it is decoded. */
const KNOWN_RANGES = [
  [0xad, 0xad],
  [0xb4, 0xb4],
  [0x2b9, 0x2bc],
  [0x34f, 0x34f],
  [0x590, 0x5ff],
  [0x2000, 0x206f],
  [0xfb1d, 0xfb4f],
  [0xfe00, 0xfe0f],
  [0xfeff, 0xfeff],
] as const;

/** Indexed by `previous << 8 | byte`. */
export const SYMBOL_OF_PAIR = new Uint8Array(1 << 16).fill(SPACE);

for (let byte = 0; byte < 0x100; byte++) {
  if (byte >= 0x80 && byte < 0xc0) continue;
  const symbol = byte < 0x80 ? toSymbol(String.fromCharCode(byte)) : IGNORED;
  for (let previous = 0; previous < 0x100; previous++) SYMBOL_OF_PAIR[(previous << 8) | byte] = symbol;
}
for (const [first, last] of KNOWN_RANGES) {
  for (let code = first; code <= last; code++) {
    const character = String.fromCharCode(code);
    const bytes = Buffer.from(character);
    SYMBOL_OF_PAIR[bytes.readUInt16BE(0)] = IGNORED;
    SYMBOL_OF_PAIR[bytes.readUInt16BE(bytes.length - 2)] = toSymbol(character);
  }
}

// A bar after a vowel, a dagesh or a shin's dot is a diacritizer's mark of a prefix.
for (const point of '\u05B0\u05B1\u05B2\u05B3\u05B4\u05B5\u05B6\u05B7\u05B8\u05BC\u05BD\u05C1')
  SYMBOL_OF_PAIR[Buffer.from(`${point}|`).readUInt16BE(1)] = IGNORED;

/** Before the first byte and after the last, there is a line's end. */
export function symbolAt(bytes: Uint8Array, index: number): number {
  return SYMBOL_OF_PAIR[((bytes[index - 1] ?? 0) << 8) | (bytes[index] ?? 0x0a)] ?? IGNORED;
}
