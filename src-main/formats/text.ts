import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import iconv from 'iconv-lite';
import { InputError } from '../util/errors.ts';
import { LIMITS, MEGABYTE, describeExceededLimit } from './limits.ts';
import { say } from '../i18n/say.ts';
import { openInput, readAllBytes, type InputFile } from './input.ts';

const CHUNK_BYTES = 1 << 19;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1255';

export interface TextFile {
  text: string;
  encoding: Encoding;
  hasBom: boolean;
}

export function readTextFile(path: string): TextFile {
  return readText(openInput(path));
}

export function readText(input: InputFile): TextFile {
  const bytes = readAllBytes(input);
  const { encoding, hasBom, checked } = decodingOf(input, isUtf8(bytes));
  return { text: checked(iconv.decode(bytes, encoding)), encoding, hasBom };
}

/** A file's text a piece at a time, which can be gone through more than once. */
export function readTextChunks(input: InputFile): Iterable<string> {
  if (input.size > LIMITS.streamedMegabytes * MEGABYTE)
    throw new InputError(input.path, null, describeExceededLimit('streamedMegabytes'));
  const { encoding, checked } = decodingOf(input, chunksOf(input).every(isUtf8));
  return {
    *[Symbol.iterator]() {
      const decoder = iconv.getDecoder(encoding);
      for (const chunk of chunksOf(input)) yield checked(decoder.write(chunk));
      yield checked(decoder.end() ?? '');
    },
  };
}

function decodingOf(input: InputFile, isValidUtf8: boolean) {
  const declared = getBOMEncoding(input.bytes(0, 3));
  const encoding: Encoding = declared ?? (isValidUtf8 ? 'utf-8' : 'windows-1255');
  function checked(text: string): string {
    if (!text.includes('\0') && (isValidUtf8 || !text.includes('\uFFFD'))) return text;
    const cause = say`this is not text in UTF-8, UTF-16 or Windows-1255, or it is damaged`;
    throw new InputError(input.path, null, cause);
  }
  return { encoding, hasBom: declared !== null, checked };
}

/** Each chunk ends where a character of UTF-8 would, so that it can be checked alone. */
function* chunksOf(input: InputFile): Generator<Buffer> {
  for (let start = 0; start < input.size;) {
    const bytes = input.bytes(start, start + CHUNK_BYTES + 3);
    let length = CHUNK_BYTES;
    while (((bytes[length] ?? 0) & 0xc0) === 0x80) length++;
    yield bytes.subarray(0, length);
    start += length;
  }
}

export function encodeText({ text, encoding, hasBom }: TextFile): Uint8Array {
  return iconv.encode(text, encoding, { addBOM: hasBom });
}

export function canEncode(text: string, encoding: Encoding): boolean {
  return iconv.decode(iconv.encode(text, encoding), encoding, { stripBOM: false }) === text;
}
