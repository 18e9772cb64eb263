// Which of a sheet's columns hold people's answers.
import { isPointed, isWord } from '../../hebrew/points.ts';
import { say } from '../../i18n/say.ts';
import { stemOf } from '../annotations/file-names.ts';
import type { ColumnUse } from '../annotations/interpretation.ts';
import {
  areRelatedNames,
  foldName,
  isNumberedTagger,
  namesNobody,
  parseName,
} from '../annotations/name-words.ts';
import { parseWholeNumber, quoteCell } from '../cells.ts';
import { DOUBTS, findDoubt } from './answer-doubts.ts';
import { classifyColumns, followsOthers, selectCandidates, type Candidate } from './candidates.ts';
import { isForOneColumn, type Column, type SheetColumns } from './columns.ts';
import { extractTagger, isExport, roleOf } from './header.ts';
import { askForTaggerColumn, assignTime } from './roles.ts';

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
  const [only, rival] = filled;
  const unused = all.filter((one) => !candidates.includes(one));
  if (only && !rival) askForTaggerColumn(sheet, unused, only.column);
  if (sheet.find('tagger')) assignBesideTagger(sheet, only ? filled : blank.slice(0, 1));
  else if (rival) assignSeveral(sheet, filled, blank);
  else if (only) assignOnlyColumn(sheet, only, { blank, unused });
  // A sheet that no one has filled in still brings its sentences.
  if (blank[0] && !sheet.find('votes')) sheet.assign(blank[0].column, 'label');
  assignTime(sheet);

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

/** Each row names its tagger, so only one column can hold the answers. */
function assignBesideTagger(sheet: SheetColumns, candidates: readonly Candidate[]): void {
  const labelled = candidates.filter(({ heading }) => heading === 'label');
  const columns = (labelled.length > 0 ? labelled : candidates).map(({ column }) => column);
  const [only, rival] = columns;
  if (!only || sheet.find('votes')) return;
  if (rival || isOffered(sheet, only))
    sheet.askInTurn('label', columns, say`Each row names its tagger, so one column must hold the answers.`);
  else sheet.assign(only, 'label');
}

function assignOnlyColumn(
  sheet: SheetColumns,
  { column, heading, content }: Candidate,
  { blank, unused }: Record<'blank' | 'unused', readonly Candidate[]>,
): void {
  if (blank.length > 0 && ['aside', 'mixed', 'none'].includes(heading))
    sheet.ask(column, ['ignore', 'label'], DOUBTS.notOwn());
  else if (heading === 'name' && blank.some((other) => other.heading === 'label'))
    sheet.ask(column, ['ignore', 'label', 'votes'], DOUBTS.list());
  else if (
    content === 'digits' &&
    !roleOf(column.heading) &&
    unused.some((other) => other.content === 'words' && !other.column.given)
  )
    sheet.ask(column, ['ignore', 'label'], DOUBTS.numbers());
  else if (isOffered(sheet, column)) sheet.ask(column, ['label', 'ignore'], DOUBTS.notOwn());
  else if (mayBeExport(sheet))
    sheet.ask(
      column,
      sheet.options.inventory.size > 0 ? ['ignore', 'label'] : ['label', 'ignore'],
      say`The sheet looks like Magiah's own export, whose labels are no one's votes.`,
    );
  else if (heading === 'label' || heading === 'none' || sheet.options.taggers.source !== undefined)
    sheet.assign(column, 'label');
  else {
    const wasPeer = (other: Candidate) =>
      other.column.given && other.content === 'words' && other.heading !== 'aside';
    assignByHeadingOrFile(sheet, column, blank.length > 0 || unused.some(wasPeer));
  }
}

/** Whether the sheet may be Magiah's export, less the columns that would show it. */
function mayBeExport({ all: [first], shape, table, options }: SheetColumns): boolean {
  const hasOwnIds =
    shape.startsWith('id\thomograph\tsentence\tlabel') && /^[\da-f]{16}$/.test(first?.examples[0] ?? '');
  return (
    hasOwnIds && !isExport(table.header) && options.kind === 'tagger' && options.taggers.source === undefined
  );
}

/** Every copy of a template has the same heading, so a file's name that may be a person's is the better clue. */
function assignByHeadingOrFile(sheet: SheetColumns, column: Column, hasPeers: boolean): void {
  const [name, file] = [taggerOf(column), stemOf(sheet.path)];
  const isName =
    !namesNobody(name) &&
    (hasPeers || /label_|_label/i.test(column.heading) || sheet.options.taggers.isKnown(name));
  if (isNumberedTagger(name) || (isName && (namesNobody(file) || areRelatedNames(file, name))))
    sheet.assign(column, 'votes');
  else if (isName)
    sheet.ask(
      column,
      parseName(name).kinds.has('answer') ? ['label', 'votes'] : ['votes', 'label'],
      say`Its heading may be a tagger's name, but so may the file's.`,
    );
  else sheet.assign(column, 'label');
  if (!namesNobody(name) && !column.given && !column.isAsked) sheet.possibleName = name;
}

/** Whether the heading says that the tagger was shown these labels. */
function isOffered({ options }: SheetColumns, { heading }: Column): boolean {
  const { kinds } = parseName(heading);
  return kinds.has('offer') || (kinds.has('model') && options.kind === 'tagger');
}

function assignSeveral(sheet: SheetColumns, filled: readonly Candidate[], blank: readonly Candidate[]): void {
  const main =
    filled.find(({ column }) => column.given === 'label') ??
    [...filled, ...blank].find(({ column, heading }) => heading === 'label' && !column.given);
  const peers = filled.filter((one) => one !== main);
  for (const one of peers.filter(({ column }) => !column.given)) {
    const doubt = findDoubt(sheet, one, { others: peers.filter((other) => other !== one), main });
    if (doubt === null) one.column.use = 'votes';
    else sheet.ask(one.column, listUses(one, main), doubt);
  }
  if (!main || main.content === 'empty' || sheet.find('label')) return;
  const voters = peers.filter(({ column }) => column.use === 'votes');
  if (voters.length === 0 || isExport(sheet.table.header)) sheet.assign(main.column, 'label');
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
  const mayFollow = followsOthers(candidate) || candidate.content === 'other';
  return heading === 'name' && mayFollow && !candidate.column.isComputed
    ? ['votes', 'ignore']
    : ['ignore', 'votes'];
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
    if (first && second && isForOneColumn(use))
      return say`${quoteCell(first.column)} and ${quoteCell(second.column)} cannot both be the ${use} column`;
  const voters = byUse.get('votes') ?? [];
  // A sheet whose answers are passed over still brings its sentences.
  const isPassedOver = sheet.all.some(({ use, given, isAsked }) => use === 'ignore' && (given ?? isAsked));
  if (voters.length === 0 && !byUse.has('label') && !isPassedOver)
    return say`there is no label column; call it "label" or "תיוג", or say which it is in the preview, or with --column "HEADING=label"`;
  if (byUse.has('tagger') && voters.length + Number(byUse.has('label')) > 1)
    return say`there is a tagger column and also several label columns; call the one to read "label"`;
  const names = voters.map((column) => foldName(taggerOf(column)));
  const twin = voters.find((_, index) => names.indexOf(names[index] ?? '') < index);
  return twin ? say`two columns are called ${quoteCell(taggerOf(twin))}` : null;
}
