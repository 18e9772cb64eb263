import Papa from 'papaparse';
import { InputError } from '../../errors.ts';
import { say } from '../../wording/say.ts';
import { readTextFile } from '../text.ts';
import { unguard } from './formula.ts';
import { findHeader, HEADER_SEARCH_ROWS } from './header.ts';
import { type Row, type Table, tidy } from './table.ts';

const SEPARATORS = [',', '\t', ';', '|'];

/** `readTextFile` refuses text that holds this character, so nothing is ever quoted by it. */
const NO_QUOTING = '\0';

export function readCsv(file: string): Table {
  const { text } = readTextFile(file);
  if (!text.trim()) throw new InputError(file, null, say`the file is empty`);

  // The separator is the one that yields a header: counting fields would be misled by titles and by prose.
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  const openings = (declared ? [declared, ...SEPARATORS] : SEPARATORS).flatMap((delimiter) =>
    parse(text, { delimiter, preview: HEADER_SEARCH_ROWS }).rows.map((row) => ({ ...row, delimiter })),
  );
  const { delimiter, ...header } = findHeader(file, openings);

  // Where a space follows every separator, it is no part of the cell, which may yet be quoted.
  const isSpaced = header.cells.slice(1).every((cell) => cell.startsWith(' '));
  if (isSpaced) {
    const spaced = parse(text, { delimiter: `${delimiter} ` });
    const rows = spaced.rows.filter(({ line, cells }) => line > header.line && cells.some(tidy));
    const isEven = rows.every(({ cells }) => cells.length === header.cells.length);
    if (isEven && spaced.brokenLine === null) return { file, header, rows };
  }

  // Scripts write TSV with no quoting, and a sentence may well open with a quotation mark.
  let { rows, brokenLine } = parse(text, { delimiter });
  if (brokenLine !== null && delimiter === '\t' && !text.includes('""')) {
    ({ rows, brokenLine } = parse(text, { delimiter, quoteChar: NO_QUOTING }));
  }
  if (brokenLine !== null) {
    const cause = say`a cell opens with a quotation mark that does not close at its end; inside such a cell, write " as ""`;
    throw new InputError(file, brokenLine, cause);
  }
  if (isSpaced) for (const row of rows) row.cells = row.cells.map((cell) => cell.replace(/^ /, ''));
  return { file, header, rows: rows.filter(({ line }) => line > header.line) };
}

function parse(text: string, config: Papa.ParseConfig): { rows: Row[]; brokenLine: number | null } {
  // Splitting at LF also serves CRLF, and files that mix the two.
  const newline = /\r?\n|\r/.exec(text)?.[0] === '\r' ? '\r' : '\n';
  const rows: Row[] = [];
  let brokenLine: number | null = null;
  let line = 1;
  Papa.parse<string[]>(text, {
    ...config,
    newline,
    // The fast mode splits the whole text even for a preview.
    fastMode: false,
    step: ({ data, errors }) => {
      if (errors.length > 0) brokenLine ??= line;
      rows.push({ line, cells: data.map(unguard) });
      for (const cell of data) if (cell.includes(newline)) line += cell.split(newline).length - 1;
      line++;
    },
  });
  for (const { cells } of rows) {
    const last = cells.at(-1);
    if (last?.endsWith('\r')) cells[cells.length - 1] = last.slice(0, -1);
  }
  return { rows, brokenLine };
}
