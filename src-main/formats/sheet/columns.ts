import { isPointed, isWord } from '../../hebrew/points.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { memoize } from '../../util/memoize.ts';
import type { ColumnInterpretation, ColumnUse, ImportOverrides } from '../annotations/interpretation.ts';
import { quoteCell, normalizeCell, parseWholeNumber } from '../cells.ts';
import { isGlossesHeader, isMetadataHeading, isPlainName, roleOf, extractTagger } from './header.ts';
import type { Row, Table } from './table.ts';

/** How many filled cells are sampled to tell what a column holds. */
const SAMPLE = 1000;
const EXAMPLE_ROWS = 50;
const EXAMPLES = 3;

export interface Column extends ColumnInterpretation {
  index: number;
  /** The tagger of a `votes` column. */
  tagger: string | null;
}

interface Layout {
  columns: Column[];
  /** Why the sheet cannot be read this way. */
  problem: InputError | null;
  /** About the columns that may hold labels, but are not read. */
  warnings: string[];
}

const hasUse = (columns: readonly Column[], wanted: ColumnUse) => columns.some(({ use }) => use === wanted);

/** Assigns each column its use. `isLabel` tells a tagger's column from others with unknown headings. */
export function findLayout(
  table: Table,
  isLabel: (cell: string) => boolean,
  overrides: ImportOverrides['columns'] = [],
): Layout {
  const headings = table.header.cells.map(normalizeCell);
  const opening = Iterator.from(table.rows()).take(EXAMPLE_ROWS).toArray();
  const overridden = new Map<number, ColumnUse>();
  for (const { file = table.file, column, use } of overrides) {
    const byHeading = headings.findIndex(
      (heading) => heading.toLowerCase() === normalizeCell(column).toLowerCase(),
    );
    if (file === table.file) overridden.set(byHeading >= 0 ? byHeading : Number(column) - 1, use);
  }
  const columns = headings.map((heading, index): Column => {
    const isUnique = heading && headings.indexOf(heading) === headings.lastIndexOf(heading);
    const cells = opening.map((row) => normalizeCell(row.cells[index])).filter(Boolean);
    return {
      index,
      column: isUnique ? heading : String(index + 1),
      heading,
      use: overridden.get(index) ?? 'ignore',
      tagger: extractTagger(heading) ?? (heading || null),
      examples: [...new Set(cells)].slice(0, EXAMPLES),
    };
  });
  const unassigned = columns.filter(({ index }) => !overridden.has(index));
  const problems = [...assignRoles(columns, unassigned)];
  if (!hasUse(columns, 'sentence'))
    problems.unshift(
      isGlossesHeader(table.header)
        ? say`this sheet has glosses and no sentences; use "Import glosses and guidelines", or "magiah glosses --from"`
        : say`no header names a sentence column; call it "sentence" or "משפט"`,
    );
  const candidates = listTaggerCandidates(table.header, columns, unassigned);
  const isKnownLabel = memoize(isLabel);
  problems.push(...assignTaggers(table, columns, { unassigned, candidates }, isKnownLabel));
  if (problems[0])
    return { columns, problem: new InputError(table.file, table.header.line, problems[0]), warnings: [] };

  // Digits alone are a row's number or a score, unless the heading could be a tagger's.
  const seemsLabels = (column: Column) =>
    column.examples.length > 0 &&
    column.examples.every(isKnownLabel) &&
    (candidates.includes(column) || column.examples.some(isPointed));
  const ignored = unassigned.filter(({ use }) => use === 'ignore');
  const doubtful = hasUse(columns, 'label') ? [] : ignored.filter((column) => candidates.includes(column));
  const unread = isExport(table.header)
    ? []
    : ignored.filter((one) => !doubtful.includes(one) && seemsLabels(one));
  const warnings = [
    ...doubtful.map(
      ({ heading }) =>
        say`The column ${quoteCell(heading)} of ${table.file} was passed over: most of its cells are no known labels.`,
    ),
    ...unread.map(
      ({ heading, column }) =>
        say`The column ${quoteCell(heading || column)} of ${table.file} was passed over, though it seems to hold labels. If it is a tagger's, say that it holds votes.`,
    ),
  ];
  return { columns, problem: null, warnings };
}

