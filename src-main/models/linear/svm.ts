import { mixHash } from './hash.ts';
import { addRow, dotRow, type FeatureMatrix } from './feature-matrix.ts';

/** How much a missed margin is forgiven. Labels are noisy, so it is a good deal. */
const SLACK = 0.3;
/** The fit ends when the margins are this near their optimum, as a root mean square. */
const TOLERANCE = 0.15;
const MAX_PASSES = 30;
/** A row that was once this far on its own side is not visited again (shrinking). */
const SAFE_MARGIN = 1.3;
/** A margin that is off by less is left as it is. */
const MIN_STEP = 0.03;

/**
 * A linear support vector machine with squared hinge loss, fitted by dual coordinate descent (Hsieh, Chang,
 * Lin, Keerthi and Sundararajan 2008). It keeps its state, so learning a few more rows takes few passes.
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
    this.#duals = new Float32Array(matrix.squares.length);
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

  /** Learns to score `positive` above the other labels. `rows` must include all that were learnt before. */
  fit(rows: readonly number[], labels: Int32Array, positive: number): void {
    const positives = rows.filter((row) => labels[row] === positive).length;
    // The rarer side is forgiven less, or the machine would do best by ignoring it.
    const balance = Math.sqrt((positives + 1) / (rows.length - positives + 1));
    const sweep = (some: number[], seed: number): number =>
      this.#sweep(shuffle(some, seed), labels, positive, balance);
    // The new rows move the weights most, so the rest wait for them.
    sweep(
      rows.filter((row) => this.#margins[row] === -Infinity),
      -1,
    );
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const active = rows.filter((row) => this.#duals[row]! > 0 || this.#margins[row]! < SAFE_MARGIN);
      if (sweep(active, pass) <= TOLERANCE ** 2 * rows.length) return;
    }
  }

  /** Takes a step on each row. Returns the sum of the squares of how far their margins were off. */
  #sweep(rows: readonly number[], labels: Int32Array, positive: number, balance: number): number {
    const duals = this.#duals;
    let unrest = 0;
    for (const row of rows) {
      const sign = labels[row] === positive ? 1 : -1;
      const slack = sign > 0 ? SLACK * balance : SLACK / balance;
      const curvature = this.#matrix.squares[row]! + slack;
      const margin = (this.#margins[row] = sign * this.score(row));
      const change = Math.max((1 - margin - slack * duals[row]!) / curvature, -duals[row]!);
      unrest += (change * curvature) ** 2;
      if (Math.abs(change * curvature) <= MIN_STEP) continue;
      duals[row]! += change;
      addRow(this.#matrix, row, sign * change, this.weights);
    }
    return unrest;
  }
}

function shuffle(order: number[], seed: number): number[] {
  for (let i = order.length - 1; i > 0; i--) {
    const j = (mixHash(mixHash(seed, i), order.length) >>> 0) % (i + 1);
    const held = order[i]!;
    order[i] = order[j]!;
    order[j] = held;
  }
  return order;
}
