import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import iconv from 'iconv-lite';
import { InputError } from '../errors.ts';
import { say } from '../wording/say.ts';

const MAX_FILE_MEGABYTES = 500;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1255';

export interface TextFile {
  text: string;
  encoding: Encoding;
  hasBom: boolean;
}

export function isCorpusPath(path: string): boolean {
  return /\.magiah(-wal|-shm|-lock)?$/i.test(path);
}

export function readTextFile(path: string): TextFile {
  // Closing any handle on an open database would drop this process's locks on it.
  if (isCorpusPath(path)) throw new InputError(path, null, say`this is a corpus, not a text file`);
  if (statSync(path).size > MAX_FILE_MEGABYTES * 1e6) {
    throw new InputError(path, null, say`the file is over the limit of ${MAX_FILE_MEGABYTES} MB`);
  }
  const bytes = readFileSync(path);
  const declared = getBOMEncoding(bytes);
  const encoding = declared ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1255');
  const text = iconv.decode(bytes, encoding);
  const damage = text.search(isUtf8(bytes) ? /\0/ : /[\0\uFFFD]/);
  if (damage >= 0) {
    throw new InputError(
      path,
      null,
      say`this is not text in UTF-8, UTF-16 or Windows-1255, or it is damaged`,
    );
  }
  return { text, encoding, hasBom: declared !== null };
}

export function encodeText({ text, encoding, hasBom }: TextFile): Uint8Array {
  return iconv.encode(text, encoding, { addBOM: hasBom });
}

export function canEncode(text: string, encoding: Encoding): boolean {
  return iconv.decode(iconv.encode(text, encoding), encoding, { stripBOM: false }) === text;
}
