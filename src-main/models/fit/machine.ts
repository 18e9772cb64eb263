import { mix } from './hash.ts';
import { addRow, dotRow, type Matrix } from './matrix.ts';

/** How much a missed margin is forgiven. Labels are noisy, so it is a good deal. */
const SLACK = 0.3;
/** The fit ends when the margins are this near their optimum, as a root mean square. */
const TOLERANCE = 0.15;
const MOST_PASSES = 30;

/**
 * A linear support vector machine with squared hinge loss, fitted by dual coordinate descent (Hsieh, Chang,
 * Lin, Keerthi and Sundararajan 2008). It keeps its state, so learning a few more rows takes few passes.
 */
export class Machine {
  readonly #matrix: Matrix;
  /** For the sparse columns, then the dense ones. */
  readonly weights: Float32Array;
  readonly #duals: Float32Array;

  constructor(matrix: Matrix) {
    this.#matrix = matrix;
    this.weights = new Float32Array(matrix.sparseWidth + matrix.denseWidth);
    this.#duals = new Float32Array(matrix.squares.length);
  }

  copy(): Machine {
    const copy = new Machine(this.#matrix);
    copy.weights.set(this.weights);
    copy.#duals.set(this.#duals);
    return copy;
  }

  score(row: number): number {
    return dotRow(this.#matrix, row, this.weights);
  }

  /** Learns to score `positive` above the other labels. `rows` must include all that were learnt before. */
  learn(rows: readonly number[], labels: Int32Array, positive: number): void {
    const duals = this.#duals;
    const order = Int32Array.from(rows);
    const positives = rows.filter((row) => labels[row] === positive).length;
    // The rarer side is forgiven less, or the machine would do best by ignoring it.
    const balance = Math.sqrt((positives + 1) / (rows.length - positives + 1));
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      shuffle(order, pass);
      let unrest = 0;
      for (const row of order) {
        const sign = labels[row] === positive ? 1 : -1;
        const slack = sign > 0 ? SLACK * balance : SLACK / balance;
        const curvature = this.#matrix.squares[row]! + slack;
        const shortfall = 1 - sign * this.score(row) - slack * duals[row]!;
        const change = Math.max(shortfall / curvature, -duals[row]!);
        if (change === 0) continue;
        duals[row]! += change;
        addRow(this.#matrix, row, sign * change, this.weights);
        unrest += (change * curvature) ** 2;
      }
      if (unrest <= TOLERANCE ** 2 * order.length) return;
    }
  }
}

function shuffle(order: Int32Array, seed: number): void {
  for (let i = order.length - 1; i > 0; i--) {
    const j = (mix(mix(seed, i), order.length) >>> 0) % (i + 1);
    const held = order[i]!;
    order[i] = order[j]!;
    order[j] = held;
  }
}
