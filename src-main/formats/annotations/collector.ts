// Collects every reader's rows, resolves their labels together, and merges the rows of each sentence.
import type { Inventory, Source } from '../../concepts/index.ts';
import { foldContext, toContext, type Sentence } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { InputError } from '../../util/errors.ts';
import { estimateBytes, mapGroups, Spool } from '../../util/spool.ts';
import { quoteCell, RowError } from '../cells.ts';
import { checkLimit } from '../limits.ts';
import type { AnnotatedSentence, AnnotatedSentences } from './annotated-sentence.ts';
import type { Interpretation, ImportOverrides } from './interpretation.ts';
import { resolveLabels, formatMeaning, type LabelStyle } from './label-meanings.ts';
import type { Questions } from './questions.ts';

/** How many rows are read between two chances to cancel. */
export const ROWS_PER_STEP = 10_000;

/** What the corpus makes of a file's words and sentences. */
export interface CorpusLookup {
  /** The corpus's spelling of the homograph. Of twin homographs, the one that holds the sentence. */
  findHomograph: (homograph: string, sentence: Sentence) => string;
  findKey: (homograph: string, sentence: Sentence) => number | undefined;
}

export interface ReadOptions {
  inventory: Inventory;
  lookup?: CorpusLookup;
  /** The tagger, where the file names none. The default is the file's name. */
  tagger?: string | undefined;
  overrides: ImportOverrides;
  interpretation: Interpretation;
  questions: Questions;
  /** Called every `ROWS_PER_STEP` rows. Throws to cancel. */
  step?: () => void;
}

/** One row or task. Its labels are normalized, but not yet resolved to analyses. */
export interface AnnotatedRow extends Omit<AnnotatedSentence, 'votes'> {
  line: number;
  /** Of one tagger's answers to a sentence, the one with the latest `time`, in milliseconds, counts. */
  answers: { source: Source; label: string; time?: number | undefined }[];
}

type PortableVote = AnnotatedSentence['votes'][number];

/** One source's use of one label in one file. Rows share a slot, whose vote is set once the label is resolved. */
interface VoteSlot {
  file: string;
  vote: PortableVote | null;
}

interface LabelTally {
  file: string;
  line: number;
  count: number;
  taggers: Set<string>;
  /** Each source's index in the slots. */
  slots: Map<Source, number>;
}

/** A row that waits for its labels to be resolved. A tuple, since a large file's rows are spooled to the disk. */
type RawRow = [
  line: number,
  before: string,
  target: string,
  after: string,
  slots: number[],
  decisions: AnnotatedSentence['decisions'],
];

export class AnnotationCollector {
  readonly #options: ReadOptions;
  readonly #style: LabelStyle;
  readonly #rawRows = new Spool<RawRow>();
  readonly #slots: VoteSlot[] = [];
  /** By homograph, then by label. */
  readonly #tallies = new Map<string, Map<string, LabelTally>>();

  constructor(options: ReadOptions, style: LabelStyle) {
    this.#options = options;
    this.#style = style;
  }

