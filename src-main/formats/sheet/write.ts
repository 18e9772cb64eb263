import { writeXlsxStream } from 'hucre/xlsx';
import Papa from 'papaparse';
import type { ExclusionReason } from '../../concepts/index.ts';
import { formatMarked, type Sentence } from '../../hebrew/sentence.ts';
import type { PortableAnswer } from '../annotations/annotated-sentence.ts';
import { FORMULA, unguard } from './formula.ts';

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
}

type Cell = string | number | null;

const yesOrNo = (value: boolean) => (value ? 'yes' : 'no');

const COLUMNS: Record<keyof SheetRow, (row: SheetRow) => string | null> = {
  id: ({ id }) => id,
  homograph: ({ homograph }) => homograph,
  sentence: ({ sentence }) => formatMarked(sentence),
  label: ({ label }) => (label === null || typeof label === 'string' ? label : label.pointed),
  reviewed: ({ reviewed }) => yesOrNo(reviewed),
  excluded: ({ excluded }) => excluded,
  expert: ({ expert }) => expert,
  risk: ({ risk }) => risk?.toFixed(4) ?? null,
  flagged: ({ flagged }) => yesOrNo(flagged),
  note: ({ note }) => note,
};

/** Without the byte order mark, Excel does not read the file as UTF-8. */
export function formatCsv(header: string[], rows: Cell[][], delimiter = ','): string {
  return Papa.BYTE_ORDER_MARK + csvLines([header, ...rows], delimiter);
}

export function formatSheetHeader(): string {
  return formatCsv(Object.keys(COLUMNS), []);
}

/** Whole lines, so that an export can be written in chunks. */
export function formatSheetRows(rows: readonly SheetRow[]): string {
  const columns = Object.values(COLUMNS);
  return csvLines(rows.map((row) => columns.map((cellOf) => cellOf(row))));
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

export function buildSentenceWorkbook(rows: IteratorObject<SheetRow>): Promise<Uint8Array[]> {
  const columns = Object.values(COLUMNS);
  return buildWorkbook(
    'sentences',
    Object.keys(COLUMNS),
    rows.map((row) => columns.map((cellOf) => cellOf(row))),
  );
}

/** A workbook's cell says that it is text, and needs no guard unless it looks guarded already. */
export async function buildWorkbook(
  name: string,
  headers: readonly string[],
  rows: IteratorObject<Cell[]>,
): Promise<Uint8Array[]> {
  const asText = (cell: string) =>
    // The library escapes a control character as `_x000B_`, but not text that looks like that.
    (unguard(cell) === cell ? cell : `'${cell}`).replace(/_(?=x[\dA-F]{4}_)/gi, '_x005F_');
  const converters = headers.map((header) => (NUMERIC.includes(header) ? Number : asText));
  const stream = writeXlsxStream(
    rows.map((row) =>
      converters.map((convert, index) => (row[index] === null ? null : convert(String(row[index])))),
    ),
    {
      name,
      freezePane: { rows: 1 },
      columns: headers.map((header) => ({
        header,
        width: WIDTHS[header] ?? 11,
        // The text format keeps a cell from becoming a formula once it is edited.
        style: NUMERIC.includes(header)
          ? {}
          : {
              numFmt: '@',
              alignment: header === 'sentence' ? { horizontal: 'right', readingOrder: 'rtl' } : {},
            },
      })),
    },
  );
  const chunks: Uint8Array[] = [];
  for await (const chunk of stream) chunks.push(chunk);
  return chunks;
}

function csvLines(rows: Cell[][], delimiter = ','): string {
  return rows.length === 0 ? '' : Papa.unparse(rows, { delimiter, escapeFormulae: FORMULA }) + '\r\n';
}
