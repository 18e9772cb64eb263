import type { Digit } from '../concepts/index.ts';

export interface ModelRunReport {
  /** The models whose votes were stored. */
  models: string[];
  homographs: number;
  votes: number;
  /** Homographs that gave a model too little to work with, or that a diacritizer skips because they are not Hebrew. */
  skipped: string[];
  /** Why an installed model did not run. */
  warnings?: string[];
  /** Only from one of the paper's classifiers. */
  coverage?: Coverage;
}

/** The share of the sentences' Hebrew words that each of the user's files covers. */
export type Coverage = Partial<Record<'vectors' | 'lattices', number>>;

export interface VoteReasons {
  model: string;
  answer: Digit;
  /** The sentence's pieces in order, which join to its unpointed text. */
  pieces: {
    text: string;
    isTarget: boolean;
    /** This word's contribution to the vote's margin: positive for the answer, negative against. */
    pull: number;
  }[];
}
