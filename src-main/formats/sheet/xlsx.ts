// A workbook's cells as text. hucre holds them all in memory, so an oversized workbook is refused first.
import { Parser } from 'htmlparser2';
import type { Cell, CellValue, MergeRange, RichTextRun, Sheet } from 'hucre';
import { parseCellRef, readXlsx } from 'hucre/xlsx';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import type { Span } from '../annotations/offsets.ts';
import { readAllBytes, type InputFile } from '../input.ts';
import { checkLimit, checkSize } from '../limits.ts';
import { readArchive, type Archive } from '../zip.ts';
import { createZeroTracer, type ZeroOrigin } from './formula-zeros.ts';
import type { Row } from './table.ts';

const WORKBOOK_PART = /^xl\/workbook\d*\.xml$/i;

type Attributes = Record<string, string>;

export interface Worksheet {
  name: string;
  /** The name used in messages. */
  file: string;
  isHidden: boolean;
  /** The rows that are not empty. A merged cell's text is repeated in each of its rows, in its first column. */
  rows: WorksheetRow[];
}

interface WorksheetRow extends Row {
  /** The row is a title: one cell, merged across columns. */
  isBanner: boolean;
  /** The column ranges of the cells that are merged across columns. */
  across: [first: number, last: number][];
}

export function isWorkbook(archive: Archive): boolean {
  return archive.keys().some((name) => WORKBOOK_PART.test(name));
}

export async function loadWorkbook(input: InputFile, archive = readArchive(input)): Promise<Worksheet[]> {
  const unpackedBytes = archive.values().reduce((sum, { size }) => sum + size, 0);
  checkSize('workbookMegabytes', unpackedBytes, input.path);
  checkLimit('workbookCells', countSpannedCells(archive), input.path);
  const skipped = listTabsWithoutCells(archive);
  const bytes = readAllBytes(input);
  const { sheets } = await readXlsx(bytes, { sheets: ({ name }) => !skipped.has(name) }).catch(() => {
    throw new InputError(input.path, null, say`the file is damaged or cut short; get it again`);
  });
  const traceZero = createZeroTracer(sheets);
  return sheets.map((sheet) => {
    const file = say`${input.path}, sheet "${sheet.name}"`;
    return {
      name: sheet.name,
      file,
      isHidden: Boolean(sheet.hidden ?? sheet.veryHidden),
      rows: [...applyMerges(readRows(file, sheet, traceZero), sheet.merges ?? [])],
    };
  });
}

/** Charts, dialogs and macros. hucre fails on such a tab unless told to skip it. */
function listTabsWithoutCells(archive: Archive): Set<string | undefined> {
  const links = listAttributes(archive, /^xl\/_rels\/workbook\d*\.xml\.rels$/i);
  const ids = links.flatMap(({ Id, Type = '' }) => (/(chart|dialog|macro)sheet$/i.test(Type) ? [Id] : []));
  const isSkipped = (tab: Attributes) =>
    Object.entries(tab).some(([key, value]) => key.endsWith(':id') && ids.includes(value));
  return new Set(listAttributes(archive, WORKBOOK_PART).flatMap((tab) => (isSkipped(tab) ? [tab.name] : [])));
}

/** The attributes of every element in the matching parts. */
function listAttributes(archive: Archive, partName: RegExp): Attributes[] {
  const elements: Attributes[] = [];
  for (const [name, part] of archive) {
    if (!partName.test(name)) continue;
    const parser = new Parser({ onopentag: (_, attributes) => elements.push(attributes) }, { xmlMode: true });
    parser.end(readAllBytes(part).toString());
  }
  return elements;
}

