import { dot, softmax } from './vectors.ts';

const MOST_STEPS = 150;
/** The fit ends when a step gains less log posterior than this. */
const TOLERANCE = 1e-3;
const LINE_SEARCH_STEPS = 30;

/**
 * Fits a multinomial logistic regression with a normal prior, in its dual form, by conjugate gradients.
 *
 * `offsets` holds each example's log score for each class, which the regression adds to. `covariance` multiplies
 * an array of that shape by the prior covariance of those additions. The result has the same shape, and its product
 * with the covariance is the most probable addition.
 */
export function fitSoftmaxRegression(
  offsets: Float64Array,
  classes: readonly number[],
  covariance: (duals: Float64Array) => Float64Array,
): Float64Array {
  const duals = new Float64Array(offsets.length);
  const scores = offsets.slice();
  const [direction, change] = [duals.slice(), duals.slice()];
  let last = { gradient: duals.slice(), length: Infinity };
  for (let step = 0; step < MOST_STEPS && classes.length > 0; step++) {
    const gradient = residuals(scores, classes).map((residual, at) => residual - duals[at]!);
    const image = covariance(gradient);
    const length = inner(gradient, image);
    if (!(length > 0)) break;
    // Polak and Ribière's rule, with lengths measured by the covariance.
    const momentum = Math.max(0, (length - inner(last.gradient, image)) / last.length);
    last = { gradient, length };
    direction.forEach((value, at) => (direction[at] = gradient[at]! + momentum * value));
    change.forEach((value, at) => (change[at] = image[at]! + momentum * value));

    const size = stepSize({ scores, change, classes }, inner(duals, change), inner(direction, change));
    duals.forEach((value, at) => (duals[at] = value + size * direction[at]!));
    scores.forEach((value, at) => (scores[at] = value + size * change[at]!));
    // A steep direction takes a short step long before the optimum, so the gradient must be small too.
    if (size * length < TOLERANCE && length < 100 * TOLERANCE) break;
  }
  return duals;
}

const inner = (a: Float64Array, b: Float64Array): number => dot(a, 0, b, 0, a.length);

/** For each example and class, whether it is the example's class, less its probability. */
function residuals(scores: Float64Array, classes: readonly number[]): Float64Array {
  const width = scores.length / classes.length;
  const result = scores.slice();
  classes.forEach((truth, row) => {
    const chances = softmax(result.subarray(row * width, (row + 1) * width));
    for (let k = 0; k < width; k++) chances[k] = Number(k === truth) - chances[k]!;
  });
  return result;
}

interface Line {
  scores: Float64Array;
  change: Float64Array;
  classes: readonly number[];
}

/** Where the log posterior peaks along a line, by Newton's method within a bracket. The prior's slope is linear. */
function stepSize({ scores, change, classes }: Line, priorSlope: number, priorCurvature: number): number {
  const width = scores.length / classes.length;
  const chances = new Float64Array(width);
  let [low, size, high] = [0, 0, Infinity];
  for (let step = 0; step < LINE_SEARCH_STEPS; step++) {
    let slope = -priorSlope - size * priorCurvature;
    let curvature = priorCurvature;
    classes.forEach((truth, row) => {
      const at = row * width;
      for (let k = 0; k < width; k++) chances[k] = scores[at + k]! + size * change[at + k]!;
      const mean = dot(softmax(chances), 0, change, at, width);
      slope += change[at + truth]! - mean;
      for (let k = 0; k < width; k++) curvature += chances[k]! * (change[at + k]! - mean) ** 2;
    });
    if (slope > 0) low = size;
    else high = size;
    const next = size + slope / curvature;
    if (!(Math.abs(next - size) > 1e-3 * size)) break;
    size = next > low && next < high ? next : (low + high) / 2;
  }
  return size;
}
