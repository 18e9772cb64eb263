// A file of any size, gzipped or not, as a stream of UTF-8.
import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import iconv from 'iconv-lite';
import { InputError } from '../../util/errors.ts';
import { say } from '../../i18n/say.ts';
import type { InputFile } from '../input.ts';
import type { Encoding } from '../text.ts';
import { isCorpusPath } from '../input.ts';

export const CHUNK_BYTES = 256 * 1024;

/** Its message says why the file is skipped. */
export class NotText extends Error {}

/** `onRead` hears how much of the file itself has been read. Throws `NotText` before it gives anything. */
export async function* utf8Of(path: string, onRead: (bytes: number) => void): AsyncGenerator<Buffer> {
  const refuse = (): never => {
    throw new NotText(
      say`${path} was skipped: it is a binary file, not text. Unpack an archive first, and save a document as plain text.`,
    );
  };
  // Closing any handle on an open database would drop this process's locks on it.
  if (isCorpusPath(path)) refuse();
  let encoding: Encoding | null = null;
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let isFirst = true;
  for await (const chunk of chunksOf(path, onRead)) {
    const declared = isFirst ? getBOMEncoding(chunk) : null;
    if (isFirst && !declared && chunk.includes(0)) refuse();
    isFirst = false;
    encoding ??= declared ?? encodingOf(chunk);
    if (encoding === null || encoding === 'utf-8') yield chunk.subarray(declared ? 3 : 0);
    else yield Buffer.from((decoder ??= iconv.getDecoder(encoding)).write(chunk));
  }
}

/** Decodes as `utf8Of` does, for a reader that does not wait, and may go through the text more than once. */
export function piecesOf(input: InputFile, onRead: (bytes: number) => void): Iterable<string> {
  return {
    *[Symbol.iterator]() {
      let encoding: Encoding | null = getBOMEncoding(input.bytes(0, 3));
      let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
      for (let start = 0; start < input.size; start += CHUNK_BYTES) {
        const chunk = input.bytes(start, start + CHUNK_BYTES);
        onRead(start + chunk.length);
        encoding ??= encodingOf(chunk);
        const text = encoding ? (decoder ??= iconv.getDecoder(encoding)).write(chunk) : chunk.toString();
        yield text.replaceAll('\0', '\uFFFD');
      }
      yield decoder?.end() ?? '';
    },
  };
}

/** Null while there is only ASCII. A large text may hold a few bad bytes, and is UTF-8 for all that. */
function encodingOf(chunk: Buffer): Encoding | null {
  if (isAscii(chunk)) return null;
  const start = chunk.findIndex((byte) => byte > 0x7f);
  const text = chunk.toString('utf8', start, start + 4096);
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/\uFFFD+(?!$)/g) > count(/[\u0080-\uFFFC]+/g) ? 'windows-1255' : 'utf-8';
}

async function* chunksOf(path: string, onRead: (bytes: number) => void): AsyncGenerator<Buffer> {
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const stream = /\.gz$/i.test(path)
    ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined)
    : file;
  try {
    for await (const chunk of stream) {
      onRead(file.bytesRead);
      yield chunk as Buffer;
    }
  } catch (error) {
    const isZlib = (error as NodeJS.ErrnoException).code?.toString().startsWith('Z_');
    throw isZlib ? new InputError(path, null, say`the gzip file is damaged or cut short`) : error;
  }
}
