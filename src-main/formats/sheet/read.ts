import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { memoize } from '../../util/memoize.ts';
import type { AnnotatedSentences } from '../annotations/annotated-sentence.ts';
import {
  AnnotationCollector,
  type ReadOptions,
  type AnnotatedRow,
  type Voter,
} from '../annotations/collector.ts';
import type { ColumnUse } from '../annotations/interpretation.ts';
import { createLabelTest } from '../annotations/label-parts.ts';
import type { OffsetUnit } from '../annotations/offsets.ts';
import { createValueReader } from '../annotations/overrides.ts';
import { createTargetFinder } from '../annotations/target.ts';
import { catchRowError, withLineNumber, RowError, isSpreadsheetError, normalizeCell } from '../cells.ts';
import { readAddress, toAddressColumn } from '../documents/place-columns.ts';
import type { InputFile } from '../input.ts';
import { LIMITS, describeExceededLimit } from '../limits.ts';
import { assignAnswerColumns, taggerOf } from './answer-columns.ts';
import { SheetColumns } from './columns.ts';
import { readCsv } from './csv.ts';
import { isErrata, isExport, isGlossesHeader } from './header.ts';
import { assignRoles } from './roles.ts';
import type { Row, Table } from './table.ts';
import { nameTabs } from './tabs.ts';

const WIKIPEDIA_DATA = { header: 'homograph wordid sentence start end', source: 'Wikipedia Homograph Data' };

export function readCsvSheet(input: InputFile, options: ReadOptions): AnnotatedSentences {
  return readTables(input.path, [readCsv(input)], options);
}

export function readTables(path: string, tables: Table[], options: ReadOptions): AnnotatedSentences {
  const { inventory, interpretation, overrides } = options;
  const isLabel = memoize(createLabelTest([...inventory.values()].flat(), overrides.labels));
  const sheets = tables.map(dropRepeatedHeaders).map((table) => new SheetColumns(path, table, options));
  const [problem] = sheets.flatMap((sheet) => assignColumns(sheet, isLabel) ?? []);
  const tabNames = problem ? undefined : nameTabs(path, sheets);
  for (const { table, all } of sheets) {
    const columns = all.flatMap(({ column, heading, use, examples }) =>
      heading || examples.length > 0 ? [{ column, heading, use, examples }] : [],
    );
    interpretation.sheets.push({
      file: table.file,
      name: table.name ?? null,
      headerLine: table.header.line,
      columns,
    });
  }
  if (problem) throw problem;

  const [{ shape, table, possibleName: heading }] = sheets as [SheetColumns];
  const style = tables.some(({ header }) => isExport(header)) ? 'export' : 'sheet';
  const collector = new AnnotationCollector(options, { path, shape, style, heading });
  for (const sheet of sheets) collector.add(sheet.table.file, readRows(sheet, tabNames?.get(sheet) ?? ''));
  const sentences = collector.finish();
  if (sentences.size > 0) return sentences;
  throw new InputError(table.file, table.header.line, say`there are no sentences under the header`);
}

/** Returns why the sheet cannot be read, if it cannot. */
function assignColumns(sheet: SheetColumns, isLabel: (cell: string) => boolean): InputError | null {
  const { file, header } = sheet.table;
  if (isErrata(header) && !sheet.options.overrides.columns?.length) {
    const cause = say`these are errata; carry them out with "Decide from a file", or "magiah decide --from"`;
    throw new InputError(file, null, cause);
  }
  const addresses = sheet.options.words ? sheet.all.filter(({ heading }) => toAddressColumn(heading)) : [];
  for (const column of addresses) column.given ??= 'ignore';
  assignRoles(sheet);
  const problem =
    sheet.find('sentence') || addresses.length > 0
      ? assignAnswerColumns(sheet, isLabel)
      : describeMissingSentences(header);
  return problem === null ? null : new InputError(file, header.line, problem);
}

