// The priors of the Dawid–Skene fit.
import type { SourceKind } from '../concepts/index.ts';
import type { NormalPrior } from './calibrator.ts';
import type { ConfusionPrior } from './confusion-matrix.ts';
import { normalize } from './vectors.ts';
import { isHuman, type VoteTable } from './vote-table.ts';

const MODEL: ConfusionPrior = { lapseRate: 0.4, weight: 4, rowWeight: 6 };

export const CONFUSION_PRIORS: Record<SourceKind, ConfusionPrior> = {
  // Against one classifier, the folder's errors and the classifier's look alike, so this prior is firm.
  gold: { lapseRate: 0.03, weight: 200, rowWeight: 1500 },
  tagger: { lapseRate: 0.12, weight: 4, rowWeight: 20 },
  classifier: MODEL,
  diacritizer: MODEL,
  parser: MODEL,
};

/** A source's prior counts as this many votes in its reliability. */
const PRIOR_VOTES = 4;

export function smoothReliability(kind: SourceKind, right: number, votes: number): number {
  return (right + PRIOR_VOTES * (1 - CONFUSION_PRIORS[kind].lapseRate / 2)) / (votes + PRIOR_VOTES);
}

/** How often a gold folder only repeats what the taggers said, and how many votes that belief is worth. */
export const COPYING = { rate: 0.7, weight: 10 };

/** Taggers stumble on the same hard sentences, so each further one adds less than the one before. */
export const TAGGER_CORRELATION = 0.05;

/** How often all taggers make the same mistake. Their votes cannot show it, so no number of votes rules it out. */
export const SHARED_MISTAKE = 0.001;

export const BIAS_DEVIATION = 1;

/** Until the labels show otherwise, the models together are worth one calibrated model. */
export function buildSlopePrior(models: number): NormalPrior {
  return { mean: 1 / models, deviation: 0.3 };
}

/** Additive smoothing, so that no reading is impossible. The last, "other", is expected least. */
export function createPseudoCounts(readings: number): Float64Array {
  return new Float64Array(readings).fill(1).fill(0.1, -1);
}

/** The share of each reading among human answers. Every occurrence counts once. */
export function computeReadingShares({ readings, sources, patterns }: VoteTable): Float64Array {
  const counts = createPseudoCounts(readings.length);
  for (const { answers, members } of patterns) {
    const humans = answers.filter(({ source }) => isHuman(sources[source]!));
    for (const { answer } of humans) counts[answer]! += members.length / humans.length;
  }
  return normalize(counts);
}

/** A source's answer shares are shrunk towards the overall shares, with the weight of this many votes. */
const ANSWER_SHARES_WEIGHT = 10;

/** The share of each reading among each source's answers. */
export function computeAnswerShares({ sources, patterns }: VoteTable, shares: Float64Array): Float64Array[] {
  const counts = sources.map(() => shares.map((share) => share * ANSWER_SHARES_WEIGHT));
  for (const { answers, members } of patterns) {
    for (const { source, answer } of answers) counts[source]![answer]! += members.length;
  }
  return counts.map(normalize);
}