  /** Sources are compared by identity, so a reader must create each one once. */
  add(file: string, annotatedRows: Iterable<AnnotatedRow>): void {
    let rowCount = 0;
    for (const { line, homograph: spelling, sentence, answers, decisions } of annotatedRows) {
      const homograph = this.#options.lookup?.findHomograph(spelling, sentence) ?? spelling;
      if (++rowCount % ROWS_PER_STEP === 0) this.#options.step?.();
      const slots = answers.map(({ source, label }) => {
        const tally = this.#getTally(homograph, label, file, line);
        let slot = tally.slots.get(source);
        if (slot === undefined) {
          tally.slots.set(source, (slot = this.#slots.push({ file, vote: null }) - 1));
          tally.taggers.add(source.name);
        }
        tally.count++;
        return slot;
      });
      const { before, target, after } = sentence;
      const rawRow: RawRow = [line, before, target, after, slots, decisions];
      checkLimit('homographLines', this.#rawRows.add(homograph, rawRow, estimateBytes(sentence)), file, line);
    }
  }

  finish(): AnnotatedSentences {
    const [problem] = [...this.#tallies].flatMap((entry) => this.#resolveLabels(...entry));
    if (problem) throw problem;
    return mapGroups(this.#rawRows.drain(), (rows, homograph) => this.#groupBySentence(homograph, rows));
  }

  #groupBySentence(homograph: string, rawRows: readonly RawRow[]): AnnotatedSentence[] {
    const toSentence = ([, before, target, after]: RawRow): Sentence => ({ before, target, after });
    const bySentence = Map.groupBy(rawRows, (rawRow) =>
      foldContext(toContext(toSentence(rawRow), homograph)),
    );
    // A corpus from before format 5 may hold two variants of a sentence, each with its own votes.
    const splitTwins = (rows: RawRow[]): RawRow[][] =>
      rows.every(([, before, , after]) => before === rows[0]?.[1] && after === rows[0][3])
        ? [rows]
        : [...Map.groupBy(rows, (row) => this.#options.lookup?.findKey(homograph, toSentence(row))).values()];
    return [...bySentence.values()].flatMap(splitTwins).map((sameSentence) => ({
      homograph,
      sentence: toSentence(sameSentence[0] as RawRow),
      votes: this.#collectVotes(sameSentence),
      decisions: sameSentence.findLast(([, , , , , decisions]) => decisions)?.[5],
    }));
  }

  #collectVotes(rawRows: readonly RawRow[]): PortableVote[] {
    const votes = new Map<string, { vote: PortableVote; line: number }>();
    for (const [line, , , , slots] of rawRows) {
      for (const slot of slots) {
        const { file, vote } = this.#slots[slot] as VoteSlot;
        if (!vote) continue;
        const earlier = votes.get(vote.source.name);
        // In a tool's export the later answer is a correction. The rows of a sheet have no such order.
        if (!earlier || this.#style === 'tool') votes.set(vote.source.name, { vote, line });
        else if (formatMeaning(earlier.vote.answer) !== formatMeaning(vote.answer)) {
          const cause = say`${quoteCell(vote.source.name)} answers ${formatMeaning(vote.answer)} here, but ${formatMeaning(earlier.vote.answer)} for the same sentence on line ${earlier.line}`;
          throw new InputError(file, line, cause);
        }
      }
    }
    return Array.from(votes.values(), ({ vote }) => vote);
  }

  #getTally(homograph: string, label: string, file: string, line: number): LabelTally {
    let tallies = this.#tallies.get(homograph);
    if (!tallies) this.#tallies.set(homograph, (tallies = new Map<string, LabelTally>()));
    let tally = tallies.get(label);
    if (!tally) tallies.set(label, (tally = { file, line, count: 0, taggers: new Set(), slots: new Map() }));
    checkLimit('labels', tallies.size, file, line);
    return tally;
  }

  /** Fills the homograph's vote slots, records every label in the interpretation, and returns the errors. */
  #resolveLabels(homograph: string, tallies: ReadonlyMap<string, LabelTally>): InputError[] {
    const { inventory, overrides, interpretation } = this.#options;
    const known = inventory.get(homograph) ?? [];
    const context = { homograph, known, style: this.#style, overrides: overrides.labels ?? [] };
    const { meanings, analyses } = resolveLabels(tallies, context);
    return [...tallies].flatMap(([label, { file, line, count, slots }]) => {
      const meaning = meanings.get(label) ?? 'ignore';
      const entry = { homograph, label, count, analyses };
      if (meaning instanceof RowError) {
        interpretation.labels.push({ ...entry, meaning: null, isNew: false, problem: meaning.message });
        return [new InputError(file, line, meaning.message)];
      }
      const isNew = typeof meaning !== 'string' && !known.some(({ pointed }) => pointed === meaning.pointed);
      interpretation.labels.push({ ...entry, meaning: formatMeaning(meaning), isNew, problem: null });
      if (meaning !== 'ignore')
        for (const [source, slot] of slots)
          this.#slots[slot] = { ...(this.#slots[slot] as VoteSlot), vote: { source, answer: meaning } };
      return [];
    });
  }
}
