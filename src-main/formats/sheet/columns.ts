// What each of a sheet's columns holds: as the user says, or as its heading shows, or else as the user answers.
import { resolve } from 'node:path';
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { memoize } from '../../util/memoize.ts';
import type { ReadOptions } from '../annotations/collector.ts';
import type { ColumnInterpretation, ColumnUse } from '../annotations/interpretation.ts';
import { foldName, isAddress } from '../annotations/name-words.ts';
import { isNoAnswer, normalizeCell, quoteCell, toExcerpt } from '../cells.ts';
import { hasTargetMark, isPlainName, mayHoldAnswers, roleOf } from './header.ts';
import type { Table } from './table.ts';

/** How many filled cells are sampled to tell what a column holds. */
const SAMPLE = 1000;
const EXAMPLES = 3;

export interface Column extends ColumnInterpretation {
  index: number;
  /** The first filled cells, by line. */
  sample: Map<number, string>;
  /** Formulas fill most of those, so no one typed them here. */
  isComputed: boolean;
  /** What the request says that it holds. */
  given: ColumnUse | undefined;
  isAsked?: true;
}

const CHOICES: Record<ColumnUse, () => string> = {
  sentence: () => say`The sentences`,
  word: () => say`The target words`,
  start: () => say`The offsets at which the targets start`,
  end: () => say`The offsets at which the targets end`,
  tagger: () => say`The names of the taggers`,
  time: () => say`The times of the answers`,
  label: () => say`The answers of this sheet's tagger`,
  votes: () => say`The answers of the tagger that it is named for`,
  ignore: () => say`Something else, which is passed over`,
};

/** A sheet's columns, while their uses are being found. */
export class SheetColumns {
  readonly all: Column[];
  /** The same for sheets with the same headings. */
  readonly shape: string;
  readonly table: Table;
  readonly options: ReadOptions;
  readonly path: string;
  /** The heading of the label column, where that may be its tagger's name. */
  possibleName: string | undefined;

  constructor(path: string, table: Table, options: ReadOptions) {
    this.table = table;
    this.options = options;
    this.path = path;
    const headings = table.header.cells.map(normalizeCell);
    this.shape = headings.map(foldName).join('\t').trimEnd();
    const given = new Map<number, ColumnUse>();
    for (const { file = path, column, use } of options.overrides.columns ?? []) {
      const byHeading = headings.findIndex((heading) => foldName(heading) === foldName(column));
      if (file === table.file || resolve(file) === resolve(path))
        given.set(byHeading >= 0 ? byHeading : Number(column) - 1, use);
    }
    this.all = sampleColumns(table, headings).map(({ sample, formulas }, index) => {
      const heading = headings[index] ?? '';
      const isUnique = heading && headings.filter((one) => foldName(one) === foldName(heading)).length === 1;
      const column = isUnique ? heading : String(index + 1);
      const examples = [...new Set(sample.values())].slice(0, EXAMPLES).map(normalizeCell);
      return {
        index,
        column,
        heading,
        use: given.get(index) ?? 'ignore',
        examples,
        sample,
        isComputed: formulas > sample.size / 2,
        given: given.get(index),
      };
    });
  }

  find(wanted: ColumnUse): Column | undefined {
    return this.all.find(({ use }) => use === wanted);
  }

  /** Asks which of `uses` the column has, the likely one first. `isOfTab` limits the answer to this tab. */
  ask(column: Column, uses: readonly ColumnUse[], reason: string, { isOfTab = false } = {}): void {
    // An override of a number or a usual heading must not reach other files, where that column may be another.
    const file =
      isOfTab || column.column !== column.heading ? this.table.file : roleOf(column.heading) && this.path;
    const sentences = this.find('sentence')?.sample;
    const examples = column.sample.entries().map(([line, cell]) => {
      const sentence = column.use !== 'sentence' && sentences?.get(line);
      return (sentence ? [sentence, cell] : [cell]).map(toExcerpt);
    });
    column.isAsked = true;
    column.use = this.options.questions.ask({
      subject: ['column', this.shape, foldName(column.column), ...(isOfTab ? [this.table.name ?? ''] : [])],
      file: this.table.file,
      text: say`What does the column ${quoteCell(column.column)} hold?`,
      reason,
      examples: examples.take(EXAMPLES).toArray(),
      given: column.given,
      choices: uses.map((use) => ({
        value: use,
        text: CHOICES[use](),
        overrides: { columns: [{ file, column: column.column, use }] },
      })),
    });
  }
}

