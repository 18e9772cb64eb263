import type { CellStyle } from 'hucre';
import { writeXlsxStream } from 'hucre/xlsx';
import Papa from 'papaparse';
import type { WordPosition } from '../../concepts/documents.ts';
import type { ExclusionReason } from '../../concepts/index.ts';
import { formatMarked, type Sentence } from '../../hebrew/sentence.ts';
import type { PortableAnswer } from '../annotations/annotated-sentence.ts';
import type { PlaceColumn } from '../documents/place-columns.ts';
import { escapeForWorkbook, FORMULA } from './formula.ts';

export interface SheetRow {
  id: string;
  homograph: string;
  sentence: Sentence;
  label: PortableAnswer | null;
  reviewed: boolean;
  excluded: ExclusionReason | null;
  expert: string | null;
  /** Null where the label is no longer the one that the risk is about. */
  risk: number | null;
  flagged: boolean;
  note: string | null;
  /** Only for a document's word. */
  position?: WordPosition | undefined;
}

type Cell = string | number | null;

const yesOrNo = (value: boolean) => (value ? 'yes' : 'no');

const COLUMNS: Record<Exclude<keyof SheetRow, 'position'>, (row: SheetRow) => string | null> = {
  id: ({ id }) => id,
  homograph: ({ homograph }) => homograph,
  sentence: ({ sentence }) => formatMarked(sentence),
  label: ({ label }) => (label === null || typeof label === 'string' ? label : label.pointed),
  reviewed: ({ reviewed }) => yesOrNo(reviewed),
  excluded: ({ excluded }) => excluded,
  expert: ({ expert }) => expert,
  // A risk of 1 marks the rows that had no label, so that an import can tell a label that was typed in later.
  risk: ({ risk, label }) => (risk === null ? null : Math.min(risk, label === null ? 1 : 0.9999).toFixed(4)),
  flagged: ({ flagged }) => yesOrNo(flagged),
  note: ({ note }) => note,
};

const CELL_GETTERS = Object.values(COLUMNS);
const listHeadings = (places: readonly PlaceColumn[]): string[] => [...Object.keys(COLUMNS), ...places];
const toCells = (row: SheetRow, places: readonly PlaceColumn[]): Cell[] => [
  ...CELL_GETTERS.map((getCell) => getCell(row)),
  ...places.map((name) => row.position?.[name] ?? null),
];

/** Without the byte order mark, Excel does not read the file as UTF-8. */
export function formatCsv(header: string[], rows: Cell[][], delimiter = ','): string {
  return Papa.BYTE_ORDER_MARK + formatCsvLines([header, ...rows], delimiter);
}

export function formatSheetHeader(places: readonly PlaceColumn[] = []): string {
  return formatCsv(listHeadings(places), []);
}

/** Whole lines, so that an export can be written in chunks. */
export function formatSheetRows(rows: readonly SheetRow[], places: readonly PlaceColumn[] = []): string {
  return formatCsvLines(rows.map((row) => toCells(row, places)));
}

const WIDTHS: Partial<Record<string, number>> = {
  id: 18,
  sentence: 100,
  file: 24,
  label: 14,
  note: 40,
  gloss: 40,
  guideline: 80,
};
const NUMERIC = ['risk', 'line'];

/** The text format keeps a cell from becoming a formula once it is edited. */
function styleOf(header: string): CellStyle {
  if (NUMERIC.includes(header)) return {};
  return {
    numFmt: '@',
    alignment: header === 'sentence' ? { horizontal: 'right', readingOrder: 'rtl' } : {},
  };
}

export function buildSentenceWorkbook(
  rows: IteratorObject<SheetRow>,
  places: readonly PlaceColumn[],
): Promise<Uint8Array[]> {
  return buildWorkbook(
    'sentences',
    listHeadings(places),
    rows.map((row) => toCells(row, places)),
  );
}

export async function buildWorkbook(
  name: string,
  headers: readonly string[],
  rows: IteratorObject<Cell[]>,
): Promise<Uint8Array[]> {
  const converters = headers.map((header) => (NUMERIC.includes(header) ? Number : escapeForWorkbook));
  const values = rows.map((row) =>
    converters.map((convert, index) => (row[index] === null ? null : convert(String(row[index])))),
  );
  const columns = headers.map((header) => ({ header, width: WIDTHS[header] ?? 11, style: styleOf(header) }));
  const chunks: Uint8Array[] = [];
  for await (const chunk of writeXlsxStream(values, { name, freezePane: { rows: 1 }, columns }))
    chunks.push(chunk);
  return chunks;
}

function formatCsvLines(rows: Cell[][], delimiter = ','): string {
  return rows.length === 0 ? '' : Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA }) + '\r\n';
}