function listTaggerCandidates(header: Row, columns: Column[], unassigned: Column[]): Column[] {
  if (hasUse(columns, 'label') && (hasUse(columns, 'tagger') || isExport(header))) return [];
  return unassigned.filter(({ heading }) => heading && !roleOf(heading) && !isMetadataHeading(heading));
}

export function isExport({ cells }: Row): boolean {
  return cells.some((cell) => roleOf(cell) === 'reviewed');
}

/** Gives the columns with known headings their uses, and yields what is wrong. */
function* assignRoles(columns: Column[], unassigned: Column[]): Generator<string> {
  for (const role of ['sentence', 'word', 'start', 'end', 'label', 'tagger'] as const) {
    const chosen = columns.filter(({ use }) => use === role);
    const named = unassigned.filter(({ heading }) => roleOf(heading) === role);
    const plain = named.filter(({ heading }) => isPlainName(heading));
    const [first, second] = [chosen, plain, named].find(({ length }) => length > 0) ?? [];
    if (!first) continue;
    first.use = role;
    if (!second) continue;
    second.use = role;
    yield say`${quoteCell(first.heading)} and ${quoteCell(second.heading)} could each be the ${role} column; rename one`;
  }
}

/** Finds the columns that each hold one tagger's labels, and yields what is wrong. */
function* assignTaggers(
  table: Table,
  columns: Column[],
  { unassigned, candidates }: Record<'unassigned' | 'candidates', Column[]>,
  isLabel: (cell: string) => boolean,
): Generator<string> {
  const has = (use: ColumnUse) => hasUse(columns, use);
  // A first column with no heading is the row number that pandas and R write.
  const nameless = unassigned.filter(({ index, heading }) => index > 0 && !heading);
  const samples = sampleCells(table, [...candidates, ...nameless]);
  const cellsOf = (column: Column) => samples.get(column) ?? [];
  const holdsLabels = (column: Column) =>
    cellsOf(column).filter(isLabel).length >= cellsOf(column).length / 2;
  const saysLabel = ({ heading }: Column) => extractTagger(heading) !== null;
  // Beside a label column, digits alone do not show that another column is a tagger's.
  const spellsLabels = (column: Column) => cellsOf(column).some((cell) => parseWholeNumber(cell) === null);

  const found = candidates.filter((column) =>
    has('label')
      ? holdsLabels(column) && (saysLabel(column) || spellsLabels(column))
      : saysLabel(column) || holdsLabels(column),
  );
  // If no column looks like labels, read the candidates anyway, so that the error names a bad label.
  const hasNoLabels = found.length === 0 && has('sentence') && !has('label') && !has('votes');
  for (const column of hasNoLabels ? candidates : found) column.use = 'votes';

  const taggers = columns.filter(({ use }) => use === 'votes');
  if (taggers.length === 0 && !has('label'))
    yield say`there is no label column; call it "label" or "תיוג", or give each tagger a column`;
  if (has('tagger') && taggers.length + Number(has('label')) > 1)
    yield say`there is a tagger column and also several label columns; call the one to read "label"`;
  for (const [tagger, { length }] of Map.groupBy(taggers, ({ tagger }) => tagger))
    if (length > 1) yield say`two columns are called ${quoteCell(tagger ?? '')}`;
  // A tick under each reading would pass for the digit 1.
  for (const column of taggers)
    if (
      unassigned.includes(column) &&
      isWord(column.heading) &&
      isPointed(column.heading) &&
      cellsOf(column).every((cell) => (parseWholeNumber(cell) ?? Infinity) <= 1)
    )
      yield say`the column ${quoteCell(column.heading)} seems to tick a reading; write each row's reading in a "label" column`;
  for (const column of nameless)
    if (cellsOf(column).length > 0 && holdsLabels(column))
      yield say`column ${column.index + 1} holds labels but has no heading`;
}

/** Reads until every sample is full, since a tagger's first answer may be far down. */
function sampleCells(table: Table, columns: readonly Column[]): Map<Column, string[]> {
  const samples = new Map(columns.map((column) => [column, [] as string[]]));
  const unfilled = new Map(samples);
  for (const { cells } of unfilled.size > 0 ? table.rows() : []) {
    for (const [column, sample] of unfilled) {
      const cell = normalizeCell(cells[column.index]);
      if (cell && sample.push(cell) === SAMPLE) unfilled.delete(column);
    }
    if (unfilled.size === 0) break;
  }
  return samples;
}
