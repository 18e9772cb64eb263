import type { Probabilities, Reading } from '../concepts/index.ts';
import { hasProbabilities, type OccurrenceVotes, type VoteTable, type VotePattern } from './vote-table.ts';
import { pseudoCounts, computeReadingShares } from './priors.ts';
import { normalize } from './vectors.ts';

/** Added to every probability, so that no model is ever certain, and yet its order is kept. */
const DOUBT = 1e-12;

/** Writes how much more likely than usual a model finds each reading of one occurrence, as logarithms. */
export type LogRatioWriter = (occurrence: number, source: number, into: Float64Array, at: number) => void;

/**
 * A reading that a model has no probability for ("other", or an analysis that was added after the model ran)
 * scores 0: the model says nothing about it.
 */
export function buildLogRatioWriter(panel: VoteTable, evidence: readonly OccurrenceVotes[]): LogRatioWriter {
  const { readings, sources, patterns } = panel;
  const shares = computeReadingShares(panel);
  const probabilitiesOf = (occurrence: number, source: number): Probabilities =>
    evidence[occurrence]!.votes.find(
      (vote) => vote.source.name === sources[source]!.name && hasProbabilities(vote),
    )!.probabilities!;

  const meanProbabilities = (source: number): Float64Array => {
    const totals = pseudoCounts(readings.length);
    const scoredBySource = ({ scorers }: VotePattern): boolean => scorers.includes(source);
    for (const occurrence of patterns.filter(scoredBySource).flatMap(({ members }) => members)) {
      const probabilities = probabilitiesOf(occurrence, source);
      readings.forEach((reading, k) => (totals[k]! += chanceOf(probabilities, reading) ?? 0));
    }
    return normalize(totals);
  };
  // A classifier learnt what is usual from these labels. Other models bring their own idea from other text.
  const usual = sources.map(({ kind }, source) =>
    kind === 'classifier' ? shares : meanProbabilities(source),
  );

  return (occurrence, source, into, at) => {
    const probabilities = probabilitiesOf(occurrence, source);
    let knownShare = 0;
    let expectedRatio = 0;
    for (let k = 0; k < readings.length; k++) {
      const chance = chanceOf(probabilities, readings[k]!);
      into[at + k] = chance === undefined ? 0 : (chance + DOUBT) / usual[source]![k]!;
      if (chance !== undefined) knownShare += shares[k]!;
      expectedRatio += shares[k]! * into[at + k]!;
    }
    for (let k = at; k < at + readings.length; k++) {
      if (into[k]! > 0) into[k] = Math.log((into[k]! * knownShare) / expectedRatio);
    }
  };
}

function chanceOf(probabilities: Probabilities, reading: Reading): number | undefined {
  const chance = reading === 'other' ? undefined : probabilities[reading];
  return chance !== undefined && chance >= 0 ? Math.min(chance, 1) : undefined;
}
