// A tool's CSV or TSV, as records like those of its JSON.
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import type { InputFile } from '../input.ts';
import type { JsonRecord } from '../json-records.ts';
import { readCsv } from '../sheet/csv.ts';
import { decodeChunks } from '../text.ts';

/** The first line's headings, which a tool writes with no separator inside them. */
export function listHeadings(input: InputFile): string[] {
  const [opening] = decodeChunks({ ...input, size: Math.min(input.size, 8192) });
  return (/^.*/.exec(opening?.text ?? '')?.[0] ?? '').replaceAll('"', '').split(/[,\t;]/);
}

export function* readCsvRecords(input: InputFile): Generator<JsonRecord> {
  const table = readCsv(input, (rows) => rows.find(({ line, cells }) => line === 1 && cells.includes('id')));
  const { cells: headings } = table.header;
  for (const { line, cells } of table.rows()) {
    if (cells.slice(headings.length).some(Boolean)) {
      const cause = say`the row has more cells than the header; a cell that holds the separator needs quotation marks around it`;
      throw new InputError(input.path, line, cause);
    }
    if (!cells.some(Boolean)) continue;
    const value: JsonRecord['value'] = {};
    headings.forEach((heading, index) => (value[heading] = cells[index] ?? ''));
    yield { line, value };
  }
}
