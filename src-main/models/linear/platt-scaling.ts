import { sum } from 'd3-array';
import { Calibrator, type NormalPrior } from '../../stats/calibrator.ts';
import { normalize } from '../../stats/vectors.ts';

/** A labelled example's scores from SVMs that were not fitted to it. */
export interface HeldOutScores {
  scores: Float64Array;
  label: number;
}

const SLOPE: NormalPrior = { mean: 3, deviation: 1 };
const BIAS_DEVIATION = 0.5;
const MAX_STEPS = 20;
const TOLERANCE = 0.01;

/**
 * Platt scaling: fits a function from SVM scores to probabilities. `counts` holds each class's number of training
 * examples. The priors map an average score to the classes' shares, so that a rare class's few scores go to fitting
 * the slope.
 */
export function fitPlattScaling(
  heldOut: readonly HeldOutScores[],
  counts: readonly number[],
): (scores: Float64Array) => Float64Array {
  const shares = normalize(Float64Array.from(counts, (count) => count + 0.5));
  const means = shares.map((_, k) => sum(heldOut, ({ scores }) => scores[k]) / Math.max(heldOut.length, 1));
  const centre = (scores: Float64Array): Float64Array => scores.map((score, k) => score - means[k]!);
  const biases = Array.from(shares, (share) => ({ mean: Math.log(share), deviation: BIAS_DEVIATION }));
  const calibrator = new Calibrator([SLOPE], biases);

  const centred = heldOut.map(({ scores }) => centre(scores));
  const oneHots = counts.map((_, label) => shares.map((_, k) => Number(k === label)));
  const predicted = new Float64Array(counts.length);
  for (let step = 0; step < MAX_STEPS; step++) {
    centred.forEach((scores, i) => {
      calibrator.observe(scores, 0, calibrator.predict(scores, 0, predicted), oneHots[heldOut[i]!.label]!, 1);
    });
    if (calibrator.step() < TOLERANCE) break;
  }
  return (scores) => calibrator.predict(centre(scores), 0, new Float64Array(counts.length));
}
