// The columns that say which sentence and word a row is about, and who answered when.
import { TARGET_MARK } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { stemOf } from '../annotations/file-names.ts';
import { isAddress, parseName } from '../annotations/name-words.ts';
import type { Candidate } from './candidates.ts';
import type { Column, SheetColumns } from './columns.ts';
import { hasTargetMark, isPlainName, roleOf } from './header.ts';

const LONGEST_NAME = 40;

const describeSynonym = (): string => say`Another column has a heading of the same meaning.`;
const hasMarks = ({ sample }: Column): boolean => sample.values().some((cell) => cell.includes(TARGET_MARK));
const hasAddresses = ({ sample }: Column): boolean => sample.size > 0 && sample.values().every(isAddress);

/** Goes by the headings, and by the cells where they show it beyond doubt. */
export function assignRoles(sheet: SheetColumns): void {
  for (const role of ['sentence', 'word', 'start', 'end'] as const) {
    const candidates = selectByHeading(sheet, role);
    const [only, rival] = candidates;
    if (rival) sheet.askInTurn(role, candidates, describeSynonym());
    else if (only) sheet.assign(only, role);
  }
  if (!hasTargetMark(sheet.table.header) && !sheet.all.some(({ heading }) => roleOf(heading) === 'sentence'))
    sheet.askInTurn('sentence', sheet.all.filter(hasMarks), say`No heading names the sentences.`);
  assignTagger(sheet);
}

function selectByHeading(sheet: SheetColumns, role: ReturnType<typeof roleOf>): Column[] {
  const named = sheet.all.filter(({ heading, given }) => roleOf(heading) === role && !given);
  const filled = named.filter(({ sample }) => sample.size > 0);
  const plain = filled.filter(({ heading }) => isPlainName(heading));
  const marked = filled.filter((column) => role === 'sentence' && hasMarks(column));
  return [plain, marked, filled, named.slice(0, 1)].find(({ length }) => length > 0) ?? [];
}

/** A form may have both names and addresses. Either will do, if they tell the same people apart. */
function assignTagger(sheet: SheetColumns): void {
  const named = selectByHeading(sheet, 'tagger').filter((column) => !hasAddresses(column));
  const addresses = sheet.all.filter((column) => !column.given && hasAddresses(column));
  const [first, ...others] = [
    ...named.filter(({ sample }) => sample.size > 0 || addresses.length === 0),
    ...addresses,
  ];
  if (!first) return;
  const isRival = (other: Column) =>
    tellsMoreApart(other, first) || (named.includes(other) && tellsMoreApart(first, other));
  if (others.some(isRival)) sheet.askInTurn('tagger', [...addresses, ...named], describeSynonym());
  else sheet.assign(first, 'tagger');
}

/** Whether `a` differs between some rows that are equal in `b`. */
function tellsMoreApart(a: Column, b: Column): boolean {
  const groups = Map.groupBy(a.sample, ([line]) => b.sample.get(line)?.toLowerCase());
  return groups
    .entries()
    .some(([key, rows]) => key && new Set(rows.map(([, cell]) => cell.toLowerCase())).size > 1);
}

/** Rows that repeat a sentence, and differ in a column of short texts, may be several people's. */
export function askForTaggerColumn(sheet: SheetColumns, unused: readonly Candidate[], answers: Column): void {
  const places = (['sentence', 'word', 'start', 'end'] as const).flatMap((use) => sheet.find(use) ?? []);
  const placeOf = (line: number) => places.map(({ sample }) => sample.get(line) ?? line).join('\t');
  const repeats = [...Map.groupBy(answers.sample.keys(), placeOf).values()].filter(
    ({ length }) => length > 1,
  );
  const mayName = ({ column: { sample, heading: text }, heading }: Candidate) =>
    (heading !== 'aside' || parseName(text).kinds.has('tagger')) &&
    heading !== 'none' &&
    sample.values().every(({ length }) => length <= LONGEST_NAME) &&
    repeats.some((same) => new Set(same.flatMap((line) => sample.get(line) ?? [])).size > 1);
  const columns = unused.filter(mayName).map(({ column }) => column);
  sheet.askInTurn('tagger', columns, say`It differs between rows that have the same sentence.`);
}

/** Times choose between two answers, so it must be certain that both are one person's. A form's responses may not be. */
export function assignTime(sheet: SheetColumns): void {
  const { own, kinds } = parseName(stemOf(sheet.path));
  const hasTagger =
    sheet.find('tagger') ??
    sheet.find('votes') ??
    sheet.options.taggers.source ??
    (own.length > 0 && !kinds.has('answer'));
  const times = sheet.all.filter(({ heading }) => roleOf(heading) === 'time');
  const time = times.findLast(({ heading }) => !/created/i.test(heading)) ?? times[0];
  if (time && hasTagger) sheet.assign(time, 'time');
}
