import type { Reading } from '../concepts/index.ts';
import type { NeighbourPattern } from '../hebrew/neighbour-patterns.ts';
import type { OccurrenceView } from '../review/views.ts';

/** Undecided sentences under one label that the latest decisions implicate. */
export interface Family {
  /** Stays the same when the family is found again, so that it can be skipped. */
  name: string;
  homograph: string;
  label: Reading;
  /** The likeliest correct reading of the sentences that are wrong. */
  reading: Reading;
  /** What the sentences share with one that was decided as `reading`. Null where only their risk groups them. */
  pattern: NeighbourPattern | null;
  /** So many errors are expected that the family opens without being asked for. */
  opensAutomatically: boolean;
  /** `isProposed` marks the lines where `reading` is likelier than the label. They come first. */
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
