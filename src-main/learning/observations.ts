// Which decisions may be taken for a test of the labels.
import { LARGEST_READ_BATCH, type Reading } from '../concepts/index.ts';

export interface DecidedReading {
  reading: Reading;
  /** The act that it was part of. */
  batch: string;
}

/** The expert's reading of a row, as an index into the design's readings. */
export interface Observation {
  row: number;
  reading: number;
}

const MAX_CONFIRMED = 0.05;
const KEPT = 6;

/**
 * A large act that confirms nothing, such as errata, lists sentences because they are wrong. Taken whole, it would teach
 * that whatever is read is wrong. So only its least surprising corrections count, which still show what they have in common.
 *
 * `risks` are the first guess's, and `labels` the consensus, both by row.
 */
export function dropSelectionBias(
  observations: readonly (Observation & Pick<DecidedReading, 'batch'>)[],
  labels: Int32Array,
  risks: readonly number[],
): Observation[] {
  const labelled = observations.filter(({ row }) => labels[row]! >= 0);
  const selected = [...Map.groupBy(labelled, ({ batch }) => batch).values()].flatMap((batch) => {
    const corrections = batch.filter(({ row, reading }) => reading !== labels[row]);
    if (batch.length <= LARGEST_READ_BATCH || corrections.length < (1 - MAX_CONFIRMED) * batch.length)
      return [];
    return corrections.sort((a, b) => risks[b.row]! - risks[a.row]!).slice(KEPT);
  });
  const dropped = new Set(selected);
  return observations.filter((observation) => !dropped.has(observation));
}
