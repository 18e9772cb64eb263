// A tool's CSV or TSV, or a workbook that was saved from one, as records like those of its JSON.
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import type { InputFile } from '../input.ts';
import type { JsonRecord } from '../json-records.ts';
import { readCsv } from '../sheet/csv.ts';
import type { Table } from '../sheet/table.ts';
import { decodeChunks } from '../text.ts';

/** The first line's headings, which a tool writes with no separator inside them. */
export function listHeadings(input: InputFile): string[] {
  const [opening] = decodeChunks({ ...input, size: Math.min(input.size, 8192) });
  return (/^.*/.exec(opening?.text ?? '')?.[0] ?? '').replaceAll('"', '').split(/[,\t;]/);
}

/** A tool's header is its first line, and has an id. */
export const readToolCsv = (input: InputFile): Table =>
  readCsv(input, (rows) =>
    rows.find(({ line, cells }) => line === 1 && (cells.includes('id') || cells.includes('annotation_id'))),
  );

export function* toRecords(table: Table): Generator<JsonRecord> {
  const { cells: headings } = table.header;
  // Copying an object is much faster than adding its keys one by one.
  const blank: JsonRecord['value'] = Object.fromEntries(headings.map((heading) => [heading, '']));
  for (const { line, cells } of table.rows()) {
    if (cells.length > headings.length && cells.slice(headings.length).some(Boolean)) {
      const cause = say`the row has more cells than the header; a cell that holds the separator needs quotation marks around it`;
      throw new InputError(table.file, line, cause);
    }
    if (!cells.some(Boolean)) continue;
    const value = { ...blank };
    for (let index = 0; index < headings.length; index++)
      value[headings[index] as string] = cells[index] ?? '';
    yield { line, value };
  }
}
