// Which of a sheet's columns hold people's answers.
import { isPointed, isWord } from '../../hebrew/points.ts';
import { say } from '../../i18n/say.ts';
import { foldName, isOrdinal, parseName, splitName } from '../annotations/name-words.ts';
import { parseWholeNumber, quoteCell } from '../cells.ts';
import { askInTurn, type Column, type SheetColumns } from './columns.ts';
import { EXPORT_HEADINGS, extractTagger, isExport, roleOf } from './header.ts';

/** The share of their common rows on which two taggers agree, at the very least. */
const LEAST_AGREEMENT = 0.75;
const LONGEST_NAME = 40;

/**
 * What a heading says of its column. `label`: answers, but not whose. `numbered`: the same with a number, as both
 * taggers' columns and lists of choices have. `tagger`: answers, and whose. `name`: perhaps a tagger's name.
 * `aside`: no one's answers. `mixed`: both an aside and a name, such as "Dana final" or "Jim Page".
 */
type HeadingKind = 'label' | 'numbered' | 'tagger' | 'name' | 'aside' | 'mixed' | 'none';

/** What most of a column's cells are: labels in words, digits, or neither. `some` is a minority of labels in words. */
type Content = 'words' | 'digits' | 'some' | 'other' | 'empty';

interface Candidate {
  column: Column;
  heading: HeadingKind;
  content: Content;
}

/** Gives the columns of answers their uses. Returns why the sheet cannot be read, if it cannot. */
export function assignAnswerColumns(sheet: SheetColumns, isLabel: (cell: string) => boolean): string | null {
  const free = sheet.all
    .filter(
      ({ use, heading }) =>
        ['ignore', 'label', 'votes'].includes(use) && (roleOf(heading) ?? 'label') === 'label',
    )
    .map((column) => ({
      column,
      heading: classifyHeading(sheet, column),
      content: classifyCells(column, isLabel),
    }));
  const ticks = free.find(({ column, content }) => !column.given && isTicked(column, content));
  if (ticks)
    return say`the column ${quoteCell(ticks.column.heading)} seems to tick a reading; write each row's reading in a "label" column`;

  const candidates = listCandidates(sheet, free);
  const filled = candidates.filter(({ content }) => content !== 'empty');
  if (sheet.find('tagger')) assignBesideTagger(sheet, filled.length > 0 ? filled : candidates);
  else if (filled.length === 1 && filled[0]) assignOnlyColumn(sheet, filled[0], candidates);
  else assignSeveral(sheet, filled.length > 0 ? filled : candidates);
  if (!sheet.find('tagger') && sheet.find('label')) askForTaggerColumn(sheet, free);

  if (!isExport(sheet.table.header)) sheet.options.interpretation.warnings.push(...listUnread(sheet, free));
  return findProblem(sheet);
}

function classifyHeading({ options, table }: SheetColumns, { heading }: Column): HeadingKind {
  if (!heading) return 'none';
  if (roleOf(heading) === 'label') return 'label';
  if (isExport(table.header) && EXPORT_HEADINGS.includes(heading)) return 'aside';
  const { kinds, own } = parseName(heading);
  if (kinds.has('model') && options.kind !== 'tagger') return 'tagger';
  if (kinds.has('aside') || kinds.has('offer') || kinds.has('model'))
    return own.length === 0 ? 'aside' : options.taggers.isKnown(heading) ? 'tagger' : 'mixed';
  if (own.length === 0) return kinds.has('answer') ? 'label' : 'aside';
  if (kinds.has('tagger') || options.taggers.isKnown(heading)) return 'tagger';
  if (heading.includes('?')) return 'label';
  const tagger = extractTagger(heading);
  if (tagger === null) return 'name';
  return own.every(isOrdinal) && splitName(heading).at(-1) === own[0] && !heading.includes('_')
    ? 'numbered'
    : 'tagger';
}

function classifyCells({ sample }: Column, isLabel: (cell: string) => boolean): Content {
  if (sample.size === 0) return 'empty';
  const labels = [...sample.values()].filter(isLabel);
  const inWords = labels.filter((cell) => parseWholeNumber(cell) === null);
  if (labels.length >= sample.size / 2) return inWords.length > 0 ? 'words' : 'digits';
  return inWords.some((cell) => isPointed(cell) && isWord(cell)) ? 'some' : 'other';
}

/** A tick under each reading would pass for the digit 1. */
function isTicked({ heading, sample }: Column, content: Content): boolean {
  const isTick = (cell: string) => (parseWholeNumber(cell) ?? Infinity) <= 1;
  return content === 'digits' && isWord(heading) && isPointed(heading) && sample.values().every(isTick);
}

