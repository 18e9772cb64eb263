// Which of a sheet's columns hold people's answers.
import { parse } from 'node:path';
import { isPointed, isWord } from '../../hebrew/points.ts';
import { say } from '../../i18n/say.ts';
import type { ColumnUse } from '../annotations/interpretation.ts';
import { areRelatedNames, foldName, isOrdinal, namesNobody, parseName } from '../annotations/name-words.ts';
import { parseWholeNumber, quoteCell } from '../cells.ts';
import { classifyColumns, followsOthers, selectCandidates, type Candidate } from './candidates.ts';
import { askInTurn, type Column, type SheetColumns } from './columns.ts';
import { extractTagger, isExport } from './header.ts';

/** Over this many rows, a tagger agrees with another on more than half, and gives more than one answer. */
const ENOUGH_ROWS = 4;
const LONGEST_NAME = 40;

const DOUBTS = {
  notOwn: () => say`It may not hold a person's own answers.`,
  list: () => say`It may be a list of the choices, or a model's answers.`,
  numbers: () => say`Its numbers may be readings, but also a confidence, a round or a yes and no.`,
};

export const describeComputed = (): string => say`Formulas fill it, perhaps from other people's answers.`;

/** The tagger of a `votes` column. Empty if it has no heading. */
export const taggerOf = ({ heading }: Column): string => extractTagger(heading) ?? heading;

/** Gives the columns of answers their uses. Returns why the sheet cannot be read, if it cannot. */
export function assignAnswerColumns(sheet: SheetColumns, isLabel: (cell: string) => boolean): string | null {
  const all = classifyColumns(sheet, isLabel);
  const ticks = all.find(isTicked)?.column;
  if (ticks)
    return say`the column ${quoteCell(ticks.heading)} seems to tick a reading; write each row's reading in a "label" column`;

  const candidates = selectCandidates(all);
  const { filled = [], blank = [] } = Object.groupBy(candidates, ({ content }) =>
    content === 'empty' ? 'blank' : 'filled',
  );
  if (!sheet.find('tagger'))
    askForTaggerColumn(
      sheet,
      all.filter((one) => !candidates.includes(one)),
      filled,
    );
  if (sheet.find('tagger')) assignBesideTagger(sheet, filled.length > 0 ? filled : blank.slice(0, 1));
  else if (filled.length > 1) assignSeveral(sheet, filled);
  else if (filled[0]) assignOnlyColumn(sheet, filled[0], blank);
  // A sheet that no one has filled in still brings its sentences.
  const unanswered = blank.find(({ column }) => !column.given)?.column;
  if (unanswered && !sheet.find('label') && !sheet.find('votes')) unanswered.use = 'label';

  if (!isExport(sheet.table.header)) sheet.options.interpretation.warnings.push(...listUnread(sheet, all));
  return findProblem(sheet);
}

/** A tick under each reading would pass for the digit 1. */
function isTicked({ column: { heading, sample, given }, content }: Candidate): boolean {
  const isTick = (cell: string) => (parseWholeNumber(cell) ?? Infinity) <= 1;
  return (
    !given && content === 'digits' && isWord(heading) && isPointed(heading) && sample.values().every(isTick)
  );
}

/** Rows that repeat a sentence, and differ in a column of short texts, may be several people's. */
function askForTaggerColumn(
  sheet: SheetColumns,
  unused: readonly Candidate[],
  answers: readonly Candidate[],
): void {
  const places = (['sentence', 'word', 'start', 'end'] as const).flatMap((use) => sheet.find(use) ?? []);
  const placeOf = (line: number) => places.map(({ sample }) => sample.get(line) ?? line).join('\t');
  const lines = answers.length === 1 ? (answers[0]?.column.sample.keys() ?? []) : [];
  const repeats = [...Map.groupBy(lines, placeOf).values()].filter(({ length }) => length > 1);
  const mayName = ({ column: { sample }, heading }: Candidate) =>
    heading === 'name' &&
    sample.values().every(({ length }) => length <= LONGEST_NAME) &&
    repeats.some((same) => new Set(same.flatMap((line) => sample.get(line) ?? [])).size > 1);
  const columns = unused.filter(mayName).map(({ column }) => column);
  askInTurn(sheet, 'tagger', columns, say`It differs between rows that have the same sentence.`);
}

