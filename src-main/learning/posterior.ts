// Gaussian process classification on the expert's decisions, at the posterior mode. The kernel is linear in the
// design matrix's features, the lexical features and the vectors.
import { addRow, dotRow, VECTOR_WEIGHT, type FeatureMatrix } from '../models/linear/feature-matrix.ts';
import { smoothByRidge } from '../models/linear/ridge.ts';
import { toRows } from '../stats/matrices.ts';
import { fitSoftmaxRegression } from '../stats/softmax-regression.ts';
import { softmax } from '../stats/vectors.ts';
import type { DesignMatrix } from './design-matrix.ts';
import { CORRECTIONS_WEIGHT, HIDDEN_ERRORS, PENALTIES, LOGIT_SCALE, VARIANCES } from './hyperparameters.ts';
import type { Observation } from './observations.ts';

/** Each row's probabilities before any decision. The design matrix must have been built with model scores. */
export function computePriors({ offsets, readings }: DesignMatrix): Float64Array[] {
  return applySoftmax(offsets.slice(), readings.length, LOGIT_SCALE);
}

/**
 * Each row's probabilities given the observations. They are in-sample, and so meaningless, for the observed rows. The
 * regression sees only the `unbiased` observations. The matrix must have dense columns exactly if the design matrix
 * was built with model scores.
 */
export function computePosteriors(
  design: DesignMatrix,
  matrix: FeatureMatrix,
  observations: readonly Observation[],
  unbiased: readonly Observation[],
): Float64Array[] {
  const { offsets, labels } = design;
  const size = design.readings.length;
  const hasModelScores = matrix.denseWidth > 0;
  const rows = unbiased.map(({ row }) => row);
  const duals = fitSoftmaxRegression(
    Float64Array.from(rows.flatMap((row) => [...offsets.subarray(row * size, (row + 1) * size)])),
    unbiased.map(({ reading }) => reading),
    (some) => multiplyByCovariance(design, matrix, rows, some, rows),
  );
  const scores = multiplyByCovariance(design, matrix, rows, duals, [...labels.keys()]);
  scores.forEach((score, cell) => (scores[cell] = score + offsets[cell]!));

  const corrections = observations.filter(({ row, reading }) => labels[row]! >= 0 && labels[row] !== reading);
  if (hasModelScores) addCorrections(scores, design, matrix, corrections);
  const posteriors = applySoftmax(scores, size, hasModelScores ? LOGIT_SCALE : 1);
  const hidden = (HIDDEN_ERRORS * corrections.length) / labels.length;
  posteriors.forEach((posterior, row) => labels[row]! >= 0 && smoothLabel(posterior, labels[row]!, hidden));
  return posteriors;
}

/** Multiplies `duals`, one for each cell of the rows `from`, by their prior covariance with the rows `to`. */
function multiplyByCovariance(
  { readings, isUnlisted, starts, columns, values, width }: DesignMatrix,
  matrix: FeatureMatrix,
  from: readonly number[],
  duals: Float64Array,
  to: readonly number[],
): Float64Array {
  const size = readings.length;
  const result = new Float64Array(to.length * size);
  const { lexical } = VARIANCES;
  const coefficients = new Float64Array(width);
  const weights = new Float32Array(matrix.sparseWidth + matrix.denseWidth);
  for (let k = 0; k < size; k++) {
    weights.fill(0);
    from.forEach((row, index) => {
      const [cell, dual] = [row * size + k, duals[index * size + k]!];
      addRow(matrix, row, dual, weights);
      for (let at = starts[cell]!; at < starts[cell + 1]!; at++)
        coefficients[columns[at]!]! += dual * values[at]!;
    });
    // The matrix's intercept is left out, and its sparse columns' variance is applied to the product.
    const vectors = isUnlisted[k] ? VARIANCES.unlistedVectors : VARIANCES.vectors;
    weights[0] = 0;
    for (let j = matrix.sparseWidth; j < weights.length; j++)
      weights[j]! *= vectors / VECTOR_WEIGHT ** 2 / lexical;
    to.forEach((row, index) => (result[index * size + k] = lexical * dotRow(matrix, row, weights)));
  }
  to.forEach((row, index) => {
    for (let k = 0, cell = row * size; k < size; k++, cell++)
      for (let at = starts[cell]!; at < starts[cell + 1]!; at++)
        result[index * size + k]! += coefficients[columns[at]!]! * values[at]!;
  });
  return result;
}

/** Approximates a refit of the prior to the corrected labels, by ridge regression on the changes. */
function addCorrections(
  scores: Float64Array,
  { readings, labels }: DesignMatrix,
  matrix: FeatureMatrix,
  corrections: readonly Observation[],
): void {
  for (const k of readings.keys()) {
    const changes = new Float64Array(labels.length);
    for (const { row, reading } of corrections)
      changes[row] = Number(reading === k) - Number(labels[row] === k);
    if (changes.every((change) => change === 0)) continue;
    smoothByRidge(matrix, changes, PENALTIES.corrections).forEach(
      (gain, row) => (scores[row * readings.length + k]! += CORRECTIONS_WEIGHT * gain),
    );
  }
}

function applySoftmax(scores: Float64Array, size: number, scale: number): Float64Array[] {
  scores.forEach((score, cell) => (scores[cell] = score * scale));
  return toRows(scores, size).map(softmax);
}

/** Moves a share of the label's probability to the other readings, evenly. */
function smoothLabel(posterior: Float64Array, label: number, share: number): void {
  const moved = share * posterior[label]!;
  for (let k = 0; k < posterior.length; k++)
    posterior[k]! += k === label ? -moved : moved / (posterior.length - 1);
}