function describeMissingSentences(header: Row): string {
  return isGlossesHeader(header)
    ? say`this sheet has glosses and no sentences; use "Import glosses and guidelines", or "magiah glosses --from"`
    : say`no header names a sentence column; call it "sentence" or "משפט", or say which it is in the preview, or with --column "HEADING=sentence"`;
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

/** `tabName` is the name that the answers come under where no column names one. */
function* readRows(sheet: SheetColumns, tabName: string): Generator<AnnotatedRow> {
  const { table, all: columns, options } = sheet;
  const indexOf = (use: ColumnUse) => sheet.find(use)?.index ?? -1;
  const at = {
    sentence: indexOf('sentence'),
    word: indexOf('word'),
    start: indexOf('start'),
    end: indexOf('end'),
    tagger: indexOf('tagger'),
    time: indexOf('time'),
    risk: columns.findIndex(({ heading }) => heading === 'risk'),
  };
  const isWikipedia = columns.map(({ heading }) => heading).join(' ') === WIKIPEDIA_DATA.header;
  // Offsets that a spreadsheet's user has worked out may count in any way.
  const units: OffsetUnit[] = isWikipedia ? ['byte'] : ['utf-16', 'code point', 'code point or CRLF', 'byte'];
  const findTarget = createTargetFinder(options.inventory, options.words !== undefined);
  const findAddressColumn = memoize((name) =>
    columns.findIndex(({ heading }) => toAddressColumn(heading) === name),
  );
  const getVoter = memoize((name): Voter => ({ name, kind: 'tagger' }));
  const answerColumns = [
    ...columns.filter(({ use }) => use === 'label'),
    ...columns.filter(({ use }) => use === 'votes'),
  ].map((column) => ({
    index: column.index,
    voter: getVoter(
      column.use === 'votes' ? taggerOf(column) : isWikipedia ? WIKIPEDIA_DATA.source : tabName,
    ),
    isExported: column.use === 'label' && isExport(table.header),
  }));
  const exportedLabel: Voter = { name: '', kind: 'tagger', exported: 'label' };
  const normalize = memoize(normalizeCell);
  const readValue = memoize(createValueReader(options.overrides));
  let errors = 0;

  function readRow({ line, cells, emphases }: Row): AnnotatedRow | null {
    const cell = (index: number) => (index < 0 ? '' : readValue(cells[index] ?? ''));
    if (cells.length > LIMITS.columns) throw new RowError(describeExceededLimit('columns'));
    if (cells.slice(columns.length).some(normalizeCell)) {
      throw new RowError(
        say`the row has more cells than the header; a cell that holds the separator needs quotation marks around it`,
      );
    }
    const answered = answerColumns.filter(({ index }) => cell(index));
    if (answered.length < answerColumns.length)
      errors += answerColumns.filter(({ index }) => isSpreadsheetError(cells[index] ?? '')).length;
    const text = cells[at.sentence] ?? '';
    const address = options.words && readAddress((name) => cells[findAddressColumn(name)]);
    const word = normalize(cells[at.word] ?? '');
    const isAddressed = Boolean(address && (address.id || address.line || address.sentId));
    if (!isAddressed && !/[\p{L}\p{N}‡]/u.test(text)) {
      if (answered.length > 0) throw new RowError(say`the row has a label but no sentence`);
      return null;
    }
    const hints = {
      text,
      word,
      start: cell(at.start),
      end: cell(at.end),
      units,
      label: cell(answered[0]?.index ?? -1),
      emphasis: emphases?.get(at.sentence),
    };
    // With an address, a sentence need not show its target.
    const target =
      isAddressed && !text.includes(TARGET_MARK) ? catchRowError(() => findTarget(hints)) : findTarget(hints);
    const { homograph, sentence } = target ?? { homograph: word, sentence: null };
    const tagger = cell(at.tagger);
    if (at.tagger >= 0 && !tagger && answered.length > 0 && options.taggers.source === undefined)
      throw new RowError(say`the row has a label but no tagger`);
    const time = at.time < 0 ? undefined : parseTime(cells[at.time] ?? '');
    const answers = answered.map(({ index, voter, isExported }) => {
      // An export gives a sentence with no label a risk of 1, so a label in that row is someone's own.
      const isOwnLabel = isExported && Number(cell(at.risk)) !== 1;
      return {
        source: tagger ? getVoter(tagger) : isOwnLabel ? exportedLabel : voter,
        label: cell(index),
        time,
      };
    });
    return { line, homograph, sentence, address, answers };
  }

  for (const row of table.rows()) {
    const annotated = withLineNumber(table.file, row.line, () => readRow(row));
    if (annotated) yield annotated;
  }
  if (errors > 0)
    options.interpretation.warnings.push(
      say`Answers in ${table.file} that are a formula's error, and so no votes: ${errors}.`,
    );
}

/** Only a time that starts with its year, since 3/4 may be in March or in April. */
function parseTime(cell: string): number | undefined {
  return (/^\d{4}[-/]/.test(cell) && Date.parse(cell)) || undefined;
}
