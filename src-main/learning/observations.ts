// Which decisions may be treated as a fair test of the labels.
import { LARGEST_READ_BATCH, type Reading } from '../concepts/index.ts';

export interface DecidedReading {
  reading: Reading;
  /** The log batch that the decision was part of. */
  batch: string;
}

/** The expert's reading of a row, as an index into the design's readings. */
export interface Observation {
  row: number;
  reading: number;
}

const MAX_CONFIRMED = 0.05;
const KEPT_CORRECTIONS = 6;

/**
 * A large log batch that confirms almost nothing, such as a list of errata, holds sentences that were selected for
 * being wrong. Taken whole, it would teach that every reviewed label is wrong. So only its least surprising
 * corrections are kept, which still show what they have in common.
 *
 * `risks` are the prior risks and `labels` the consensus, both by row.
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
    return corrections.sort((a, b) => risks[b.row]! - risks[a.row]!).slice(KEPT_CORRECTIONS);
  });
  const dropped = new Set(selected);
  return observations.filter((observation) => !dropped.has(observation));
}