/** hucre fills the rectangle up to each sheet's farthest cell, however few the cells are. */
function countSpannedCells(archive: Archive): number {
  let cells = 0;
  for (const part of archive.values()) {
    let [rows, columns] = [0, 0];
    const xml = readAllBytes(part).toString('latin1');
    for (const [, reference = ''] of xml.matchAll(/\sr=["']([A-Za-z]{1,3}\d{1,7})["']/g)) {
      const { row, col } = parseCellRef(reference);
      [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
    }
    cells += rows * columns;
  }
  return cells;
}

function* readRows(
  file: string,
  sheet: Sheet,
  traceZero: (sheet: Sheet, row: number, column: number) => ZeroOrigin,
): Generator<Row> {
  const { rows, cells: details } = sheet;
  let characters = 0;
  for (const [index, values] of rows.entries()) {
    const row: Row = { line: index + 1, cells: [] };
    for (const [column, value] of values.entries()) {
      const detail = details?.get(`${index},${column}`);
      const text = formatCell(value, detail);
      const origin = text === '0' ? traceZero(sheet, index, column) : 'typed';
      if (origin === 'unknown') (row.uncertainZeros ??= []).push(column);
      if (!text || origin !== 'typed') continue;
      checkLimit('columns', column + 1, file, row.line);
      checkLimit('lineCharacters', text.length, file, row.line);
      // Shared strings let a small file expand without bound.
      checkSize('unpackedMegabytes', (characters += text.length), file);
      if (detail?.formula !== undefined) (row.formulas ??= []).push(column);
      setCell(row, column, text, findEmphasis(detail?.richText ?? []));
    }
    if (row.cells.length > 0) yield row;
  }
}

function formatCell(value: CellValue, detail: Cell | undefined): string {
  const formula = detail?.formula;
  // A sentence that starts like a formula was taken for one. Excel adds the `=` before a sign.
  if (formula?.includes(TARGET_MARK) && (detail?.type === 'error' || typeof value !== 'string' || !value))
    return /^[+\-@]/.test(formula) ? formula : `=${formula}`;
  // A formula that a script wrote has no cached value.
  if (formula && value === null) return `=${formula}`;
  if (value instanceof Date) return value.toJSON();
  return typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '');
}

/** The one stretch that is bold or underlined, where the rest is not. */
function findEmphasis(runs: readonly RichTextRun[]): Span | undefined {
  const stretches: [number, number][] = [];
  let end = 0;
  for (const { text, font } of runs) {
    const start = end;
    end += text.length;
    if (!font?.bold && !font?.underline) continue;
    const last = stretches.at(-1);
    if (last?.[1] === start) last[1] = end;
    else stretches.push([start, end]);
  }
  return stretches.length === 1 ? stretches[0] : undefined;
}

function setCell(row: Row, column: number, text: string, emphasis: Span | undefined): void {
  while (row.cells.length < column) row.cells.push('');
  row.cells[column] = text;
  if (emphasis) (row.emphases ??= new Map()).set(column, emphasis);
}

function* applyMerges(rows: Iterable<Row>, merges: readonly MergeRange[]): Generator<WorksheetRow> {
  const byLine = Map.groupBy(merges, ({ startRow }) => startRow + 1);
  const openMerges = new Map<number, { lastLine: number; endCol: number; from: Row }>();
  for (const row of rows) {
    const starting = (byLine.get(row.line) ?? []).filter(({ startCol }) => row.cells[startCol]);
    const isBanner =
      starting.some(({ startCol, endCol }) => endCol > startCol) && row.cells.filter(Boolean).length === 1;
    for (const [column, { lastLine, from }] of openMerges) {
      if (row.line > lastLine) openMerges.delete(column);
      else setCell(row, column, from.cells[column] ?? '', from.emphases?.get(column));
    }
    for (const { startCol, endCol, endRow } of starting)
      openMerges.set(startCol, { lastLine: endRow + 1, endCol, from: row });
    const wide = [...openMerges].filter(([column, { endCol }]) => endCol > column);
    yield { ...row, isBanner, across: wide.map(([first, { endCol }]) => [first, endCol]) };
  }
}
