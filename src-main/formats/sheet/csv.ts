import Papa from 'papaparse';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { normalizeCell } from '../cells.ts';
import type { InputFile } from '../input.ts';
import { checkLimit, LIMITS } from '../limits.ts';
import { readTextChunks } from '../text.ts';
import { unguard } from './formula.ts';
import { findHeader, HEADER_SEARCH_ROWS } from './header.ts';
import { createFusedRowTest } from './fused-rows.ts';
import type { Row, Table } from './table.ts';

const SEPARATORS = [',', '\t', ';', '|'];

/** Text never holds a NUL, so this quote character turns quoting off. */
const NO_QUOTING = '\0';

type Dialect = Papa.ParseConfig & { newline: '\r' | '\n'; isFused?: (cells: string[]) => boolean };

class BrokenQuotesError extends InputError {
  constructor(file: string, line: number) {
    const cause = say`a cell opens with a quotation mark that does not close at its end; inside such a cell, write " as ""`;
    super(file, line, cause);
  }
}

class FusedRowsError extends InputError {
  constructor(file: string, line: number, lastLine: number) {
    const cause = say`a quotation mark opens a cell here and closes only on line ${lastLine}, which would make these rows one; put each of the two cells in quotation marks of its own, and write the " inside it as ""`;
    super(file, line, cause);
  }
}

/** `chooseHeader` is given the opening rows as each separator would split them. */
export function readCsv(input: InputFile, chooseHeader = findHeader): Table {
  return parseCsv(input.path, readTextChunks(input), chooseHeader);
}

/** The `chunks` must hold no NUL, and are iterated more than once. In `prose`, a cell's lines may look like rows. */
export function parseCsv(
  file: string,
  chunks: Iterable<string>,
  chooseHeader = findHeader,
  content: 'rows' | 'prose' = 'rows',
): Table & { delimiter: string } {
  const [opening = ''] = chunks;
  // Splitting at LF also serves CRLF, and files that mix the two.
  const rowEnding = /\r?\n|\r/.exec(opening)?.[0] ?? '\n';
  const newline = rowEnding === '\r' ? '\r' : '\n';

  // The separator is the one that yields a header: counting fields would be misled by titles and by prose.
  const declared = /^"?sep=(.)/i.exec(opening)?.[1];
  const openings = (declared ? [declared, ...SEPARATORS] : SEPARATORS).flatMap((delimiter) => {
    // The fast mode splits the whole text even for a preview.
    const dialect = { delimiter, newline, preview: HEADER_SEARCH_ROWS, fastMode: false } as const;
    return parse(opening, dialect, 1, true).rows.map((row) => ({ ...row, delimiter }));
  });
  for (const { line, cells } of openings) if (line === 1) checkLimit('columns', cells.length, file, line);
  const found = chooseHeader(openings);
  if (!found) throw new InputError(file, null, say`the file is empty`);
  const { delimiter, ...header } = found;

  // If a space follows every separator, it is part of the separator, and a quoted cell may follow it.
  const isSpaced = header.cells.length > 1 && header.cells.slice(1).every((cell) => cell.startsWith(' '));
  const spaced = `${delimiter} `;
  const isFused =
    content === 'prose'
      ? () => false
      : createFusedRowTest(isSpaced ? spaced : delimiter, header.cells.length, rowEnding);
  const readRows = (dialect: Papa.ParseConfig) =>
    parseRows(file, chunks, { ...dialect, newline, isFused }).filter(({ line }) => line > header.line);

  const readSpacedRows = () => readRows({ delimiter: spaced });
  const fitsHeader = ({ cells }: Row) => cells.length === header.cells.length || !cells.some(normalizeCell);
  if (isSpaced && findFault(readSpacedRows(), fitsHeader) === null)
    return { file, header, delimiter: spaced, rows: readSpacedRows };

  // Scripts write TSV with no quoting, and a sentence may well open with a quotation mark.
  const fault = delimiter === '\t' ? findFault(readRows({ delimiter })) : null;
  const isUnquoted =
    fault !== null &&
    !Iterator.from(chunks).some((chunk) => chunk.includes('""')) &&
    (fault === 'broken' || readRows({ delimiter, quoteChar: NO_QUOTING }).every(fitsHeader));
  const rows = () => readRows({ delimiter, quoteChar: isUnquoted ? NO_QUOTING : '"' });
  if (!isSpaced) return { file, header, delimiter, rows };
  const trimRow = (row: Row) => ({ ...row, cells: row.cells.map((cell) => cell.replace(/^ /, '')) });
  return { file, header, delimiter: spaced, rows: () => rows().map(trimRow) };
}

function findFault(
  rows: IteratorObject<Row>,
  isSound: (row: Row) => boolean = () => true,
): 'broken' | 'fused' | null {
  try {
    return rows.every(isSound) ? null : 'broken';
  } catch (error) {
    if (error instanceof FusedRowsError) return 'fused';
    if (error instanceof BrokenQuotesError) return 'broken';
    throw error;
  }
}

function* parseRows(file: string, chunks: Iterable<string>, dialect: Dialect): Generator<Row> {
  let pending = '';
  let line = 1;
  function* take(length: number, isLast: boolean): Generator<Row> {
    const { rows, brokenLine, fused, nextLine, cursor } = parse(
      pending.slice(0, length),
      dialect,
      line,
      isLast,
    );
    if (brokenLine !== null) throw new BrokenQuotesError(file, brokenLine);
    if (fused) throw new FusedRowsError(file, ...fused);
    pending = pending.slice(cursor);
    line = nextLine;
    yield* rows;
  }
  for (const chunk of chunks) {
    pending += chunk;
    yield* take(pending.lastIndexOf(dialect.newline) + 1, false);
    if (pending.length > LIMITS.lineCharacters && pending.includes(dialect.newline))
      throw new BrokenQuotesError(file, line);
    checkLimit('lineCharacters', pending.length, file, line);
  }
  yield* take(pending.length, true);
}

/** Unless `isLast`, an unfinished row is left after the returned cursor. */
function parse(text: string, dialect: Dialect, firstLine: number, isLast: boolean) {
  const parser = new Papa.Parser(dialect);
  const { data, errors, meta } = parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
  const { newline, isFused } = dialect;
  let nextLine = firstLine;
  const fusedLines: [first: number, last: number][] = [];
  const rows = data.map((cells): Row => {
    const line = nextLine++;
    for (const cell of cells) if (cell.includes(newline)) nextLine += cell.split(newline).length - 1;
    if (nextLine > line + 1 && isFused?.(cells)) fusedLines.push([line, nextLine - 1]);
    const last = cells.at(-1);
    if (last?.endsWith('\r')) cells[cells.length - 1] = last.slice(0, -1);
    return { line, cells: cells.map(unguard) };
  });
  const brokenLine = errors[0] ? (rows[errors[0].row ?? 0]?.line ?? nextLine) : null;
  return { rows, brokenLine, fused: fusedLines[0], nextLine, cursor: meta.cursor };
}