/** Reads until every sample that may hold answers is full, since a tagger's first answer may be far down. */
function sampleColumns(
  table: Table,
  headings: readonly string[],
): { sample: Column['sample']; formulas: number }[] {
  const columns = headings.map((heading) => ({
    sample: new Map<number, string>(),
    formulas: 0,
    // Sentences are long and seldom repeat, so normalizing them would take most of the time.
    normalize: roleOf(heading) === 'sentence' ? (cell: string) => cell.trim() : memoize(normalizeCell),
  }));
  const unfilled = new Map(columns.entries());
  let rows = 0;
  for (const { line, cells, formulas } of table.rows()) {
    for (const [index, column] of unfilled) {
      const cell = column.normalize(cells[index] ?? '');
      if (!cell || isNoAnswer(cell)) continue;
      if (formulas?.includes(index)) column.formulas++;
      if (column.sample.set(line, cell).size === SAMPLE) unfilled.delete(index);
    }
    if (++rows === SAMPLE)
      for (const [index, heading] of headings.entries())
        if (heading && !mayHoldAnswers(heading)) unfilled.delete(index);
    if (unfilled.size === 0) break;
  }
  return columns;
}

/** Finds the columns that say which sentence and word a row is about, and who answered when. */
export function assignRoles(sheet: SheetColumns): void {
  for (const role of ['sentence', 'word', 'start', 'end', 'tagger'] as const) {
    const named = sheet.all.filter(({ heading }) => roleOf(heading) === role);
    const filled = named.filter(({ sample }) => sample.size > 0);
    const plain = filled.filter(({ heading }) => isPlainName(heading));
    const marked = filled.filter((column) => role === 'sentence' && hasMarks(column));
    const candidates = [plain, marked, filled, named.slice(0, 1)].find(({ length }) => length > 0) ?? [];
    const [only, rival] = candidates;
    if (rival) askInTurn(sheet, role, candidates, say`Another column has a heading of the same meaning.`);
    else if (only && !only.given && !sheet.find(role)) only.use = role;
  }
  const rest = sheet.all.filter(({ heading, sample }) => !roleOf(heading) && sample.size > 0);
  if (!hasTargetMark(sheet.table.header) && !sheet.all.some(({ heading }) => roleOf(heading) === 'sentence'))
    askInTurn(sheet, 'sentence', rest.filter(hasMarks), say`No heading names the sentences.`);
  const [addresses, more] = rest.filter(({ sample }) => sample.values().every(isAddress));
  if (addresses && !more && !addresses.given && !sheet.find('tagger')) addresses.use = 'tagger';
  // A form has the time at which it was begun before that at which it was sent.
  const time = sheet.all.findLast(({ heading, given }) => roleOf(heading) === 'time' && !given);
  if (time && !sheet.find('time')) time.use = 'time';
}

const hasMarks = ({ sample }: Column): boolean => sample.values().some((cell) => cell.includes(TARGET_MARK));

/** Asks of each candidate whether it has the use, until one has. */
export function askInTurn(
  sheet: SheetColumns,
  use: ColumnUse,
  candidates: readonly Column[],
  reason: string,
): void {
  for (const column of candidates)
    if (column.given || !sheet.find(use)) sheet.ask(column, [use, 'ignore'], reason);
    else if (sheet.find(use)?.given) sheet.ask({ ...column, given: 'ignore' }, [], reason);
}
