import { addRow, dotRow, type FeatureMatrix } from './feature-matrix.ts';
import { mixHash } from './hash.ts';

/** The diagonal term of the dual, 1 / (2C). It is large because labels are noisy. */
const REGULARIZATION = 0.3;
/** The fit ends when the margins are this near their optimum, as a root mean square. */
const TOLERANCE = 0.15;
const MAX_EPOCHS = 30;
/** A row that was once this far on its own side is not visited again (shrinking). */
const SAFE_MARGIN = 1.3;
/** A margin that is off by less is left as it is. */
const MIN_STEP = 0.03;

/**
 * A linear support vector machine with squared hinge loss, fitted by dual coordinate descent (Hsieh, Chang, Lin,
 * Keerthi and Sundararajan 2008). It keeps its dual variables, so fitting a few more rows is a warm start.
 */
export class LinearSvm {
  readonly #matrix: FeatureMatrix;
  /** For the sparse columns, then the dense ones. */
  readonly weights: Float32Array;
  readonly #duals: Float32Array;
  /** Each row's margin when it was last visited. */
  readonly #margins: Float32Array;

  constructor(matrix: FeatureMatrix) {
    this.#matrix = matrix;
    this.weights = new Float32Array(matrix.sparseWidth + matrix.denseWidth);
    this.#duals = new Float32Array(matrix.squaredNorms.length);
    this.#margins = this.#duals.slice().fill(-Infinity);
  }

  copy(): LinearSvm {
    const copy = new LinearSvm(this.#matrix);
    copy.weights.set(this.weights);
    copy.#duals.set(this.#duals);
    copy.#margins.set(this.#margins);
    return copy;
  }

  score(row: number): number {
    return dotRow(this.#matrix, row, this.weights);
  }

  /** Fits the label `positive` against the rest. `rows` must include all the rows of earlier fits. */
  fit(rows: readonly number[], labels: Int32Array, positive: number): void {
    const positives = rows.filter((row) => labels[row] === positive).length;
    // Class weights: errors on the rarer side cost more, or the SVM would do best by ignoring that side.
    const balance = Math.sqrt((positives + 1) / (rows.length - positives + 1));
    const sweep = (some: number[], seed: number): number =>
      this.#sweep(shuffle(some, seed), labels, positive, balance);
    // The new rows go first, since they move the weights most.
    const unvisited = rows.filter((row) => this.#margins[row] === -Infinity);
    sweep(unvisited, -1);
    for (let epoch = 0; epoch < MAX_EPOCHS; epoch++) {
      const active = rows.filter((row) => this.#duals[row]! > 0 || this.#margins[row]! < SAFE_MARGIN);
      if (sweep(active, epoch) <= TOLERANCE ** 2 * rows.length) return;
    }
  }

  /** One coordinate step on each row. Returns the sum of the squared violations of optimality. */
  #sweep(rows: readonly number[], labels: Int32Array, positive: number, balance: number): number {
    const duals = this.#duals;
    let violation = 0;
    for (const row of rows) {
      const sign = labels[row] === positive ? 1 : -1;
      const diagonal = sign > 0 ? REGULARIZATION * balance : REGULARIZATION / balance;
      const curvature = this.#matrix.squaredNorms[row]! + diagonal;
      const margin = (this.#margins[row] = sign * this.score(row));
      const change = Math.max((1 - margin - diagonal * duals[row]!) / curvature, -duals[row]!);
      violation += (change * curvature) ** 2;
      if (Math.abs(change * curvature) <= MIN_STEP) continue;
      duals[row]! += change;
      addRow(this.#matrix, row, sign * change, this.weights);
    }
    return violation;
  }
}

/** Fisher–Yates in place, with hashes for random numbers so that a fit is reproducible. */
function shuffle(order: number[], seed: number): number[] {
  for (let i = order.length - 1; i > 0; i--) {
    const j = (mixHash(mixHash(seed, i), order.length) >>> 0) % (i + 1);
    const swapped = order[i]!;
    order[i] = order[j]!;
    order[j] = swapped;
  }
  return order;
}
