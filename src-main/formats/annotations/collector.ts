// Collects every reader's rows, resolves their labels together, and merges the rows of each sentence.
import {
  EXPORTED_LABELS,
  type Inventory,
  type KnownAnalysis,
  type Source,
  type SourceKind,
} from '../../concepts/index.ts';
import { foldContext, toContext, type Sentence } from '../../hebrew/sentence.ts';
import { InputError } from '../../util/errors.ts';
import { estimateBytes, mapGroups, Spool } from '../../util/spool.ts';
import { RowError, withLineNumber } from '../cells.ts';
import { NO_ADDRESS, type WordAddress, type WordReference } from '../documents/place-columns.ts';
import { checkLimit } from '../limits.ts';
import type { AnnotatedSentence, AnnotatedSentences, PortableVote } from './annotated-sentence.ts';
import type { AnswerFile } from './file-names.ts';
import type { Interpretation, ImportOverrides } from './interpretation.ts';
import { formatMeaning, type LabelStyle } from './label-meanings.ts';
import { resolveLabelsByAsking } from './label-questions.ts';
import type { Questions } from './questions.ts';
import { chooseAnswer, toDispute, type AnswerContext, type TimedVote } from './several-answers.ts';
import type { TaggerNames } from './tagger-names.ts';

/** How many rows are read between two chances to cancel. */
export const ROWS_PER_STEP = 10_000;

/** What the corpus makes of a file's words and sentences. */
export interface CorpusLookup {
  /** The corpus's spelling of the homograph. Of twin homographs, the one that holds the sentence. */
  findHomograph: (homograph: string, sentence: Sentence) => string;
  findKey: (homograph: string, sentence: Sentence) => number | undefined;
}

/** What a corpus of documents makes of a file's rows and labels. */
export interface WordLookup {
  /** The words that the row votes on. Throws a `RowError` if there is none, or if it cannot tell which. */
  find: (reference: WordReference) => { key: number; homograph: string; sentence: Sentence }[];
  listAnalyses: (homograph: string) => readonly KnownAnalysis[];
  nameAnalysis: (label: string, homograph: string) => string | RowError;
}

export interface ReadOptions {
  /** Empty where there are `words`, whose spellings are too many to load. */
  inventory: Inventory;
  lookup?: CorpusLookup;
  words?: WordLookup | undefined;
  /** What the file's taggers are imported as. */
  kind: SourceKind;
  taggers: TaggerNames;
  overrides: ImportOverrides;
  interpretation: Interpretation;
  questions: Questions;
  /** Called every `ROWS_PER_STEP` rows. Throws to cancel. */
  step?: () => void;
}

/** A source as a file has it. A tagger that the file does not name has the name ''. */
export interface Voter extends Source {
  /** Set for what Magiah itself wrote: a source's vote, or a sentence's label. */
  exported?: 'vote' | 'label' | undefined;
}

export interface FileLayout extends Omit<AnswerFile, 'homographs'> {
  style: LabelStyle;
  /** The answers stand in the order in which they were given. */
  isInOrder?: boolean;
}

/** One row or task. Its labels are normalized, but not yet resolved to analyses. */
export interface AnnotatedRow extends Omit<AnnotatedSentence, 'votes' | 'sentence'> {
  line: number;
  /** Only a row about a document's word may lack a sentence, or have an address. */
  sentence: Sentence | null;
  address?: WordAddress | undefined;
  /**
   * Of one tagger's answers to a sentence, the one with the latest `time`, in milliseconds, counts. A label that
   * `isAdditional` was given at once with the one before it.
   */
  answers: { source: Voter; label: string; time?: number | undefined; isAdditional?: boolean }[];
}

/** One source's use of one label in one file. Rows share a slot, whose vote is set once the label is resolved. */
interface VoteSlot {
  file: string;
  voter: Voter;
  vote: PortableVote | null;
}

