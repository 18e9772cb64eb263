// The sentence column of a CSV or TSV file, with a blank line after each cell.
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { normalizeCell } from '../cells.ts';
import { isGzipped, openInput, type InputFile } from '../input.ts';
import { parseCsv } from '../sheet/csv.ts';
import { findHeader, roleOf } from '../sheet/header.ts';
import type { Row } from '../sheet/table.ts';
import { decodeChunks } from '../text.ts';
import { CHUNK_BYTES, SkippedFile } from './bytes.ts';

/** Beside a plainer text column, such a column holds a topic, a number or a longer passage. */
const VAGUE_HEADING = /^(?:context|example|הקשר|דוגמה)$/i;
/** Headings of an article's text, which a tagger's sheet does not use. */
const ARTICLE_HEADING = /^(?:content|body|תוכן)$/i;

/** `onRead` gets the bytes read so far. Throws `SkippedFile` only before the first chunk. */
export function* extractSheetText(path: string, onRead: (bytes: number) => void): Generator<Buffer> {
  if (isGzipped(path))
    throw new SkippedFile(say`${path} was skipped: it is a gzipped sheet. Unpack it first.`);
  let isOpen = false;
  const file = openInput(path);
  const input: InputFile = {
    ...file,
    bytes(start, end) {
      // Finding the quoting may read the whole file. That counts as no progress, but can be cancelled.
      onRead(isOpen ? Math.min(end, file.size) : 0);
      return file.bytes(start, end);
    },
  };
  const table = openSheet(path, {
    [Symbol.iterator]: () => decodeChunks(input).map(({ text }) => text.replaceAll('\0', '\uFFFD')),
  });
  isOpen = true;
  const column = findTextColumn(table.header);
  if (column < 0) {
    throw new SkippedFile(
      say`${path} was skipped: it is a sheet with no column headed "text" or "משפט". Add that heading, or save its text as a .txt file.`,
    );
  }
  // In the last column, an unquoted separator other than a tab is part of the text.
  const runsOn = column === table.header.cells.length - 1 && !table.delimiter.startsWith('\t');
  let text = '';
  for (const { cells } of table.rows()) {
    const end = runsOn ? cells.findLastIndex((cell) => cell !== '') : column;
    text += `${cells.slice(column, end + 1).join(table.delimiter)}\n\n`;
    if (text.length < CHUNK_BYTES) continue;
    yield Buffer.from(text);
    text = '';
  }
  yield Buffer.from(text);
}

function findTextColumn({ cells }: Row): number {
  const isSentence = (heading: string): boolean => roleOf(heading) === 'sentence';
  const preferences = [
    (heading: string) => isSentence(heading) && !VAGUE_HEADING.test(heading),
    (heading: string) => ARTICLE_HEADING.test(heading),
    isSentence,
  ];
  const headings = cells.map(normalizeCell);
  return preferences.map((fits) => headings.findIndex(fits)).find((column) => column >= 0) ?? -1;
}

/** A first row that names the text is the header, even if an article's title or topic is "משפט". */
function findTextHeader<R extends Row>(rows: readonly R[]): R | undefined {
  return (
    findHeader(rows.filter((row) => row.line === 1 && row.cells.length > 1 && findTextColumn(row) >= 0)) ??
    findHeader(rows)
  );
}

/** A folder of texts may hold any other table, and one that cannot be opened should not stop the rest. */
function openSheet(path: string, chunks: Iterable<string>): ReturnType<typeof parseCsv> {
  try {
    return parseCsv(path, chunks, findTextHeader, 'prose');
  } catch (error) {
    throw error instanceof InputError ? new SkippedFile(error.message) : error;
  }
}
