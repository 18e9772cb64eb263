import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { normalizeCell } from '../cells.ts';
import type { InputFile } from '../input.ts';
import { recognizeFormat } from '../recognize.ts';
import { readCsv } from '../sheet/csv.ts';
import { unguard } from '../sheet/formula.ts';
import { glossColumnOf, HEADER_SEARCH_ROWS, isGlossesHeader } from '../sheet/header.ts';
import type { Row, Table } from '../sheet/table.ts';
import { loadWorkbook } from '../sheet/xlsx.ts';
import { COLUMNS, type Column, type GlossRow } from './columns.ts';

export interface PlacedGlossRow extends GlossRow {
  file: string;
  line: number;
}

/** The rows that give a gloss or a guideline, from CSV or from every visible sheet of a workbook. */
export async function readGlosses(input: InputFile): Promise<PlacedGlossRow[]> {
  const tables = await findTables(input);
  if (tables.length === 0) throw missingHeaderError(input);
  return tables.flatMap(readTable);
}

function missingHeaderError({ path }: InputFile): InputError {
  const cause = say`this is no sheet of glosses; it needs the columns "analysis" and "gloss", or "homograph" and "guideline"`;
  return new InputError(path, null, cause);
}

async function findTables(input: InputFile): Promise<Table[]> {
  const { format } = recognizeFormat(input);
  if (format === 'csv') {
    const findHeader = <R extends Row>(rows: readonly R[]): R => {
      const header = rows.find(isGlossesHeader);
      if (!header) throw missingHeaderError(input);
      return header;
    };
    return [readCsv(input, findHeader)];
  }
  if (format !== 'xlsx') return [];
  return (await loadWorkbook(input)).flatMap(({ file, rows, isHidden }) => {
    const header = rows.slice(0, HEADER_SEARCH_ROWS).find(isGlossesHeader);
    if (!header || isHidden) return [];
    const body = rows
      .filter(({ line, isBanner }) => line > header.line && !isBanner)
      .map(({ line, cells }) => ({ line, cells: cells.slice(0, header.cells.length).map(unguard) }));
    return [{ file, header, rows: () => body }];
  });
}

function readTable(table: Table): PlacedGlossRow[] {
  const { file, header } = table;
  const columns = header.cells.map(glossColumnOf);
  const repeated = COLUMNS.find((name) => columns.indexOf(name) !== columns.lastIndexOf(name));
  if (repeated) throw new InputError(file, header.line, say`two columns could be "${repeated}"; rename one`);
  return [...table.rows()].flatMap((row) => {
    const { line, cells } = row;
    // Otherwise the text after an unquoted comma in a gloss would become the guideline.
    if (cells.length > columns.length && cells.some(normalizeCell)) {
      const cause = say`the row has more cells than the header; put quotation marks around a text that holds a comma`;
      throw new InputError(file, line, cause);
    }
    const cell = (name: Column): string => {
      const text = cells[columns.indexOf(name)] ?? '';
      return normalizeCell(text) && text.replace(/\r\n?/g, '\n').trim();
    };
    const [gloss, guideline] = [cell('gloss').replace(/\s*\n\s*/g, ' '), cell('guideline')];
    if (!(gloss || guideline) || isGlossesHeader(row)) return [];
    const [homograph, analysis] = [normalizeCell(cell('homograph')), normalizeCell(cell('analysis'))];
    return [{ file, line, homograph, analysis, gloss, guideline }];
  });
}
