// Ridge regression, for two jobs in which its linearity saves a fit for each fold.
import { addProduct, roundUpToBlock } from '../../stats/matrices.ts';
import { dot, factorCholesky, solveLower } from '../../stats/vectors.ts';
import { chunks } from '../../util/chunks.ts';
import { addRow, dotRow, INTERCEPT, type DenseColumns, type FeatureMatrix } from './feature-matrix.ts';

export interface LeaveOneOut {
  /** For each class, each row's fitted indicator, from a fit without that row. */
  scores: Float64Array[];
  /** How unusual each row's vector is: the diagonal of the hat matrix. */
  leverages: number[];
}

/** So many rows are multiplied at a time, which the processor's cache can hold. */
const ROWS_AT_A_TIME = 128;

/**
 * Regresses each class's indicator on the dense columns alone, with leave-one-out scores in closed form from the hat
 * matrix. Rows whose label is -1 are scored but not fitted. `penalty` must be positive.
 */
export function fitRidgeLeaveOneOut(
  matrix: DenseColumns,
  labels: Int32Array,
  classes: number,
  penalty: number,
): LeaveOneOut {
  // The intercept's column, and then columns of zeros, which change nothing.
  const width = roundUpToBlock(matrix.denseWidth + 1);
  const block = new Float64Array(width * ROWS_AT_A_TIME);
  const factor = new Float64Array(width * width);
  const weights = Array.from({ length: classes }, () => new Float64Array(width));
  const fitted = [...labels.keys()].filter((row) => labels[row]! >= 0);
  for (const rows of chunks(fitted, ROWS_AT_A_TIME)) {
    copyRows(matrix, rows, block, 1, ROWS_AT_A_TIME);
    addProduct(factor, block, block, ROWS_AT_A_TIME, 'into');
    rows.forEach((row, at) => {
      const total = weights[labels[row]!]!;
      for (let j = 0; j < width; j++) total[j]! += block[j * ROWS_AT_A_TIME + at]!;
    });
  }
  for (let j = 0; j < width; j++) factor[j * width + j]! += penalty;
  factorCholesky(factor, width);
  // With vectors whitened by the factor, the weights are the sums of each class's vectors.
  for (const total of weights) solveLower(factor, total);

  const whitening = invertLower(factor, width);
  const whitened = block.slice();
  const scores = weights.map(() => new Float64Array(labels.length));
  const leverages = chunks([...labels.keys()], ROWS_AT_A_TIME).flatMap((rows) => {
    copyRows(matrix, rows, block, width, 1);
    const used = block.subarray(0, roundUpToBlock(rows.length) * width);
    addProduct(whitened.fill(0), used, whitening, width, 'b');
    return rows.map((row, at) => {
      const label = labels[row]!;
      const leverage = dot(whitened, at * width, whitened, at * width, width);
      weights.forEach((weight, k) => {
        const score = dot(whitened, at * width, weight, 0, width);
        scores[k]![row] = label < 0 ? score : (score - leverage * Number(label === k)) / (1 - leverage);
      });
      return label < 0 ? leverage / (1 + leverage) : leverage;
    });
  });
  return { scores, leverages };
}

/** Fills a block with some rows and their intercept. The steps say how far apart its rows and its columns lie. */
function copyRows(
  { dense, denseWidth }: DenseColumns,
  rows: readonly number[],
  block: Float64Array,
  rowStep: number,
  columnStep: number,
): void {
  block.fill(0);
  rows.forEach((row, at) => {
    for (let j = 0; j < denseWidth; j++) block[at * rowStep + j * columnStep] = dense[row * denseWidth + j]!;
    block[at * rowStep + denseWidth * columnStep] = INTERCEPT;
  });
}

/** Inverts a lower triangular matrix by forward substitution. */
function invertLower(lower: Float64Array, size: number): Float64Array {
  const inverse = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    const scale = (inverse[i * size + i] = 1 / lower[i * size + i]!);
    for (let k = 0; k < i; k++) {
      const amount = scale * lower[i * size + k]!;
      for (let j = 0; j <= k; j++) inverse[i * size + j]! -= amount * inverse[k * size + j]!;
    }
  }
  return inverse;
}

const EPOCHS = 4;

/**
 * Regresses `targets` on all columns, by a few epochs of dual coordinate descent, and returns each row's fitted
 * value. The rows are not shuffled, so their order must be as good as random.
 */
export function smoothByRidge(matrix: FeatureMatrix, targets: Float64Array, penalty: number): Float64Array {
  const weights = new Float32Array(matrix.sparseWidth + matrix.denseWidth);
  const duals = new Float64Array(targets.length);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (let row = 0; row < targets.length; row++) {
      const residual = targets[row]! - dotRow(matrix, row, weights) - penalty * duals[row]!;
      const change = residual / (matrix.squaredNorms[row]! + penalty);
      duals[row]! += change;
      addRow(matrix, row, change, weights);
    }
  }
  return targets.map((_, row) => dotRow(matrix, row, weights));
}
