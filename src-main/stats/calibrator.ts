import { softmax, solveInPlace } from './vectors.ts';

/** A normal prior. */
export interface NormalPrior {
  mean: number;
  deviation: number;
}

/** Newton's method can overshoot where the data are few; no parameter moves further in one step. */
const LONGEST_STEP = 2;

/**
 * Turns several models' scores into one probability for each class: `softmax(Σ slope · score + bias)`, with
 * a slope for each model and a bias for each class. The slopes are fitted together, so two models that say
 * the same thing share the weight of one.
 *
 * A case is `models × classes` scores, one model after another, which start at `at` in a longer array.
 */
export class Calibrator {
  readonly #models: number;
  readonly #classes: number;
  readonly #priors: readonly NormalPrior[];
  /** The slopes, then the biases. */
  readonly #parameters: Float64Array;
  readonly #gradient: Float64Array;
  readonly #curvature: Float64Array;
  readonly #meanScores: Float64Array;

  constructor(slopes: readonly NormalPrior[], biases: readonly NormalPrior[]) {
    this.#models = slopes.length;
    this.#classes = biases.length;
    this.#priors = [...slopes, ...biases];
    // From flat slopes, Newton's method climbs steadily; from steep ones it swings.
    this.#parameters = Float64Array.from([...slopes.map(() => 0), ...biases.map(({ mean }) => mean)]);
    this.#gradient = new Float64Array(this.#priors.length);
    this.#curvature = new Float64Array(this.#priors.length ** 2);
    this.#meanScores = new Float64Array(this.#models);
  }

  predict(scores: Float64Array, at: number, into: Float64Array): Float64Array {
    const models = this.#models;
    const classes = this.#classes;
    const parameters = this.#parameters;
    for (let k = 0; k < classes; k++) {
      let logit = parameters[models + k]!;
      for (let m = 0; m < models; m++) logit += parameters[m]! * scores[at + m * classes + k]!;
      into[k] = logit;
    }
    return softmax(into);
  }

  /** Counts a case `weight` times towards the next step. `truth` may itself be a probability for each class. */
  observe(
    scores: Float64Array,
    at: number,
    predicted: Float64Array,
    truth: Float64Array,
    weight: number,
  ): void {
    const models = this.#models;
    const classes = this.#classes;
    const size = models + classes;
    const gradient = this.#gradient;
    const curvature = this.#curvature;
    const means = this.#meanScores;
    for (let m = 0; m < models; m++) {
      let mean = 0;
      for (let k = 0; k < classes; k++) mean += predicted[k]! * scores[at + m * classes + k]!;
      means[m] = mean;
    }
    for (let k = 0; k < classes; k++) {
      const mass = weight * predicted[k]!;
      const surprise = weight * truth[k]! - mass;
      const row = (models + k) * size;
      gradient[models + k]! += surprise;
      curvature[row + models + k]! += mass;
      for (let j = 0; j <= k; j++) curvature[row + models + j]! -= mass * predicted[j]!;
      for (let m = 0; m < models; m++) {
        const centred = scores[at + m * classes + k]! - means[m]!;
        gradient[m]! += surprise * centred;
        curvature[row + m]! += mass * centred;
        for (let n = 0; n <= m; n++) {
          curvature[m * size + n]! += mass * centred * (scores[at + n * classes + k]! - means[n]!);
        }
      }
    }
  }

  /** One step of Newton's method on the cases observed since the last. Returns the longest move. */
  step(): number {
    const parameters = this.#parameters;
    const move = this.#gradient;
    this.#priors.forEach(({ mean, deviation }, i) => {
      move[i]! += (mean - parameters[i]!) / deviation ** 2;
      this.#curvature[i * parameters.length + i]! += 1 / deviation ** 2;
    });
    solveInPlace(this.#curvature, move);
    const longest = Math.max(...move.map(Math.abs));
    const scale = Math.min(1, LONGEST_STEP / longest);
    move.forEach((length, i) => (parameters[i]! += scale * length));
    move.fill(0);
    this.#curvature.fill(0);
    return longest;
  }
}
