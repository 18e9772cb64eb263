import type { PairAgreement } from '../../stats/agreement.ts';
import type { Interval } from '../../stats/intervals.ts';

export interface TaggerStats {
  source: string;
  votes: number;
  /** Its votes that differ from the label. */
  overruled: number;
  /** Estimated from all the votes and decisions, with a 95% interval. Null with no vote to judge by. */
  accuracy: (Interval & { estimate: number }) | null;
}

export interface Agreement {
  /** Null where it is undefined: no sentence has two votes, or all votes are alike. */
  krippendorffAlpha: number | null;
  /** The sentences that alpha rests on, and those that it left out for having one vote only. */
  sentences: { used: number; leftOut: number };
  pairs: PairAgreement[];
  sources: TaggerStats[];
}
