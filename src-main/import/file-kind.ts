// Tells from a file's opening what kind of source it comes from.
import { basename, dirname, extname } from 'node:path';
import type { SourceKind } from '../concepts/index.ts';
import { isMostlyPointed, readOpening, startsMarked } from '../formats/documents/recognize.ts';
import { isHomographFolder, listSubfolders } from '../formats/gold-files/folder.ts';
import { openInput } from '../formats/input.ts';
import { isHidden } from '../formats/names.ts';
import { recognizeContainer } from '../formats/recognize.ts';
import { readCsv } from '../formats/sheet/csv.ts';
import { isSheetHeader } from '../formats/sheet/header.ts';
import { TARGET_MARK } from '../hebrew/sentence.ts';
import { isParserOutput } from '../parsers/output.ts';
import { unlessUnreadable } from '../util/errors.ts';

/** What is taken from a folder or an archive that holds no gold files. */
const ANNOTATION_EXTENSIONS = ['.csv', '.tsv', '.xlsx', '.xlsm', '.xls', '.ods', '.json', '.jsonl'];

export function hasAnnotationExtension(name: string): boolean {
  return !isHidden(basename(name)) && ANNOTATION_EXTENSIONS.includes(extname(name).toLowerCase());
}

export const hasGoldFiles = (folder: string): boolean =>
  [folder, ...listSubfolders(folder)].some(isHomographFolder);

/** The kind of source whose file this is, if it shows. */
export function findKind(path: string): SourceKind | null {
  const input = openInput(path);
  const { container } = recognizeContainer(input);
  if (container === 'zip') return null;
  if (container === 'xlsx') return 'tagger';
  if (isParserOutput(path)) return 'parser';
  const text = readOpening(path);
  // The JSON is not parsed again, since it may have failed for its size.
  if (container === 'json')
    return /"(labels?|annotations|answer|cats|entities)"\s*:/.test(text) ? 'tagger' : null;
  const isMarked = text.includes(TARGET_MARK);
  if (isMarked && isHomographFolder(dirname(path))) return 'gold';
  const headings = unlessUnreadable(() => readCsv(input).header.cells) ?? [];
  if (isSheetHeader(headings)) return 'tagger';
  // A sheet that lacks its header may have pointed sentences too.
  const mayBeSheet = /\.[ct]sv$/i.test(path)
    ? isMarked || /\t|[,;]\S/.test(text)
    : isMarked && text.includes('\t');
  return isMostlyPointed(text) && !mayBeSheet ? 'diacritizer' : null;
}

/** A text file with neither columns nor marked targets. */
export function isPlainText(path: string): boolean {
  const text = readOpening(path);
  return findKind(path) === null && !startsMarked(text) && !/^.*\t/.test(text);
}
