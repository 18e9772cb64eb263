import { softmax, solveInPlace } from './vectors.ts';

export interface NormalPrior {
  mean: number;
  deviation: number;
}

/** Newton's method can overshoot where the data are few; no parameter moves further in one step. */
const MAX_STEP = 2;

/**
 * Platt scaling for several classes and models: `softmax(Σ slope · score + bias)`, with a slope for each model and a
 * bias for each class. The fit is maximum a posteriori, by Newton's method. The slopes are fitted together, so two
 * models that say the same thing share the weight of one. The scores must be held out from the models' training.
 *
 * An example is `models × classes` scores, one model after another, which start at `at` in a longer array.
 */
export class Calibrator {
  readonly #models: number;
  readonly #classes: number;
  readonly #priors: readonly NormalPrior[];
  /** The slopes, then the biases. */
  readonly #parameters: Float64Array;
  readonly #gradient: Float64Array;
  readonly #hessian: Float64Array;
  readonly #meanScores: Float64Array;

  constructor(slopes: readonly NormalPrior[], biases: readonly NormalPrior[]) {
    this.#models = slopes.length;
    this.#classes = biases.length;
    this.#priors = [...slopes, ...biases];
    // Newton's method converges steadily from slopes of zero, and oscillates from steep ones.
    this.#parameters = Float64Array.from([...slopes.map(() => 0), ...biases.map(({ mean }) => mean)]);
    this.#gradient = new Float64Array(this.#priors.length);
    this.#hessian = new Float64Array(this.#priors.length ** 2);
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

  /** Adds an example to the gradient and the Hessian, `weight` times. `target` may be a soft label. */
  observe(
    scores: Float64Array,
    at: number,
    predicted: Float64Array,
    target: Float64Array,
    weight: number,
  ): void {
    const models = this.#models;
    const classes = this.#classes;
    const size = models + classes;
    const gradient = this.#gradient;
    const hessian = this.#hessian;
    const means = this.#meanScores;
    for (let m = 0; m < models; m++) {
      let mean = 0;
      for (let k = 0; k < classes; k++) mean += predicted[k]! * scores[at + m * classes + k]!;
      means[m] = mean;
    }
    for (let k = 0; k < classes; k++) {
      const mass = weight * predicted[k]!;
      const residual = weight * target[k]! - mass;
      const row = (models + k) * size;
      gradient[models + k]! += residual;
      hessian[row + models + k]! += mass;
      for (let j = 0; j <= k; j++) hessian[row + models + j]! -= mass * predicted[j]!;
      for (let m = 0; m < models; m++) {
        const centred = scores[at + m * classes + k]! - means[m]!;
        gradient[m]! += residual * centred;
        hessian[row + m]! += mass * centred;
        for (let n = 0; n <= m; n++) {
          hessian[m * size + n]! += mass * centred * (scores[at + n * classes + k]! - means[n]!);
        }
      }
    }
  }

  /** One Newton step on the examples observed since the last step. Returns the largest move before clipping. */
  step(): number {
    const parameters = this.#parameters;
    const move = this.#gradient;
    this.#priors.forEach(({ mean, deviation }, i) => {
      move[i]! += (mean - parameters[i]!) / deviation ** 2;
      this.#hessian[i * parameters.length + i]! += 1 / deviation ** 2;
    });
    solveInPlace(this.#hessian, move);
    const largestMove = Math.max(...move.map(Math.abs));
    const scale = Math.min(1, MAX_STEP / largestMove);
    move.forEach((length, i) => (parameters[i]! += scale * length));
    move.fill(0);
    this.#hessian.fill(0);
    return largestMove;
  }
}
