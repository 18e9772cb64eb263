import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { InputError } from '../util/errors.ts';
import { LIMITS, MEGABYTE, describeExceededLimit } from './limits.ts';
import { say } from '../i18n/say.ts';

/** A file on the disk or in an archive. */
export interface InputFile {
  /** What messages call it. */
  path: string;
  size: number;
  /** Fewer than asked for at the file's end. */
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
  if (input.size > LIMITS.fileMegabytes * MEGABYTE)
    throw new InputError(input.path, null, describeExceededLimit('fileMegabytes'));
  return input.bytes(0, input.size);
}
