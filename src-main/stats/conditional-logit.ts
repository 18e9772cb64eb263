// Conditional logit: each example chooses among its own alternatives, by one set of weights on their features.
import type { NormalPrior } from './calibrator.ts';
import { dot, softmax, solveInPlace } from './vectors.ts';

/** Newton's method overshoots where the probabilities are extreme, so no weight moves further in one step. */
const LONGEST_STEP = 1;

/** `features` has a row for each alternative, as wide as the weights. */
export function scoreAlternatives(features: Float64Array, weights: Float64Array): Float64Array {
  const width = weights.length;
  const scores = new Float64Array(features.length / width);
  for (let row = 0; row < scores.length; row++) scores[row] = dot(features, row * width, weights, 0, width);
  return scores;
}

/**
 * Takes one step of Newton's method towards the posterior mode, in place. `findTargets` gives an example's
 * distribution over its alternatives from the predicted one, so the step can be the M step of EM.
 */
export function stepConditionalLogit<Example extends { features: Float64Array }>(
  weights: Float64Array,
  priors: readonly NormalPrior[],
  examples: readonly Example[],
  findTargets: (example: Example, predicted: Float64Array) => Float64Array,
): void {
  const width = weights.length;
  const step = Float64Array.from(priors, ({ mean, deviation }, f) => (mean - weights[f]!) / deviation ** 2);
  const hessian = new Float64Array(width * width);
  priors.forEach(({ deviation }, f) => (hessian[f * width + f] = deviation ** -2));
  const [means, centred] = [new Float64Array(width), new Float64Array(width)];

  for (const example of examples) {
    const { features } = example;
    const predicted = softmax(scoreAlternatives(features, weights));
    const targets = findTargets(example, predicted);
    means.fill(0);
    for (let row = 0; row < predicted.length; row++)
      for (let f = 0; f < width; f++) means[f]! += predicted[row]! * features[row * width + f]!;
    for (let row = 0; row < predicted.length; row++) {
      for (let f = 0; f < width; f++) {
        const value = (centred[f] = features[row * width + f]! - means[f]!);
        if (value === 0) continue;
        step[f]! += targets[row]! * value;
        const scaled = predicted[row]! * value;
        for (let g = 0; g <= f; g++) hessian[f * width + g]! += scaled * centred[g]!;
      }
    }
  }
  solveInPlace(hessian, step);
  const size = LONGEST_STEP / Math.max(LONGEST_STEP, ...step.map(Math.abs));
  step.forEach((change, f) => (weights[f]! += size * change));
}
