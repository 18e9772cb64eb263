import type { PairAgreement } from '../../stats/agreement.ts';
import type { Interval } from '../../stats/intervals.ts';

export interface TaggerStats {
  source: string;
  votes: number;
  /** How many of the votes differ from the label. */
  overruled: number;
  /** Estimated from all the votes and decisions, with a 95% interval. Null with no vote to judge by. */
  accuracy: (Interval & { estimate: number }) | null;
}

export interface Agreement {
  /** Null where alpha is undefined: no sentence has two votes, or all votes are alike. */
  krippendorffAlpha: number | null;
  /** How many sentences alpha rests on, and how many were left out for having only one vote. */
  sentences: { used: number; leftOut: number };
  /** `sentences` counts the words of documents. */
  countsWords?: true;
  pairs: PairAgreement[];
  sources: TaggerStats[];
}
