// What each of a sheet's columns holds: as the user says, or as its heading shows, or else as the user answers.
import { say } from '../../i18n/say.ts';
import { memoize } from '../../util/memoize.ts';
import type { ReadOptions } from '../annotations/collector.ts';
import { COLUMN_USES, type ColumnInterpretation, type ColumnUse } from '../annotations/interpretation.ts';
import { foldName, parseName } from '../annotations/name-words.ts';
import { appliesToFile } from '../annotations/overrides.ts';
import { isNoAnswer, normalizeCell, quoteCell, toExcerpt } from '../cells.ts';
import { mayHoldAnswers, roleOf } from './header.ts';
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
  /** What the user says that it holds, in the request or of an earlier sheet of this shape. */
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

/** Whether only one of a sheet's columns may have the use. */
export const isForOneColumn = (use: ColumnUse): boolean => use !== 'votes' && use !== 'ignore';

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
    this.all = sampleColumns(table, headings).map(({ sample, formulas }, index) => {
      const heading = headings[index] ?? '';
      const isDistinct =
        heading && headings.filter((one) => foldName(one) === foldName(heading)).length === 1;
      const column = isDistinct ? heading : String(index + 1);
      const examples = [...new Set(sample.values())].slice(0, EXAMPLES).map(normalizeCell);
      const isComputed = formulas > sample.size / 2;
      return { index, column, heading, use: 'ignore', examples, sample, isComputed, given: undefined };
    });
    this.#applyOverrides();
    this.#applyEarlierAnswers();
  }

  find(wanted: ColumnUse): Column | undefined {
    return this.all.find(({ use }) => use === wanted);
  }

  /** Gives the column a use that only one may have, unless the user has said otherwise of either. */
  assign(column: Column, use: ColumnUse): void {
    if (!column.given && !this.find(use)) column.use = use;
  }

  /** Asks which of `uses` the column has, the likely one first. `isOfTab` limits the answer to this tab. */
  ask(column: Column, uses: readonly ColumnUse[], reason: string, { isOfTab = false } = {}): void {
    if (!column.given) column.use = this.#ask(column, uses, { reason, isOfTab });
  }

  /** Asks of each candidate whether it has the use, until one has. */
  askInTurn(use: ColumnUse, candidates: readonly Column[], reason: string): void {
    for (const column of candidates) if (!this.find(use)) this.ask(column, [use, 'ignore'], reason);
  }

  #applyOverrides(): void {
    const { overrides, questions } = this.options;
    for (const { file = this.path, column: name, use } of overrides.columns ?? []) {
      const column =
        this.all.find(({ heading }) => foldName(heading) === foldName(name)) ?? this.all[Number(name) - 1];
      if (!column || (file !== this.table.file && !appliesToFile({ file }, this.path))) continue;
      column.given = column.use = use;
      const isOfTab = file === this.table.file;
      // The column that had this use in an earlier file must not keep it in the next.
      for (const other of this.all)
        if (isForOneColumn(use) && questions.recall(this.#toSubject(other, isOfTab)) === use)
          questions.remember(this.#toSubject(other, isOfTab), 'ignore');
      questions.remember(this.#toSubject(column, isOfTab), use);
    }
  }

  #applyEarlierAnswers(): void {
    const { questions } = this.options;
    for (const column of this.all.filter(({ given }) => !given)) {
      const isOfTab =
        this.table.name !== undefined && questions.recall(this.#toSubject(column, true)) !== undefined;
      const remembered = questions.recall(this.#toSubject(column, isOfTab));
      const earlier = COLUMN_USES.find((use) => use === remembered);
      // Anyone's sheet may have a usual heading, so passing over one holds only where it is in doubt again.
      const isUsual = roleOf(column.heading) !== undefined || parseName(column.heading).kinds.has('answer');
      if (!earlier || (earlier === 'ignore' && isUsual) || (isForOneColumn(earlier) && this.find(earlier)))
        continue;
      const uses = new Set([earlier, roleOf(column.heading) ?? 'votes', 'ignore'] as const);
      column.given = column.use = this.#ask(column, [...uses], { isOfTab });
    }
  }

  #toSubject({ column }: Column, isOfTab: boolean): string[] {
    return ['column', this.options.kind, this.shape, foldName(column), (isOfTab && this.table.name) || ''];
  }

  #ask(
    column: Column,
    uses: readonly ColumnUse[],
    { reason, isOfTab }: { reason?: string; isOfTab: boolean },
  ): ColumnUse {
    // An override of a number or a usual heading must not reach other files, where that column may be another.
    const file =
      isOfTab || column.column !== column.heading ? this.table.file : roleOf(column.heading) && this.path;
    const sentences = (
      this.find('sentence') ?? this.all.find(({ heading }) => roleOf(heading) === 'sentence')
    )?.sample;
    const examples = column.sample.entries().map(([line, cell]) => {
      const sentence = sentences !== column.sample && sentences?.get(line);
      return (sentence ? [sentence, cell] : [cell]).map(toExcerpt);
    });
    column.isAsked = true;
    return this.options.questions.ask({
      subject: this.#toSubject(column, isOfTab),
      file: this.table.file,
      text: say`What does the column ${quoteCell(column.column)} hold?`,
      reason,
      examples: examples.take(EXAMPLES).toArray(),
      given: undefined,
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
