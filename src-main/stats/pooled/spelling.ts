// A spelling's words, with their labels counted by what the words have in common.
import type { Analysis, Answer, Reading, Vote } from '../../concepts/index.ts';
import { memoize } from '../../util/memoize.ts';
import type { Comparison, Difference } from './comparison.ts';

export interface WordEvidence {
  /** The consensus. Decisions have no part in the pooled fit. */
  label: Reading | null;
  votes: readonly Vote[];
  /** The parse check's vote, which is not among the others: it judges the label, and chooses between no readings. */
  check?: Vote | undefined;
  before: string;
  after: string;
  document: number;
}

export interface SpellingEvidence {
  analyses: readonly Pick<Analysis, 'digit' | 'pointed'>[];
  words: readonly WordEvidence[];
}

/** What two words of a spelling may share: first whole neighbours, and then the letters of theirs that mark agreement. */
const CONTEXTS: readonly ((word: WordEvidence) => string | number)[] = [
  ({ before }) => before,
  ({ after }) => after,
  ({ before, after }) => `${before} ${after}`,
  ({ before }) => before.slice(0, 1),
  ({ before }) => before.slice(-2),
  ({ after }) => after.slice(0, 1),
  ({ after }) => after.slice(-2),
  ({ document }) => document,
  ({ votes }) =>
    votes.reduce((all, { source, answer }) => (source.kind === 'gold' ? all : `${all} ${answer}`), ''),
];

/** How much each context counts until the text shows otherwise. */
export const CONTEXT_WEIGHTS = CONTEXTS.map((_, at) => (at < 3 ? 0.4 : 0.1));

export class Spelling {
  /** In the order of their keys, so that nothing depends on digits. "Other" is the last, and has no key. */
  readonly readings: Reading[];
  readonly keys: string[];

  readonly words: readonly WordEvidence[];
  /** Each word's label as an index into the readings, or -1. */
  readonly labels: number[];
  /** How many words have each reading as their label. */
  readonly counts: number[];
  /** Every word has the same label, and no vote doubts it. So it is with most spellings. */
  readonly isUnanimous: boolean;
  readonly listFaults: (reading: number) => string[];
  #countsByContext: number[][][] | undefined;
  readonly #findDifferences: (pair: number) => Difference[] | null;
  readonly #findConfusable: (pair: number) => boolean;

  constructor(comparison: Comparison, { analyses, words }: SpellingEvidence) {
    const keyed = analyses
      .map(({ digit, pointed }) => ({ digit, pointed, key: comparison.toKey(pointed) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    const byPair = <Result>(compute: (a: string, b: string) => Result, ofOther: Result) =>
      memoize((pair: number) => {
        const [a, b] = [
          this.keys[Math.floor(pair / this.readings.length)],
          this.keys[pair % this.readings.length],
        ];
        return a === undefined || b === undefined ? ofOther : compute(a, b);
      });
    this.#findDifferences = byPair<Difference[] | null>((a, b) => comparison.listDifferences(a, b), null);
    this.#findConfusable = byPair((a, b) => comparison.areConfusable(a, b), false);
    this.readings = [...keyed.map(({ digit }) => digit), 'other'];
    this.keys = keyed.map(({ key }) => key);
    this.listFaults = memoize((reading) =>
      keyed[reading] ? comparison.listFaults(keyed[reading].pointed) : [],
    );
    this.words = words;
    this.isUnanimous = words.every(
      ({ label, votes }) =>
        label === words[0]!.label && votes.every((vote) => vote.answer === label && !vote.probabilities),
    );
    this.labels = words.map(({ label }) => (label === null ? -1 : this.indexOf(label)));
    this.counts = this.#countLabels(() => 0)[0] ?? [];
  }

  /** For each context and each word, the same counts among the words that share it. */
  get countsByContext(): number[][][] {
    return (this.#countsByContext ??= CONTEXTS.map((describe) => this.#countLabels(describe)));
  }

  /** A digit that is not listed is "other". */
  indexOf(answer: Answer): number {
    const index = answer === 'unsure' ? -1 : this.readings.indexOf(answer);
    return index < 0 ? this.keys.length : index;
  }

  /** Null where either reading is "other". */
  compare(from: number, to: number): Difference[] | null {
    return this.#findDifferences(from * this.readings.length + to);
  }

  areConfusable(a: number, b: number): boolean {
    return a !== b && b >= 0 && this.#findConfusable(a * this.readings.length + b);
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
