// Tells from a file's opening what kind of source it comes from.
import { dirname, extname } from 'node:path';
import type { SourceKind } from '../concepts/index.ts';
import { isMostlyPointed, readOpening } from '../formats/documents/recognize.ts';
import { isHomographFolder } from '../formats/gold-files/folder.ts';
import { openInput } from '../formats/input.ts';
import { recognizeContainer } from '../formats/recognize.ts';
import { readCsv } from '../formats/sheet/csv.ts';
import { roleOf } from '../formats/sheet/header.ts';
import { isPointed } from '../hebrew/points.ts';
import { TARGET_MARK } from '../hebrew/sentence.ts';
import { isParserOutput } from '../parsers/output.ts';
import { unlessUnreadable } from '../util/errors.ts';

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
  if (headings.length > 1 && headings.some((cell) => !isPointed(cell) && roleOf(cell) === 'sentence'))
    return 'tagger';
  // A sheet that lacks its header may have pointed sentences too.
  const mayBeSheet = /\.[ct]sv$/i.test(path)
    ? isMarked || /\t|[,;]\S/.test(text)
    : isMarked && text.includes('\t');
  return isMostlyPointed(text) && !mayBeSheet ? 'diacritizer' : null;
}

/** A text file with neither columns nor marked targets. */
export function isPlainText(path: string): boolean {
  if (extname(path).toLowerCase() !== '.txt' || findKind(path) !== null) return false;
  const [firstLine = ''] = readOpening(path).trimStart().split('\n', 1);
  return !firstLine.includes(TARGET_MARK) && !firstLine.includes('\t');
}
