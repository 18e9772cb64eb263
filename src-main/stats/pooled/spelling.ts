// A spelling's words, with their labels counted by what the words have in common.
import type { Analysis, Answer, Reading, Vote } from '../../concepts/index.ts';
import type { Comparison, Difference } from './comparison.ts';

export interface WordEvidence {
  /** The consensus. Decisions have no part in the pooled fit. */
  label: Reading | null;
  votes: readonly Vote[];
  before: string;
  after: string;
  document: number;
}

export interface SpellingEvidence {
  analyses: readonly Pick<Analysis, 'digit' | 'pointed'>[];
  words: readonly WordEvidence[];
}

/** What two words of a spelling may share. Hebrew marks agreement in the neighbours' first and last letters. */
export const CONTEXTS: readonly ((word: WordEvidence) => string | number)[] = [
  ({ before }) => before,
  ({ after }) => after,
  ({ before, after }) => `${before} ${after}`,
  ({ before }) => before.slice(0, 1),
  ({ before }) => before.slice(-2),
  ({ after }) => after.slice(0, 1),
  ({ after }) => after.slice(-2),
  ({ document }) => document,
  ({ votes }) => votes.reduce((all, { source, answer }) => (source.kind === 'gold' ? all : `${all} ${answer}`), ''),
];

export class Spelling {
  /** In the order of their keys, so that nothing depends on digits. "Other" is the last, and has no key. */
  readonly readings: Reading[];
  readonly keys: string[];
  readonly words: readonly WordEvidence[];
  /** Each word's label as an index into the readings, or -1. */
  readonly labels: number[];
  /** How many words have each reading as their label. */
  readonly counts: number[];
  /** For each context and each word, the same counts among the words that share it. */
  readonly countsByContext: number[][][];
  readonly #comparison: Comparison;
  readonly #differences = new Map<number, Difference[] | null>();

  constructor(comparison: Comparison, { analyses, words }: SpellingEvidence) {
    const keyed = analyses
      .map(({ digit, pointed }) => ({ digit, key: comparison.toKey(pointed) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    this.#comparison = comparison;
    this.readings = [...keyed.map(({ digit }) => digit), 'other'];
    this.keys = keyed.map(({ key }) => key);
    this.words = words;
    this.labels = words.map(({ label }) => (label === null ? -1 : this.indexOf(label)));
    this.counts = this.#countLabels(() => 0)[0] ?? [];
    this.countsByContext = words.length > 1 ? CONTEXTS.map((describe) => this.#countLabels(describe)) : [];
  }

  /** A digit that is not listed is "other". */
  indexOf(answer: Answer): number {
    const index = answer === 'unsure' ? -1 : this.readings.indexOf(answer);
    return index < 0 ? this.keys.length : index;
  }

  /** Null where either reading is "other". */
  compare(from: number, to: number): Difference[] | null {
    const pair = from * this.readings.length + to;
    let differences = this.#differences.get(pair);
    if (differences === undefined) {
      const [a, b] = [this.keys[from], this.keys[to]];
      differences = a === undefined || b === undefined ? null : this.#comparison.listDifferences(a, b);
      this.#differences.set(pair, differences);
    }
    return differences;
  }

  /** The commonest label but this one, or -1. */
  findRival(label: number): number {
    return this.counts.reduce((best, count, at) => (at !== label && count > (this.counts[best] ?? 0) ? at : best), -1);
  }

  #countLabels(describe: (word: WordEvidence) => string | number): number[][] {
    const groups = new Map<string | number, number[]>();
    return this.words.map((word, at) => {
      const group = describe(word);
      let counts = groups.get(group);
      if (!counts) groups.set(group, (counts = this.readings.map(() => 0)));
      if (this.labels[at]! >= 0) counts[this.labels[at]!]!++;
      return counts;
    });
  }
}