/** The columns that may hold answers, or will once they are filled in. */
function listCandidates(sheet: SheetColumns, free: readonly Candidate[]): Candidate[] {
  const likely = free.filter(({ column, heading, content }) => {
    if (column.given === 'label' || column.given === 'votes') return true;
    if (heading === 'aside') return false;
    // A first column with no heading is the row number that pandas and R write.
    if (heading === 'none') return content === 'words' || (content === 'digits' && column.index > 0);
    if (heading === 'mixed')
      return content === 'words' || (content === 'digits' && agrees(sheet, column, free));
    return heading !== 'name' || content !== 'other';
  });
  if (likely.some(({ heading, content }) => content !== 'empty' || heading !== 'name')) return likely;
  // A sheet's only answers are read whatever their heading, and also where none is a known label yet.
  const labels = free.filter(({ content }) => content === 'words');
  const unknown = free.filter(({ heading, content }) => heading === 'name' && content === 'other');
  return [...likely, ...(labels.length > 0 && likely.length === 0 ? labels : unknown)];
}

function assignOnlyColumn(sheet: SheetColumns, only: Candidate, candidates: readonly Candidate[]): void {
  const { column, heading } = only;
  const { taggers } = sheet.options;
  const blank = candidates.filter((other) => other !== only);
  const isBesideLabel = blank.some((other) => other.heading === 'label');
  if (isOffered(sheet, column) || (blank.length > 0 && (heading === 'mixed' || heading === 'none')))
    sheet.ask(column, ['ignore', 'label'], say`It may not hold a person's own answers.`);
  else if (!column.given) {
    // A shared template has the same heading in everyone's copy, so the file's name is the better clue.
    const isNamed =
      heading === 'tagger' ||
      (heading !== 'label' && blank.length > 0 && !isBesideLabel) ||
      (heading === 'name' && sheet.isAnonymous);
    column.use = isNamed && taggers.source === undefined ? 'votes' : 'label';
  }
  // An empty column is the sheet's label column if the only filled one is passed over.
  if (column.use === 'ignore' && blank[0] && !blank[0].column.given) blank[0].column.use = 'label';
}

function isOffered({ options }: SheetColumns, { heading }: Column): boolean {
  const { kinds } = parseName(heading);
  return kinds.has('offer') || (kinds.has('model') && options.kind === 'tagger');
}

/** Each row names its tagger, so only one column can hold the answers. */
function assignBesideTagger(sheet: SheetColumns, candidates: readonly Candidate[]): void {
  const labelled = candidates.filter(({ heading }) => heading === 'label');
  const best = dropUnknown(labelled.length > 0 ? labelled : candidates).map(({ column }) => column);
  const [only, rival] = best;
  if (!only || sheet.find('votes')) return;
  if ((rival && only.sample.size > 0) || isOffered(sheet, only))
    askInTurn(sheet, 'label', best, say`Each row names its tagger, so one column must hold the answers.`);
  else if (!only.given && !sheet.find('label')) only.use = 'label';
}

/** Beside a column of known labels, a heading such as "tag" or "pointed" over other things is no rival. */
function dropUnknown(candidates: readonly Candidate[]): readonly Candidate[] {
  const isPlain = ({ column }: Candidate) => foldName(column.heading) === 'label';
  const kept = candidates.filter(
    (one) => one.heading !== 'label' || one.content !== 'other' || isPlain(one) || one.column.given,
  );
  return kept.some(({ heading }) => heading === 'label') ? kept : candidates;
}

function assignSeveral(sheet: SheetColumns, all: readonly Candidate[]): void {
  const candidates = dropUnknown(all);
  const labelled = candidates.filter(({ heading, column }) =>
    column.given ? column.use === 'label' : heading === 'label',
  );
  const main = labelled.find(({ column }) => column.given) ?? labelled[0];
  const others = candidates.filter((one) => one !== main);
  for (const one of others) {
    const { column, heading, content } = one;
    const doubt = content === 'empty' ? null : findDoubt(sheet, one, candidates, main);
    if (doubt === null) column.use = column.given ?? (heading === 'label' ? 'ignore' : 'votes');
    else {
      const isLikely = heading !== 'mixed' && heading !== 'label' && agrees(sheet, column, candidates);
      const uses = heading === 'none' ? ([] as const) : (['votes'] as const);
      const asLabel = heading === 'label' || (heading === 'none' && !main) ? (['label'] as const) : [];
      sheet.ask(column, isLikely ? [...uses, 'ignore', ...asLabel] : ['ignore', ...uses, ...asLabel], doubt);
    }
  }
  if (!main || others.some(({ column }) => column.use === 'label')) return;
  const voters = others.filter(({ column }) => column.use === 'votes' && column.sample.size > 0);
  if (voters.length === 0 || isExport(sheet.table.header)) main.column.use = main.column.given ?? 'label';
  else
    sheet.ask(
      main.column,
      voters.length > 1 ? ['ignore', 'label'] : ['label', 'ignore'],
      say`Beside taggers' columns, it may be worked out from them, or have been filled in beforehand.`,
    );
}