interface LabelTally {
  file: string;
  line: number;
  count: number;
  taggers: Set<string>;
  /** The first sentence that has the label. */
  example?: Sentence;
  /** Each source's index in the slots. */
  slots: Map<Source, number>;
}

/** A row that waits for its labels to be resolved. A tuple, since a large file's rows are spooled to the disk. */
type RawRow = [
  line: number,
  before: string,
  target: string,
  after: string,
  // An additional label's slot is negative: `~slot`.
  slots: number[],
  decisions: AnnotatedSentence['decisions'],
  times: (number | undefined)[] | undefined,
  key: number | undefined,
];

const toSentence = ([, before, target, after]: RawRow): Sentence => ({ before, target, after });

export class AnnotationCollector {
  readonly #options: ReadOptions;
  readonly #layout: FileLayout;
  readonly #answerContext: AnswerContext;
  readonly #rawRows = new Spool<RawRow>();
  readonly #slots: VoteSlot[] = [];
  /** By homograph, then by label. */
  readonly #tallies = new Map<string, Map<string, LabelTally>>();
  #rowCount = 0;
  #latestTime = 0;

  constructor(options: ReadOptions, layout: FileLayout) {
    this.#options = options;
    this.#layout = layout;
    this.#answerContext = { ...options, ...layout };
  }