/** Each row names its tagger, so only one column can hold the answers. */
function assignBesideTagger(sheet: SheetColumns, candidates: readonly Candidate[]): void {
  const labelled = candidates.filter(({ heading }) => heading === 'label');
  const columns = (labelled.length > 0 ? labelled : candidates).map(({ column }) => column);
  const [only, rival] = columns;
  if (!only || sheet.find('votes')) return;
  if (rival || isOffered(sheet, only))
    askInTurn(sheet, 'label', columns, say`Each row names its tagger, so one column must hold the answers.`);
  else if (!only.given && !sheet.find('label')) only.use = 'label';
}

function assignOnlyColumn(
  sheet: SheetColumns,
  { column, heading }: Candidate,
  blank: readonly Candidate[],
): void {
  if (blank.length > 0 && ['aside', 'mixed', 'none'].includes(heading))
    sheet.ask(column, ['ignore', 'label'], DOUBTS.notOwn());
  else if (heading === 'name' && blank.some((other) => other.heading === 'label'))
    sheet.ask(column, ['ignore', 'label', 'votes'], DOUBTS.list());
  else if (isOffered(sheet, column)) sheet.ask(column, ['label', 'ignore'], DOUBTS.notOwn());
  else if (isRivalName(sheet, column.heading))
    sheet.ask(
      column,
      ['votes', 'label'],
      say`Its heading is a tagger's name, but the file's name may be another's.`,
    );
  else if (!column.given) {
    const isNamed = heading === 'tagger' || (heading !== 'label' && blank.length > 0);
    column.use = isNamed && sheet.options.taggers.source === undefined ? 'votes' : 'label';
    if (heading === 'name' && !namesNobody(column.heading)) sheet.possibleName = column.heading;
  }
}

/** A template's heading may once have been taken for a tagger, so knowing it proves nothing against a file's name. */
function isRivalName({ path, options: { taggers } }: SheetColumns, heading: string): boolean {
  const file = parse(path).name;
  const isNamesake = namesNobody(file) || areRelatedNames(file, heading);
  return taggers.source === undefined && taggers.isKnown(heading) && !isOrdinal(heading) && !isNamesake;
}

/** Whether the heading says that the tagger was shown these labels. */
function isOffered({ options }: SheetColumns, { heading }: Column): boolean {
  const { kinds } = parseName(heading);
  return kinds.has('offer') || (kinds.has('model') && options.kind === 'tagger');
}

function assignSeveral(sheet: SheetColumns, candidates: readonly Candidate[]): void {
  const labelled = candidates.filter(({ heading }) => heading === 'label');
  const main =
    candidates.find(({ column }) => column.given === 'label') ??
    labelled.find(({ column }) => !column.given) ??
    labelled.find(({ column }) => column.given === 'ignore');
  const others = candidates.filter((one) => one !== main);
  for (const one of others) {
    const doubt = findDoubt(sheet, one, others, main);
    if (doubt === null) one.column.use = one.column.given ?? 'votes';
    else sheet.ask(one.column, listUses(one, main), doubt);
  }
  if (!main || others.some(({ column }) => column.use === 'label')) return;
  const voters = others.filter(({ column }) => column.use === 'votes');
  if (voters.length === 0 || isExport(sheet.table.header)) main.column.use = main.column.given ?? 'label';
  else {
    const doubt = say`Beside taggers' columns, it may be worked out from them, or have been filled in beforehand.`;
    sheet.ask(main.column, voters.length > 1 ? ['ignore', 'label'] : ['label', 'ignore'], doubt);
  }
}

/** The likely one first. */
function listUses(candidate: Candidate, main: Candidate | undefined): ColumnUse[] {
  const { heading } = candidate;
  if (heading === 'none') return main ? ['ignore'] : ['ignore', 'label'];
  if (heading === 'label') return ['ignore', 'votes', 'label'];
  return heading === 'name' && followsOthers(candidate) && !candidate.column.isComputed
    ? ['votes', 'ignore']
    : ['ignore', 'votes'];
}