/** Why a column among several may not be a tagger's. Null if it certainly is. */
function findDoubt(
  sheet: SheetColumns,
  one: Candidate,
  candidates: readonly Candidate[],
  main: Candidate | undefined,
): string | null {
  const { column, heading, content } = one;
  if (heading === 'tagger') return null;
  if (heading === 'none') return say`It has labels, but no heading.`;
  if (heading === 'label') return say`Another column has a heading of the same meaning.`;
  if (heading === 'mixed' || heading === 'aside') return say`It may not hold a person's own answers.`;
  if (content === 'some') return say`Only some of its cells are labels.`;
  const others = candidates.filter((other) => other !== one);
  const named = candidates.filter((other) => other.heading === 'name' || other.heading === 'tagger');
  const isList =
    standsApart(sheet, column, others) ||
    (heading === 'numbered' && (named.length > 0 || main !== undefined));
  if (isList || (main && named.length < 2))
    return say`It may be a list of the choices, or a model's answers.`;
  if (agrees(sheet, column, others)) return null;
  if (heading === 'numbered' && column.sample.size > 1)
    return say`It may be a list of the choices, or a model's answers.`;
  if (content === 'other') return say`Its cells are no known labels.`;
  const digits = new Set(column.sample.values().map(parseWholeNumber));
  const mayCount =
    others.some((other) => other.content === 'words') ||
    digits.has(0) ||
    (digits.size === 1 && column.sample.size > 3);
  return content === 'digits' && mayCount && column.sample.size > 1
    ? say`Its numbers may be readings, but also a confidence, a round or a yes and no.`
    : null;
}

/** Whether an empty column parts this one from the table's other answers, as it does a drop-down's list. */
function standsApart({ all }: SheetColumns, { index }: Column, others: readonly Candidate[]): boolean {
  const gap = all.findLast((column) => column.index < index && !column.heading && column.sample.size === 0);
  return gap !== undefined && others.some(({ column }) => column.index < gap.index);
}

/** Whether the column agrees with another as one tagger does with the next. A constant can only seem to. */
function agrees({ options }: SheetColumns, column: Column, others: readonly Candidate[]): boolean {
  const analyses = [...options.inventory.values()].flat();
  const digits = Map.groupBy(analyses, ({ pointed }) => pointed);
  const hasDigit = (form: string, cell: string) =>
    digits.get(form)?.some(({ digit }) => digit === parseWholeNumber(cell)) ?? false;
  const isConstant = new Set(column.sample.values()).size === 1;
  return others.some(({ column: other, heading }) => {
    if (other === column || heading === 'aside') return false;
    const pairs = [...column.sample].flatMap(([line, ours]) => {
      const theirs = other.sample.get(line);
      return theirs === undefined
        ? []
        : [ours === theirs || hasDigit(theirs, ours) || hasDigit(ours, theirs)];
    });
    return (
      pairs.length > 0 && pairs.filter(Boolean).length >= pairs.length * (isConstant ? 1 : LEAST_AGREEMENT)
    );
  });
}

/** Rows that repeat a sentence, and differ in a column of short texts, may be several people's. */
function askForTaggerColumn(sheet: SheetColumns, free: readonly Candidate[]): void {
  const places = (['sentence', 'word', 'start', 'end'] as const).flatMap((use) => sheet.find(use) ?? []);
  const lines = sheet.find('label')?.sample.keys() ?? [];
  const placeOf = (line: number) => places.map(({ sample }) => sample.get(line) ?? line).join('\t');
  const repeats = [...Map.groupBy(lines, placeOf).values()].filter(({ length }) => length > 1);
  const mayName = ({ column: { use, sample }, heading, content }: Candidate) =>
    (use === 'ignore' || sheet.find('tagger')?.sample === sample) &&
    heading === 'name' &&
    content === 'other' &&
    sample.values().every(({ length }) => length <= LONGEST_NAME) &&
    repeats.some((same) => new Set(same.flatMap((line) => sample.get(line) ?? [])).size > 1);
  const columns = free.filter(mayName).map(({ column }) => column);
  askInTurn(sheet, 'tagger', columns, say`It differs between rows that have the same sentence.`);
}

/** Warnings about the columns that may hold answers, and were passed over without a question. */
function listUnread(sheet: SheetColumns, free: readonly Candidate[]): string[] {
  const hasLabels = free.some(
    ({ column, heading }) => heading === 'label' && column.use === 'label' && column.sample.size > 0,
  );
  return free.flatMap(({ column: { column, use, given, isAsked }, heading, content }) => {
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
  if (voters.length === 0 && !byUse.has('label'))
    return say`there is no label column; call it "label" or "תיוג", or say which it is in the preview, or with --column "HEADING=label"`;
  if (byUse.has('tagger') && voters.length + Number(byUse.has('label')) > 1)
    return say`there is a tagger column and also several label columns; call the one to read "label"`;
  const [, twin] =
    [...Map.groupBy(voters, (column) => foldName(taggerOf(column))).values()].find(
      ({ length }) => length > 1,
    ) ?? [];
  return twin ? say`two columns are called ${quoteCell(taggerOf(twin))}` : null;
}

/** The tagger of a `votes` column. Empty if it has no heading. */
export const taggerOf = ({ heading }: Column): string => extractTagger(heading) ?? heading;
