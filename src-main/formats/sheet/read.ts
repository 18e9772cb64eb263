import { parse } from 'node:path';
import type { Inventory, Source } from '../../concepts/index.ts';
import { toBareWord } from '../../hebrew/words.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { memoize } from '../../util/memoize.ts';
import type { AnnotatedSentences } from '../annotations/annotated-sentence.ts';
import { AnnotationCollector, type ReadOptions, type AnnotatedRow } from '../annotations/collector.ts';
import type { ColumnUse } from '../annotations/interpretation.ts';
import { createLabelTest } from '../annotations/label-parts.ts';
import type { OffsetUnit } from '../annotations/offsets.ts';
import { createTargetFinder } from '../annotations/target.ts';
import { withLineNumber, RowError, normalizeCell } from '../cells.ts';
import type { InputFile } from '../input.ts';
import { LIMITS, describeExceededLimit } from '../limits.ts';
import type { Archive } from '../zip.ts';
import { findLayout, isExport, type Column } from './columns.ts';
import { readCsv } from './csv.ts';
import { isMetadataHeading, isErrata } from './header.ts';
import type { Row, Table } from './table.ts';
import { selectTables } from './worksheets.ts';
import { loadWorkbook } from './xlsx.ts';

const WIKIPEDIA_DATA = { header: 'homograph wordid sentence start end', source: 'Wikipedia Homograph Data' };
const GENERIC_SHEET_NAME =
  /^(sheet|part|data|table|sentences|גי?ליון|חלק|נתונים|טבלה|משפטים)(?!\p{L})|^\P{L}*$/iu;

export function readCsvSheet(input: InputFile, options: ReadOptions): AnnotatedSentences {
  return readTables(input.path, [readCsv(input)], options);
}

export async function readWorkbook(
  input: InputFile,
  archive: Archive,
  options: ReadOptions,
): Promise<AnnotatedSentences> {
  const sheets = await loadWorkbook(input, archive);
  const tables = selectTables(sheets, options.interpretation, options.overrides.columns);
  if (tables.length === 0) throw new InputError(input.path, null, say`the file is empty`);
  return readTables(input.path, tables, options);
}

function readTables(path: string, tables: Table[], options: ReadOptions): AnnotatedSentences {
  const { inventory, interpretation, overrides } = options;
  const isLabel = createLabelTest([...inventory.values()].flat(), overrides.labels);
  const sheets = tables.map(dropRepeatedHeaders).map((table) => {
    const { file, name = null, header } = table;
    if (isErrata(header) && !overrides.columns?.length) {
      const cause = say`these are errata; carry them out with "Decide from a file", or "magiah decide --from"`;
      throw new InputError(file, null, cause);
    }
    const { columns, problem, warnings } = findLayout(table, isLabel, overrides.columns);
    const shown = columns.flatMap(({ column, heading, use, examples }) =>
      heading || examples.length > 0 ? [{ column, heading, use, examples }] : [],
    );
    interpretation.warnings.push(...warnings);
    interpretation.sheets.push({ file, name, headerLine: header.line, columns: shown });
    return { table, name, columns, problem };
  });
  for (const { problem } of sheets) if (problem) throw problem;

  const style = tables.some(({ header }) => isExport(header)) ? 'export' : 'sheet';
  const collector = new AnnotationCollector(options, style);
  for (const { table, name, columns } of sheets) {
    const isWikipedia = table.header.cells.map(normalizeCell).join(' ') === WIKIPEDIA_DATA.header;
    const tagger = (homograph: string) => {
      if (options.tagger !== undefined) return options.tagger;
      if (columns.some(({ use }) => use === 'tagger')) return '';
      if (isWikipedia) return WIKIPEDIA_DATA.source;
      return normalizeCell(
        tables.length > 1 && name && namesTagger(name, homograph) ? name : parse(path).name,
      );
    };
    // Offsets that a spreadsheet's user has worked out may count in any way.
    const units: OffsetUnit[] = isWikipedia ? ['byte'] : ['utf-16', 'code point', 'byte'];
    collector.add(table.file, readRows(table, columns, { inventory, units, defaultTagger: memoize(tagger) }));
  }
  const sentences = collector.finish();
  if (sentences.size > 0) return sentences;
  const { file, header } = tables[0] as Table;
  throw new InputError(file, header.line, say`there are no sentences under the header`);
}

/** Whether a sheet is named for a tagger, rather than for a word or a part of one tagger's work. */
function namesTagger(sheet: string, homograph: string): boolean {
  if (GENERIC_SHEET_NAME.test(normalizeCell(sheet)) || isMetadataHeading(sheet)) return false;
  const bare = toBareWord(sheet).toLowerCase();
  return !bare.split(/[\s_()-]+/).includes(homograph);
}

/** Sheets that were joined end to end repeat their header. */
function dropRepeatedHeaders(table: Table): Table {
  const headings = table.header.cells.map(normalizeCell);
  const isHeader = ({ cells }: Row) =>
    headings.every(
      (heading, index) =>
        (cells[index]?.length ?? 0) < heading.length + 20 && normalizeCell(cells[index]) === heading,
    );
  return { ...table, rows: () => Iterator.from(table.rows()).filter((row) => !isHeader(row)) };
}

function* readRows(
  table: Table,
  columns: readonly Column[],
  sheet: { inventory: Inventory; units: OffsetUnit[]; defaultTagger: (homograph: string) => string },
): Generator<AnnotatedRow> {
  const indexOf = (wanted: ColumnUse) => columns.find(({ use }) => use === wanted)?.index ?? -1;
  const at = {
    sentence: indexOf('sentence'),
    word: indexOf('word'),
    start: indexOf('start'),
    end: indexOf('end'),
    tagger: indexOf('tagger'),
  };
  const labels = ['label', 'votes'].flatMap((wanted) => columns.filter(({ use }) => use === wanted));
  const findTarget = createTargetFinder(sheet.inventory);
  const getSource = memoize((name): Source => ({ name, kind: 'tagger' }));
  const normalize = memoize(normalizeCell);

  function readRow({ line, cells, emphases }: Row): AnnotatedRow | null {
    const cell = (index: number) => (index < 0 ? '' : normalize(cells[index] ?? ''));
    if (cells.length > LIMITS.columns) throw new RowError(describeExceededLimit('columns'));
    if (cells.slice(columns.length).some(normalizeCell)) {
      throw new RowError(
        say`the row has more cells than the header; a cell that holds the separator needs quotation marks around it`,
      );
    }
    const answered = labels.filter(({ index }) => cell(index));
    const text = cells[at.sentence] ?? '';
    if (!/[\p{L}\p{N}‡]/u.test(text)) {
      if (answered.length > 0) throw new RowError(say`the row has a label but no sentence`);
      return null;
    }
    const { homograph, sentence } = findTarget({
      text,
      word: cell(at.word),
      start: cell(at.start),
      end: cell(at.end),
      units: sheet.units,
      label: cell(answered[0]?.index ?? -1),
      emphasis: emphases?.get(at.sentence),
    });
    const answers = answered.map(({ index, use, tagger }) => {
      const name =
        cell(at.tagger) || (at.tagger < 0 && use === 'votes' && tagger) || sheet.defaultTagger(homograph);
      if (!name) throw new RowError(say`the row has a label but no tagger`);
      return { source: getSource(name), label: cell(index) };
    });
    return { line, homograph, sentence, answers };
  }

  for (const row of table.rows()) {
    const annotated = withLineNumber(table.file, row.line, () => readRow(row));
    if (annotated) yield annotated;
  }
}