/** Why one of several columns may not be a tagger's. Null if it certainly is. `main` is headed "label", or the like. */
function findDoubt(
  sheet: SheetColumns,
  one: Candidate,
  all: readonly Candidate[],
  main: Candidate | undefined,
): string | null {
  const { column, heading, content } = one;
  const others = all.filter((other) => other !== one);
  if (column.isComputed && others.some((other) => !other.column.isComputed)) return describeComputed();
  if (heading === 'tagger') return null;
  if (heading === 'none') return say`It has labels, but no heading.`;
  if (heading === 'label') return say`Another column has a heading of the same meaning.`;
  if (heading === 'mixed' || heading === 'aside') return DOUBTS.notOwn();
  if (content === 'some') return say`Only some of its cells are labels.`;
  const hasPeer = others.some((other) => other.heading === 'name' || other.heading === 'tagger');
  if (content === 'digits' && !followsOthers(one) && (main ?? mayCount(one, others))) return DOUBTS.numbers();
  if (standsApart(sheet, column, others)) return DOUBTS.list();
  if (heading === 'numbered') {
    const neverAgrees = one.measureAgreement().every(({ rows, share }) => rows > 1 && share === 0);
    return main || hasPeer || neverAgrees ? DOUBTS.list() : null;
  }
  if (main && !hasPeer && !isExport(sheet.table.header)) return DOUBTS.list();
  return content === 'other' && !followsOthers(one) ? say`Its cells are no known labels.` : null;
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

/** Whether an empty column parts this one from the table's other answers, as it does a drop-down's list. */
function standsApart({ all }: SheetColumns, { index }: Column, others: readonly Candidate[]): boolean {
  const gap = all.findLast((column) => column.index < index && !column.heading && column.sample.size === 0);
  return gap !== undefined && others.some(({ column }) => column.index < gap.index);
}

/** Warnings about the columns that may hold answers, and were passed over without a question. */
function listUnread(sheet: SheetColumns, all: readonly Candidate[]): string[] {
  const hasLabels = all.some(
    ({ column, heading }) => heading === 'label' && column.use === 'label' && column.sample.size > 0,
  );
  return all.flatMap(({ column: { column, use, given, isAsked }, heading, content }) => {
    if (use !== 'ignore' || given || isAsked) return [];
    const [name, { file }] = [quoteCell(column), sheet.table];
    if (content === 'words' || (content === 'digits' && (heading === 'name' || heading === 'tagger')))
      return say`The column ${name} of ${file} was passed over, though it seems to hold labels. If it is a tagger's, say that it holds votes.`;
    return heading === 'name' && content === 'other' && !hasLabels
      ? say`The column ${name} of ${file} was passed over: most of its cells are no known labels.`
      : [];
  });
}

function findProblem(sheet: SheetColumns): string | null {
  const byUse = Map.groupBy(sheet.all, ({ use }) => use);
  for (const [use, [first, second]] of byUse)
    if (first && second && use !== 'votes' && use !== 'ignore')
      return say`${quoteCell(first.column)} and ${quoteCell(second.column)} cannot both be the ${use} column`;
  const voters = byUse.get('votes') ?? [];
  // One tab of a workbook may be passed over.
  const isPassedOver = sheet.table.name !== undefined && sheet.all.some(({ given }) => given === 'ignore');
  if (voters.length === 0 && !byUse.has('label') && !isPassedOver)
    return say`there is no label column; call it "label" or "תיוג", or say which it is in the preview, or with --column "HEADING=label"`;
  if (byUse.has('tagger') && voters.length + Number(byUse.has('label')) > 1)
    return say`there is a tagger column and also several label columns; call the one to read "label"`;
  const names = voters.map((column) => foldName(taggerOf(column)));
  const twin = voters.find((_, index) => names.indexOf(names[index] ?? '') < index);
  return twin ? say`two columns are called ${quoteCell(taggerOf(twin))}` : null;
}
