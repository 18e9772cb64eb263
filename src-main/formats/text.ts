// Bytes to text and back, for whole files and for streams.
import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { say } from '../i18n/say.ts';
import { InputError } from '../util/errors.ts';
import { openInput, readAllBytes, type InputFile } from './input.ts';
import { checkSize } from './limits.ts';

const CHUNK_BYTES = 1 << 19;
const SAMPLE_BYTES = 4096;
const BOM = '\uFEFF';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1255';

export interface TextFile {
  text: string;
  encoding: Encoding;
  hasBom: boolean;
}

/** The encoding that a byte order mark declares. */
export function readBom(bytes: Buffer): Encoding | null {
  const opening = bytes.subarray(0, 4);
  return (['utf-8', 'utf-16le', 'utf-16be'] as const).find((one) => decode(opening, one)[0] === BOM) ?? null;
}

/**
 * For bytes with no byte order mark: UTF-8, unless they have at least as many invalid stretches as valid characters
 * beyond ASCII. Null for ASCII, which reads the same either way. Statistical detectors (chardet, jschardet) misread
 * short Hebrew texts, or ones with a stray byte.
 */
export function detectEncoding(bytes: Buffer): Encoding | null {
  if (isUtf8(bytes)) return isAscii(bytes) ? null : 'utf-8';
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.toString('utf8', start, start + SAMPLE_BYTES);
  // The sample may end inside a character.
  const invalid = sample.match(/\uFFFD+(?!$)/g)?.length ?? 0;
  const valid = sample.match(/[\x80-\uFFFC]/g)?.length ?? 0;
  return invalid > 0 && invalid >= valid ? 'windows-1255' : 'utf-8';
}

/** Keeps a byte order mark. Bad bytes become U+FFFD. */
export function decode(bytes: Uint8Array, encoding: Encoding): string {
  return iconv.decode(bytes, encoding, { stripBOM: false });
}

export function encodeText({ text, encoding, hasBom }: TextFile): Uint8Array {
  return iconv.encode(text, encoding, { addBOM: hasBom });
}

export function canEncode(text: string, encoding: Encoding): boolean {
  return decode(iconv.encode(text, encoding), encoding) === text;
}

export function readTextFile(path: string): TextFile {
  return readText(openInput(path));
}

/** Refuses a file with bad bytes. */
export function readText(input: InputFile): TextFile {
  const bytes = readAllBytes(input);
  const declared = readBom(bytes);
  const encoding = declared ?? detectEncoding(bytes) ?? 'utf-8';
  const text = iconv.decode(bytes, encoding);
  refuseBadBytes(input.path, 1, { bytes, text, encoding });
  return { text, encoding, hasBom: declared !== null };
}

/** As `readText`, a chunk at a time. The result can be iterated more than once. */
export function readTextChunks(input: InputFile): Iterable<string> {
  checkSize('streamedMegabytes', input.size, input.path);
  return {
    *[Symbol.iterator]() {
      let line = 1;
      for (const chunk of decodeChunks(input)) {
        refuseBadBytes(input.path, line, chunk);
        yield chunk.text;
        line += countLineFeeds(chunk.text);
      }
    },
  };
}

interface DecodedChunk {
  bytes: Buffer;
  text: string;
  encoding: Encoding;
}

/** A file's text, in which bad bytes become U+FFFD. */
export function* decodeChunks(input: InputFile): Generator<DecodedChunk> {
  const encoding =
    readBom(input.bytes(0, 4)) ?? splitBytes(input).map(detectEncoding).find(Boolean) ?? 'utf-8';
  const decoder = iconv.getDecoder(encoding);
  let left = input.size;
  for (const bytes of splitBytes(input)) {
    left -= bytes.length;
    yield { bytes, text: decoder.write(bytes) + (left > 0 ? '' : (decoder.end() ?? '')), encoding };
  }
}

/** Each chunk ends between two characters of UTF-8, so that it can be validated alone. */
function* splitBytes(input: InputFile): Generator<Buffer> {
  for (let start = 0; start < input.size;) {
    const bytes = input.bytes(start, start + CHUNK_BYTES + 3);
    let length = CHUNK_BYTES;
    while (((bytes[length] ?? 0) & 0xc0) === 0x80) length++;
    yield bytes.subarray(0, length);
    start += length;
  }
}

/** For a stream that cannot be rewound. UTF-8 passes through undecoded, less its byte order mark. */
export async function* transcodeToUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let encoding: Encoding | null | undefined;
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  for await (const chunk of chunks) {
    const declared = encoding === undefined ? readBom(chunk) : null;
    encoding ??= declared ?? detectEncoding(chunk);
    if (encoding === null || encoding === 'utf-8')
      yield chunk.subarray(declared ? Buffer.byteLength(BOM) : 0);
    else yield Buffer.from((decoder ??= iconv.getDecoder(encoding)).write(chunk));
  }
}

function refuseBadBytes(path: string, firstLine: number, { bytes, text, encoding }: DecodedChunk): void {
  if (!text.includes('\0') && (!text.includes('\uFFFD') || (encoding === 'utf-8' && isUtf8(bytes)))) return;
  const line = firstLine + countLineFeeds(text.slice(0, text.search(/[\0\uFFFD]/)));
  throw new InputError(path, line, say`this is not text in UTF-8, UTF-16 or Windows-1255, or it is damaged`);
}

function countLineFeeds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
