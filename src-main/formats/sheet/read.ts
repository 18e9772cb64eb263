import { parse } from 'node:path';
import type { Inventory, Source } from '../../concepts.ts';
import { InputError } from '../../errors.ts';
import { contextOf, formatMarked } from '../../hebrew/sentence.ts';
import { say } from '../../wording/say.ts';
import { memoized } from '../memoized.ts';
import type { Ballot, PortableAnswer } from '../ballot.ts';
import { findColumns } from './columns.ts';
import { readCsv } from './csv.ts';
import { labelTest, type LabelUse, readLabels } from './labels.ts';
import { atLine, quoted, type Row, RowProblem, type Table, tidy } from './table.ts';
import { findTarget, homographIn } from './target.ts';

export interface SheetOptions {
  inventory: Inventory;
  /** Whose answers these are, where the sheet does not say. The default is the file's name. */
  tagger?: string;
}

/** A filled label cell, not yet understood. */
interface Entry {
  ballot: Ballot;
  line: number;
  tagger: string;
  label: string;
}

/** One ballot for each sentence of a CSV or TSV sheet, in the order of first appearance. */
export function readSheet(path: string, options: SheetOptions): Ballot[] {
  return ballotsOf(readCsv(path), options);
}

function ballotsOf(table: Table, { inventory, tagger: givenTagger }: SheetOptions): Ballot[] {
  const { file, header } = table;
  const isHeader = ({ cells }: Row) =>
    header.cells.every((cell, index) => cell === cells[index] || tidy(cell) === tidy(cells[index]));
  // Sheets that were joined end to end repeat their header.
  const rows = table.rows.filter((row) => !isHeader(row));
  const columns = findColumns({ ...table, rows }, memoized(labelTest([...inventory.values()].flat())));
  const defaultTagger = givenTagger ?? (columns.tagger < 0 ? tidy(parse(file).name) : '');
  const homographOf = memoized((word) => homographIn(inventory, word));
  const tidied = memoized(tidy);
  const ballots = new Map<string, Ballot>();
  const entries: Entry[] = [];

  function readRow({ line, cells }: Row): void {
    const cell = (index: number) => tidied(cells[index] ?? '');
    if (cells.slice(header.cells.length).some(tidy)) {
      throw new RowProblem(
        say`the row has more cells than the header; a cell that holds the separator needs quotation marks around it`,
      );
    }
    const answered = columns.labels.filter(({ index }) => cell(index));
    const text = cells[columns.sentence] ?? '';
    if (!/[\p{L}\p{N}‡]/u.test(text)) {
      if (answered.length > 0) throw new RowProblem(say`the row has a label but no sentence`);
      return;
    }
    const { homograph, sentence } = findTarget(
      { text, word: cell(columns.word), start: cell(columns.start), end: cell(columns.end) },
      homographOf,
    );
    const key = formatMarked(contextOf(sentence, homograph));
    const ballot = ballots.get(key) ?? { homograph, sentence, votes: [] };
    ballots.set(key, ballot);
    for (const column of answered) {
      const tagger = cell(columns.tagger) || (columns.tagger < 0 && column.tagger) || defaultTagger;
      if (!tagger) throw new RowProblem(say`the row has a label but no tagger`);
      entries.push({ ballot, line, tagger, label: cell(column.index) });
    }
  }

  for (const row of rows) atLine(file, row.line, () => readRow(row));
  if (ballots.size === 0)
    throw new InputError(file, header.line, say`there are no sentences under the header`);
  castVotes(file, entries, meaningsOf(file, entries, inventory, columns.reviewed >= 0));
  return [...ballots.values()];
}

/** By homograph, then by label. */
type Meanings = Map<string, Map<string, PortableAnswer>>;

function meaningsOf(file: string, entries: Entry[], inventory: Inventory, isExport: boolean): Meanings {
  const meanings: Meanings = new Map();
  for (const [homograph, group] of Map.groupBy(entries, ({ ballot }) => ballot.homograph)) {
    const uses = new Map<string, LabelUse>();
    for (const { label, line, tagger } of group) {
      const use = uses.get(label) ?? { line, taggers: new Set() };
      use.taggers.add(tagger);
      uses.set(label, use);
    }
    const analyses = inventory.get(homograph) ?? [];
    meanings.set(homograph, readLabels(uses, { file, homograph, analyses, isExport }));
  }
  return meanings;
}

function castVotes(file: string, entries: Entry[], meanings: Meanings): void {
  const sourceOf = memoized((name): Source => ({ name, kind: 'tagger' }));
  const spelled = (answer: PortableAnswer) => (typeof answer === 'string' ? answer : answer.pointed);
  for (const { ballot, line, tagger, label } of entries) {
    const answer = meanings.get(ballot.homograph)?.get(label);
    if (!answer) throw new Error(`The label ${label} was not read`);
    const source = sourceOf(tagger);
    const earlier = ballot.votes.find((vote) => vote.source === source);
    if (!earlier) ballot.votes.push({ source, answer });
    else if (spelled(earlier.answer) !== spelled(answer)) {
      const first = entries.find((entry) => entry.ballot === ballot && entry.tagger === tagger);
      const cause = say`${quoted(tagger)} answers ${spelled(answer)} here, but ${spelled(earlier.answer)} for the same sentence on line ${first?.line ?? line}`;
      throw new InputError(file, line, cause);
    }
  }
}
