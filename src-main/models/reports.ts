import type { Digit } from '../concepts/index.ts';

export interface ModelRunReport {
  /** Those whose votes were stored. */
  models: string[];
  homographs: number;
  votes: number;
  /** Homographs that gave a model too little to work with, or that are no Hebrew to a diacritizer. */
  skipped: string[];
  /** Only from one of the paper's classifiers. */
  coverage?: Coverage;
}

/** The share of the sentences' Hebrew words that each of the user's sources knows. */
export type Coverage = Partial<Record<'vectors' | 'lattices', number>>;

export interface VoteReasons {
  model: string;
  answer: Digit;
  /** The sentence's pieces in order, which join to its unpointed text. */
  pieces: {
    text: string;
    isTarget: boolean;
    /** How much of the vote's margin goes with this word: positive for the answer, negative against. */
    pull: number;
  }[];
}
