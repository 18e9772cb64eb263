import type { Probabilities, Reading } from '../concepts/index.ts';
import { createPseudoCounts, computeReadingShares } from './priors.ts';
import { normalize } from './vectors.ts';
import { hasProbabilities, type OccurrenceVotes, type VoteTable } from './vote-table.ts';

/** Added to every probability, so that no logarithm is infinite and the order is kept. */
const EPSILON = 1e-12;

/** Writes a model's log likelihood ratio for each reading of one occurrence: its probability over its base rate. */
export type LogRatioWriter = (occurrence: number, source: number, into: Float64Array, at: number) => void;

/** A reading that a model has no probability for ("other", or an analysis added since it ran) scores 0. */
export function buildLogRatioWriter(
  table: VoteTable,
  occurrences: readonly OccurrenceVotes[],
): LogRatioWriter {
  const { readings, sources, patterns } = table;
  const shares = computeReadingShares(table);
  const probabilitiesOf = (occurrence: number, source: number): Probabilities =>
    occurrences[occurrence]!.votes.find(
      (vote) => vote.source.name === sources[source]!.name && hasProbabilities(vote),
    )!.probabilities!;

  const computeMeanProbabilities = (source: number): Float64Array => {
    const totals = createPseudoCounts(readings.length);
    const scored = patterns.filter(({ probabilisticModels }) => probabilisticModels.includes(source));
    for (const occurrence of scored.flatMap(({ members }) => members)) {
      const probabilities = probabilitiesOf(occurrence, source);
      readings.forEach((reading, k) => (totals[k]! += probabilityOf(probabilities, reading) ?? 0));
    }
    return normalize(totals);
  };
  // A classifier learnt its base rates from these labels. Other models bring theirs from other text.
  const baseRates = sources.map(({ kind }, source) =>
    kind === 'classifier' ? shares : computeMeanProbabilities(source),
  );

  return (occurrence, source, into, at) => {
    const probabilities = probabilitiesOf(occurrence, source);
    let knownShare = 0;
    let expectedRatio = 0;
    for (let k = 0; k < readings.length; k++) {
      const probability = probabilityOf(probabilities, readings[k]!);
      into[at + k] = probability === undefined ? 0 : (probability + EPSILON) / baseRates[source]![k]!;
      if (probability !== undefined) knownShare += shares[k]!;
      expectedRatio += shares[k]! * into[at + k]!;
    }
    for (let k = at; k < at + readings.length; k++) {
      if (into[k]! > 0) into[k] = Math.log((into[k]! * knownShare) / expectedRatio);
    }
  };
}

function probabilityOf(probabilities: Probabilities, reading: Reading): number | undefined {
  const probability = reading === 'other' ? undefined : probabilities[reading];
  return probability !== undefined && probability >= 0 ? Math.min(probability, 1) : undefined;
}
