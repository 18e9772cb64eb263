// Why one of several columns of labels may not be a tagger's.
import { parseMarked } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { isNumberedTagger, parseName } from '../annotations/name-words.ts';
import { parseWholeNumber } from '../cells.ts';
import { followsOthers, type Candidate } from './candidates.ts';
import type { Column, SheetColumns } from './columns.ts';
import { isExport } from './header.ts';

/** Over this many rows, a tagger agrees with another on more than half, and gives more than one answer. */
const ENOUGH_ROWS = 4;

export const DOUBTS = {
  notOwn: (): string => say`It may not hold a person's own answers.`,
  list: (): string => say`It may be a list of the choices, or a model's answers.`,
  numbers: (): string => say`Its numbers may be readings, but also a confidence, a round or a yes and no.`,
  computed: (): string => say`Formulas fill it, perhaps from other people's answers.`,
};

/** The other filled columns, and the one headed "label" or the like, which may be empty. */
interface Neighbours {
  others: readonly Candidate[];
  main: Candidate | undefined;
}

/** Null if the column certainly is a tagger's. */
export function findDoubt(sheet: SheetColumns, one: Candidate, { others, main }: Neighbours): string | null {
  const { column, heading, content } = one;
  if (heading === 'none') return say`It has labels, but no heading.`;
  if (heading === 'label') return say`Another column has a heading of the same meaning.`;
  if (heading === 'mixed' || heading === 'aside') return DOUBTS.notOwn();
  if (column.isComputed && others.some((other) => !other.column.isComputed)) return DOUBTS.computed();
  if (sheet.options.taggers.isKnown(column.heading) || parseName(column.heading).kinds.has('tagger'))
    return null;
  const mayBeOtherNumbers =
    content === 'digits' && column.sample.size > 1 && !isNumberedTagger(column.heading);
  if (mayBeOtherNumbers && !followsOthers(one) && (main ?? mayCount(one, others))) return DOUBTS.numbers();
  if (isOneOfChoices(sheet, one, { others, main })) return DOUBTS.list();
  if (heading === 'tagger') return null;
  if (content === 'some') return say`Only some of its cells are labels.`;
  const hasPeer = others.some((other) => other.heading === 'name' || other.heading === 'tagger');
  const standsOut =
    heading === 'numbered' ? (main ?? hasPeer) : main && !hasPeer && !isExport(sheet.table.header);
  if (standsOut || standsApart(sheet, column, others)) return DOUBTS.list();
  return content === 'other' && one.measureAgreement().every(({ share }) => share === 0)
    ? say`Its cells are no known labels.`
    : null;
}

/** Whether a column of digits is unlike a tagger's: beside answers in words, only ones and zeros, or against the rest. */
function mayCount(one: Candidate, others: readonly Candidate[]): boolean {
  const digits = new Set(one.column.sample.values().map(parseWholeNumber));
  const common = one.measureAgreement().filter(({ rows }) => rows >= ENOUGH_ROWS);
  return (
    others.some(({ content }) => content === 'words') ||
    (digits.has(0) && digits.isSubsetOf(new Set([0, 1]))) ||
    (common.length > 0 && common.every(({ share }) => share <= 0.5 || (digits.size === 1 && share < 1)))
  );
}

/** Columns of choices each have one label for a word, never the same one, and another column picks between them. */
function isOneOfChoices(sheet: SheetColumns, one: Candidate, { others, main }: Neighbours): boolean {
  const [sentences, words] = [sheet.find('sentence')?.sample, sheet.find('word')?.sample];
  const targetOf = ([line]: [number, string]) =>
    words?.get(line) ?? parseMarked(sentences?.get(line) ?? '')?.target;
  const isFixed = ({ column: { sample } }: Candidate) =>
    sample.size > 1 &&
    Map.groupBy(sample, targetOf)
      .values()
      .every((rows) => rows.every(([, cell]) => cell === rows[0]?.[1]));
  const differs = ({ column: { sample } }: Candidate) =>
    sample.size === one.column.sample.size &&
    sample.entries().every(([line, cell]) => (one.column.sample.get(line) ?? cell) !== cell);
  const hasRival = others.some((other) => differs(other) && isFixed(other));
  return (
    hasRival && isFixed(one) && (main !== undefined || one.heading === 'numbered' || !others.every(isFixed))
  );
}

/** Whether an empty column parts this one from the table's other answers, as it does a drop-down's list. */
function standsApart({ all }: SheetColumns, { index }: Column, others: readonly Candidate[]): boolean {
  const gap = all.findLast((column) => column.index < index && !column.heading && column.sample.size === 0);
  return gap !== undefined && others.some(({ column }) => column.index < gap.index);
}
