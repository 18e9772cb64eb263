import { sum } from 'd3-array';
import { Calibrator, type NormalPrior } from '../../stats/calibrator.ts';
import { normalize } from '../../stats/vectors.ts';

/** The scores that a labelled example got from machines that had not yet learnt it. */
export interface HeldOutScores {
  scores: Float64Array;
  label: number;
}

const SLOPE: NormalPrior = { mean: 3, deviation: 1 };
const BIAS_DEVIATION = 0.5;
const MAX_STEPS = 20;
const SETTLED = 0.01;

/**
 * Learns to turn scores into probabilities. `counts` holds the training examples of each class. An average
 * score starts out meaning the classes' shares, so that the few trials of a rare class go to finding the slope.
 */
export function fitPlattScaling(
  trials: readonly HeldOutScores[],
  counts: readonly number[],
): (scores: Float64Array) => Float64Array {
  const shares = normalize(Float64Array.from(counts, (count) => count + 0.5));
  const means = shares.map(
    (_, k) => sum(trials.map(({ scores }) => scores[k]!)) / Math.max(trials.length, 1),
  );
  const centre = (scores: Float64Array): Float64Array => scores.map((score, k) => score - means[k]!);
  const biases = Array.from(shares, (share) => ({ mean: Math.log(share), deviation: BIAS_DEVIATION }));
  const calibration = new Calibrator([SLOPE], biases);

  const cases = trials.map(({ scores }) => centre(scores));
  const truths = counts.map((_, label) => shares.map((_, k) => Number(k === label)));
  const predicted = new Float64Array(counts.length);
  for (let step = 0; step < MAX_STEPS; step++) {
    cases.forEach((scores, i) => {
      calibration.observe(scores, 0, calibration.predict(scores, 0, predicted), truths[trials[i]!.label]!, 1);
    });
    if (calibration.step() < SETTLED) break;
  }
  return (scores) => calibration.predict(centre(scores), 0, new Float64Array(counts.length));
}