  /** Sources are compared by identity, so a reader must create each one once. */
  add(file: string, annotatedRows: Iterable<AnnotatedRow>): void {
    const rows = Iterator.from(annotatedRows).flatMap((row) => this.#locate(file, row));
    for (const { line, homograph, sentence, key, answers, decisions } of rows) {
      if (++this.#rowCount % ROWS_PER_STEP === 0) this.#options.step?.();
      const slots = answers.map(({ source, label, time = 0, isAdditional }) => {
        if (time > this.#latestTime) this.#latestTime = time;
        const tally = this.#getTally(homograph, label, file, line);
        let slot = tally.slots.get(source);
        if (slot === undefined) {
          tally.slots.set(source, (slot = this.#slots.push({ file, voter: source, vote: null }) - 1));
          tally.taggers.add(source.name);
        }
        tally.count++;
        tally.example ??= sentence;
        return isAdditional ? ~slot : slot;
      });
      const { before, target, after } = sentence;
      const times = answers.some(({ time }) => time) ? answers.map(({ time }) => time) : undefined;
      const rawRow: RawRow = [line, before, target, after, slots, decisions, times, key];
      checkLimit('homographLines', this.#rawRows.add(homograph, rawRow, estimateBytes(sentence)), file, line);
    }
  }

  /** The row as the corpus has its target: once for each word of a document that it is about. */
  #locate(file: string, row: AnnotatedRow): (AnnotatedRow & { sentence: Sentence })[] {
    const { lookup, words } = this.#options;
    const { line, homograph: word, sentence, address = NO_ADDRESS } = row;
    if (words)
      return withLineNumber(file, line, () => words.find({ ...address, word, sentence })).map((found) => ({
        ...row,
        ...found,
      }));
    return sentence ? [{ ...row, sentence, homograph: lookup?.findHomograph(word, sentence) ?? word }] : [];
  }

  /** A tool's labels come from a closed list, unless some were typed. */
  finish({ hasTypedLabels = false } = {}): AnnotatedSentences {
    const [problem] = [...this.#tallies].flatMap((entry) => this.#resolveLabels(...entry, hasTypedLabels));
    if (problem) throw problem;
    this.#nameTaggers();
    return mapGroups(this.#rawRows.drain(), (rows, homograph) => this.#groupBySentence(homograph, rows));
  }

  #groupBySentence(homograph: string, rawRows: readonly RawRow[]): AnnotatedSentence[] {
    const haveSameText = (a: RawRow, b: RawRow | undefined) => a[1] === b?.[1] && a[3] === b[3];
    // A sentence's answers often stand in a run of rows.
    let key = '';
    const bySentence = Map.groupBy(
      rawRows,
      (rawRow, index) =>
        rawRow[7] ??
        (haveSameText(rawRow, rawRows[index - 1])
          ? key
          : (key = foldContext(toContext(toSentence(rawRow), homograph)))),
    );
    // A corpus from before format 5 may hold two variants of a sentence, each with its own votes.
    const splitTwins = (rows: RawRow[]): RawRow[][] =>
      rows.every((row) => haveSameText(row, rows[0]))
        ? [rows]
        : [...Map.groupBy(rows, (row) => this.#options.lookup?.findKey(homograph, toSentence(row))).values()];
    return [...bySentence.values()].flatMap(splitTwins).map((sameSentence) => ({
      homograph,
      sentence: toSentence(sameSentence[0] as RawRow),
      ...(this.#options.words && { key: sameSentence[0]?.[7] }),
      votes: this.#collectVotes(sameSentence),
      decisions: sameSentence.findLast(([, , , , , decisions]) => decisions)?.[5],
    }));
  }

  #nameTaggers(): void {
    const { taggers, kind } = this.#options;
    const slots = this.#slots.filter(({ voter, vote }) => vote && voter.kind === 'tagger');
    const keepsName = ({ exported }: Voter) =>
      exported === 'vote' || (exported === 'label' && kind === 'tagger' && taggers.source === undefined);
    const names = new Set(slots.flatMap(({ voter }) => (keepsName(voter) ? [] : [voter.name])));
    const assigned = taggers.assign({ ...this.#layout, homographs: new Set(this.#tallies.keys()) }, [
      ...names,
    ]);
    for (const { voter, vote } of slots) {
      const found = keepsName(voter) ? undefined : assigned.get(voter.name);
      const {
        tagger = taggers.spell(voter.name || EXPORTED_LABELS),
        name = tagger,
        basis = 'file',
      } = found ?? {};
      const attribution = {
        name,
        basis: voter.exported ? (`exported ${voter.exported}` as const) : basis,
        latestTime: this.#latestTime,
      };
      Object.assign(vote as PortableVote, { source: { name: tagger, kind: 'tagger' }, attribution });
    }
  }

  /** One vote for each source. */
  #collectVotes(rawRows: readonly RawRow[]): PortableVote[] {
    const votes = new Map<string, TimedVote>();
    for (const row of rawRows) {
      const [line, , , , slots, , times] = row;
      let answer: TimedVote | undefined;
      for (let index = 0; index < slots.length; index++) {
        const slot = slots[index] as number;
        const { file, vote } = this.#slots[slot < 0 ? ~slot : slot] as VoteSlot;
        if (slot >= 0) answer = undefined;
        if (!vote) continue;
        if (answer) (answer.additional ??= []).push(vote);
        else {
          answer = { vote, file, line, time: times?.[index] };
          const earlier = votes.get(vote.source.name);
          votes.set(
            vote.source.name,
            earlier ? chooseAnswer(earlier, answer, toSentence(row), this.#answerContext) : answer,
          );
        }
      }
    }
    const collected = [];
    for (const { vote, additional } of votes.values())
      if (additional) collected.push(...toDispute(vote, additional));
      else collected.push(vote);
    return collected;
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
  #resolveLabels(
    homograph: string,
    tallies: ReadonlyMap<string, LabelTally>,
    hasTypedLabels: boolean,
  ): InputError[] {
    const { inventory, overrides, interpretation, questions, words } = this.#options;
    const known = words?.listAnalyses(homograph) ?? inventory.get(homograph) ?? [];
    const isClosedList = this.#layout.style !== 'sheet' && !hasTypedLabels;
    const context = {
      ...this.#layout,
      isClosedList,
      homograph,
      known,
      nameAnalysis: words?.nameAnalysis,
      overrides: overrides.labels ?? [],
      questions,
    };
    const { meanings, analyses, warnings } = resolveLabelsByAsking(tallies, context);
    interpretation.warnings.push(...warnings);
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
