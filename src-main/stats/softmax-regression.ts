import { dot, softmax } from './vectors.ts';

const MAX_STEPS = 150;
/** The fit ends when a step gains less log posterior than this. */
const TOLERANCE = 1e-3;
const LINE_SEARCH_STEPS = 30;

/**
 * Finds the posterior mode of a multinomial logistic regression with a normal prior (Gaussian process
 * classification), in its dual form, by nonlinear conjugate gradients.
 *
 * `offsets` holds each example's log score for each class, which the regression adds to. `covariance` multiplies an
 * array of that shape by the prior covariance of those additions, which must be positive semidefinite. The result has
 * the same shape, and its product with the covariance is the most probable addition.
 */
export function fitSoftmaxRegression(
  offsets: Float64Array,
  classes: readonly number[],
  covariance: (duals: Float64Array) => Float64Array,
): Float64Array {
  const duals = new Float64Array(offsets.length);
  const scores = offsets.slice();
  const [direction, change] = [duals.slice(), duals.slice()];
  let last = { gradient: duals.slice(), squaredNorm: Infinity };
  for (let step = 0; step < MAX_STEPS && classes.length > 0; step++) {
    const gradient = computeResiduals(scores, classes).map((residual, at) => residual - duals[at]!);
    const preconditioned = covariance(gradient);
    const squaredNorm = inner(gradient, preconditioned);
    if (!(squaredNorm > 0)) break;
    // Polak and Ribière's rule, with lengths measured by the covariance.
    const momentum = Math.max(0, (squaredNorm - inner(last.gradient, preconditioned)) / last.squaredNorm);
    last = { gradient, squaredNorm };
    direction.forEach((value, at) => (direction[at] = gradient[at]! + momentum * value));
    change.forEach((value, at) => (change[at] = preconditioned[at]! + momentum * value));

    const size = searchLine({ scores, change, classes }, inner(duals, change), inner(direction, change));
    duals.forEach((value, at) => (duals[at] = value + size * direction[at]!));
    scores.forEach((value, at) => (scores[at] = value + size * change[at]!));
    // A steep direction takes a short step long before the optimum, so the gradient must be small too.
    if (size * squaredNorm < TOLERANCE && squaredNorm < 100 * TOLERANCE) break;
  }
  return duals;
}

const inner = (a: Float64Array, b: Float64Array): number => dot(a, 0, b, 0, a.length);

/** The one-hot labels less the predicted probabilities. */
function computeResiduals(scores: Float64Array, classes: readonly number[]): Float64Array {
  const width = scores.length / classes.length;
  const result = scores.slice();
  classes.forEach((label, row) => {
    const probabilities = softmax(result.subarray(row * width, (row + 1) * width));
    for (let k = 0; k < width; k++) probabilities[k] = Number(k === label) - probabilities[k]!;
  });
  return result;
}

interface Line {
  scores: Float64Array;
  change: Float64Array;
  classes: readonly number[];
}

/** The step at which the log posterior peaks along a line, by Newton's method within a bracket. */
function searchLine({ scores, change, classes }: Line, priorSlope: number, priorCurvature: number): number {
  const width = scores.length / classes.length;
  const probabilities = new Float64Array(width);
  let [low, size, high] = [0, 0, Infinity];
  for (let step = 0; step < LINE_SEARCH_STEPS; step++) {
    let slope = -priorSlope - size * priorCurvature;
    let curvature = priorCurvature;
    classes.forEach((label, row) => {
      const at = row * width;
      for (let k = 0; k < width; k++) probabilities[k] = scores[at + k]! + size * change[at + k]!;
      const mean = dot(softmax(probabilities), 0, change, at, width);
      slope += change[at + label]! - mean;
      for (let k = 0; k < width; k++) curvature += probabilities[k]! * (change[at + k]! - mean) ** 2;
    });
    if (slope > 0) low = size;
    else high = size;
    const next = size + slope / curvature;
    if (!(Math.abs(next - size) > 1e-3 * size)) break;
    size = next > low && next < high ? next : (low + high) / 2;
  }
  return size;
}
