import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { say } from '../i18n/say.ts';
import { InputError } from '../util/errors.ts';
import { checkSize } from './limits.ts';

/** A file on the disk or in an archive. */
export interface InputFile {
  /** The name used in messages. */
  path: string;
  size: number;
  /** Returns fewer bytes at the end of the file. */
  bytes(start: number, end: number): Buffer;
}

export function isCorpusPath(path: string): boolean {
  return /\.magiah(-wal|-shm|-lock)?$/i.test(path);
}

export function openInput(path: string): InputFile {
  // Closing any handle on an open database would drop this process's locks on it.
  if (isCorpusPath(path)) throw new InputError(path, null, say`this is a corpus, not a text file`);
  const stats = statSync(path);
  // A pipe or a device has no size, and may have no end.
  if (!stats.isFile()) throw new InputError(path, null, say`this is not an ordinary file`);
  return {
    path,
    size: stats.size,
    bytes(start, end) {
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(end, stats.size) - start));
      const handle = openSync(path, 'r');
      try {
        return buffer.subarray(0, readSync(handle, buffer, 0, buffer.length, start));
      } finally {
        closeSync(handle);
      }
    },
  };
}

export function readAllBytes(input: InputFile): Buffer {
  checkSize('fileMegabytes', input.size, input.path);
  return input.bytes(0, input.size);
}

export const isGzipped = (path: string): boolean => /\.gz$/i.test(path);

/** Streams a file of any size, unpacked if it is gzipped. `onRead` gets the bytes read from the disk so far. */
export async function* streamBytes(
  path: string,
  chunkSize: number,
  onRead: (bytes: number) => void,
): AsyncGenerator<Buffer> {
  const file = createReadStream(path, { highWaterMark: chunkSize });
  // The loop throws either stream's failure.
  const stream = isGzipped(path) ? pipeline(file, createGunzip({ chunkSize }), () => undefined) : file;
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
