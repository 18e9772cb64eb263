import type { Reading } from '../concepts/index.ts';
import type { NeighbourPattern } from '../hebrew/neighbour-patterns.ts';
import type { OccurrenceView } from '../review/views.ts';

/** Undecided sentences under one label that the latest decisions implicate. */
export interface Family {
  /** The same whenever this family is found again. */
  name: string;
  homograph: string;
  label: Reading;
  /** What the wrong ones most likely are. */
  reading: Reading;
  /** What they share with a sentence that was decided so. Null where only their learnt risk joins them. */
  pattern: NeighbourPattern | null;
  /** It has errors enough to come up in the queue unasked. */
  opensAutomatically: boolean;
  /** `isProposed` where that reading is likelier than the label. Those come first. */
  lines: { occurrence: OccurrenceView; isProposed: boolean }[];
}

/** A homograph's sentences that were decided as "other", of which some look like one reading. */
export interface UnlistedReading {
  homograph: string;
  /** The likeliest first. Empty where neither the model nor the grammar knows another. */
  pointings: string[];
  alike: OccurrenceView[];
  unlike: OccurrenceView[];
}
