// Finds the documents at a path, and tells pointed text and treebanks from other things.
import { readdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { isPointed } from '../../hebrew/points.ts';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { openInput } from '../input.ts';
import { isHidden, isNotice } from '../names.ts';
import { TREEBANK_LINE } from '../pointed-text/recognize.ts';
import { decode, detectEncoding, readBom } from '../text.ts';
import type { DocumentFormat } from './format.ts';
import { DOCUMENT_FORMATS } from './formats.ts';

const BYTES_SAMPLED = 40_000;
const FILES_SAMPLED = 5;

/** The format's files in a folder, however deep: sorted, relative to it, and with `/` on every system. */
export function listDocuments(folder: string, { extensions }: DocumentFormat): string[] {
  const list = (within: string): string[] =>
    readdirSync(join(folder, within), { withFileTypes: true }).flatMap((entry) => {
      const { name } = entry;
      if (isHidden(name)) return [];
      if (entry.isDirectory()) return list(`${within}${name}/`);
      return extensions.includes(extname(name).toLowerCase()) && !isNotice(name) ? within + name : [];
    });
  return list('').sort();
}

/** A few items from all over the list. */
export function sampleFiles<Item>(files: readonly Item[]): Item[] {
  const step = Math.ceil(files.length / FILES_SAMPLED);
  return files.filter((_, index) => index % step === 0);
}

export function isMostlyPointed(text: string): boolean {
  const words = text.match(/[א-ת\uFB1D-\uFB4F][א-ת\uFB1D-\uFB4F\p{M}]+/gu) ?? [];
  return 2 * words.filter(isPointed).length > words.length;
}

export function readOpening(path: string, length = BYTES_SAMPLED): string {
  const bytes = openInput(path).bytes(0, length);
  return decode(bytes, readBom(bytes) ?? detectEncoding(bytes) ?? 'utf-8');
}

export const startsMarked = (text: string): boolean =>
  text
    .trimStart()
    .split(/[\r\n]/, 1)
    .join()
    .includes(TARGET_MARK);

/** The file itself, or a few of a folder's text files. */
export function sampleTexts(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return sampleFiles(listDocuments(path, DOCUMENT_FORMATS['pointed-text'])).map((file) => join(path, file));
}

/**
 * The format that a file or a folder plainly has. A treebank's folder may hold its raw text too. Sentences with a marked
 * target are a gold folder's or a sheet's, however they are pointed.
 */
export function recognizeDocuments(path: string): DocumentFormat | undefined {
  const { treebank, 'pointed-text': pointedText } = DOCUMENT_FORMATS;
  const isFolder = statSync(path).isDirectory();
  const openings = sampleTexts(path).map((file) => readOpening(file));
  if (openings.some(startsMarked)) return undefined;
  const isTreebank = isFolder
    ? listDocuments(path, treebank).length > 0
    : treebank.extensions.includes(extname(path).toLowerCase()) ||
      openings.some((text) => TREEBANK_LINE.test(text));
  if (isTreebank) return treebank;
  return openings.some(isMostlyPointed) ? pointedText : undefined;
}
