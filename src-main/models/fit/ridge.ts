// Ridge regression on a matrix's rows, for the two jobs in which its linearity saves a fit for each fold.
import { chunks } from '../../chunks.ts';
import { dot, factorCholesky, solveLower } from '../../stats/vectors.ts';
import { addRow, dotRow, INTERCEPT, type Matrix } from './matrix.ts';

export interface LeaveOneOut {
  /** For each class, each row's fitted indicator, from a fit without that row. */
  scores: Float64Array[];
  /** How unusual each row's vector is: the diagonal of the hat matrix. */
  leverages: number[];
}

/** Regresses each class's indicator on the dense columns alone. Rows whose label is -1 are scored, and not fitted. */
export function leaveOneOut(
  matrix: Matrix,
  labels: Int32Array,
  classes: number,
  penalty: number,
): LeaveOneOut {
  const { dense, denseWidth } = matrix;
  const width = denseWidth + 1;
  const vectorOf = (row: number): Float64Array => {
    const vector = new Float64Array(width).fill(INTERCEPT, denseWidth);
    vector.set(dense.subarray(row * denseWidth, (row + 1) * denseWidth));
    return vector;
  };
  const fitted = [...labels.keys()].filter((row) => labels[row]! >= 0);
  const factor = gramMatrix(fitted, vectorOf, width);
  for (let j = 0; j < width; j++) factor[j * width + j]! += penalty;
  factorCholesky(factor, width);

  // With vectors whitened by the factor, the weights are the sums of each class's vectors.
  const weights = Array.from({ length: classes }, () => new Float64Array(width));
  for (const row of fitted) vectorOf(row).forEach((value, j) => (weights[labels[row]!]![j]! += value));
  for (const total of weights) solveLower(factor, total);

  const scores = weights.map(() => new Float64Array(labels.length));
  const leverages = Array.from(labels, (label, row) => {
    const whitened = vectorOf(row);
    solveLower(factor, whitened);
    const leverage = dot(whitened, 0, whitened, 0, width);
    weights.forEach((weight, k) => {
      const score = dot(whitened, 0, weight, 0, width);
      scores[k]![row] = label < 0 ? score : (score - leverage * Number(label === k)) / (1 - leverage);
    });
    return label < 0 ? leverage / (1 + leverage) : leverage;
  });
  return { scores, leverages };
}

const ROWS_PER_BLOCK = 128;

/** The lower triangle of the sum of the vectors' outer products. A transposed block makes each cell a dot product. */
function gramMatrix(
  rows: readonly number[],
  vectorOf: (row: number) => Float64Array,
  width: number,
): Float64Array {
  const gram = new Float64Array(width * width);
  const block = new Float64Array(width * ROWS_PER_BLOCK);
  for (const some of chunks(rows, ROWS_PER_BLOCK)) {
    some.forEach((row, at) => vectorOf(row).forEach((value, j) => (block[j * ROWS_PER_BLOCK + at] = value)));
    for (let i = 0; i < width; i++)
      for (let j = 0; j <= i; j++)
        gram[i * width + j]! += dot(block, i * ROWS_PER_BLOCK, block, j * ROWS_PER_BLOCK, some.length);
  }
  return gram;
}

const PASSES = 4;

/**
 * Regresses `targets` on all columns, by a few passes of dual coordinate descent, and returns each row's fitted
 * value. The rows must be in no meaningful order.
 */
export function smooth(matrix: Matrix, targets: Float64Array, penalty: number): Float64Array {
  const weights = new Float32Array(matrix.sparseWidth + matrix.denseWidth);
  const duals = new Float64Array(targets.length);
  for (let pass = 0; pass < PASSES; pass++) {
    for (let row = 0; row < targets.length; row++) {
      const residual = targets[row]! - dotRow(matrix, row, weights) - penalty * duals[row]!;
      const change = residual / (matrix.squares[row]! + penalty);
      duals[row]! += change;
      addRow(matrix, row, change, weights);
    }
  }
  return targets.map((_, row) => dotRow(matrix, row, weights));
}
