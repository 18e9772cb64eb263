// From the first guess and the expert's decisions to each sentence's probability of each reading.
import { VECTOR_WEIGHT } from '../models/context-classifier.ts';
import { addRow, dotRow, type FeatureMatrix } from '../models/linear/feature-matrix.ts';
import { smoothByRidge } from '../models/linear/ridge.ts';
import { fitSoftmaxRegression } from '../stats/softmax-regression.ts';
import { softmax } from '../stats/vectors.ts';
import { CORRECTIONS_WEIGHT, HIDDEN_ERRORS, PENALTIES, SHARPNESS, SIMILARITY } from './hyperparameters.ts';
import type { DesignMatrix } from './design-matrix.ts';
import type { Observation } from './observations.ts';

/** Each row's probabilities before any decision, in a design that was built on signals. */
export function computePriors({ offsets, readings }: DesignMatrix): Float64Array[] {
  return toProbabilities(offsets.slice(), readings.length, SHARPNESS);
}

/**
 * Each row's probabilities given the observations, which mean nothing for the observed rows themselves. The regression
 * sees only the `tests` among them. The matrix has dense columns exactly if the design was built on signals.
 */
export function computePosteriors(
  design: DesignMatrix,
  matrix: FeatureMatrix,
  observations: readonly Observation[],
  tests: readonly Observation[],
): Float64Array[] {
  const { offsets, labels } = design;
  const size = design.readings.length;
  const hasSignals = matrix.denseWidth > 0;
  const rows = tests.map(({ row }) => row);
  const duals = fitSoftmaxRegression(
    Float64Array.from(rows.flatMap((row) => [...offsets.subarray(row * size, (row + 1) * size)])),
    tests.map(({ reading }) => reading),
    (some) => timesCovariance(design, matrix, rows, some, rows),
  );
  const scores = timesCovariance(design, matrix, rows, duals, [...labels.keys()]);
  scores.forEach((score, cell) => (scores[cell] = score + offsets[cell]!));

  const corrections = observations.filter(({ row, reading }) => labels[row]! >= 0 && labels[row] !== reading);
  if (hasSignals) addCorrections(scores, design, matrix, corrections);
  const posteriors = toProbabilities(scores, size, hasSignals ? SHARPNESS : 1);
  const hidden = (HIDDEN_ERRORS * corrections.length) / labels.length;
  posteriors.forEach((posterior, row) => labels[row]! >= 0 && addDoubt(posterior, labels[row]!, hidden));
  return posteriors;
}

/** The prior covariance of the cells of the rows `to` with those of the rows `from`, times a number for each of these. */
function timesCovariance(
  { readings, isUnlisted, starts, columns, values, width }: DesignMatrix,
  matrix: FeatureMatrix,
  from: readonly number[],
  duals: Float64Array,
  to: readonly number[],
): Float64Array {
  const size = readings.length;
  const result = new Float64Array(to.length * size);
  const { lexical } = SIMILARITY;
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
    const vectors = isUnlisted[k] ? SIMILARITY.unlistedVectors : SIMILARITY.vectors;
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

/** The first guess learnt from labels that have since been corrected. This is what it would gain by learning again. */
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

function toProbabilities(scores: Float64Array, size: number, sharpness: number): Float64Array[] {
  scores.forEach((score, cell) => (scores[cell] = score * sharpness));
  return Array.from({ length: scores.length / size }, (_, row) =>
    softmax(scores.subarray(row * size, (row + 1) * size)),
  );
}

/** Moves a share of the label's probability to the other readings, evenly. */
function addDoubt(posterior: Float64Array, label: number, share: number): void {
  const moved = share * posterior[label]!;
  posterior.forEach(
    (chance, k) => (posterior[k] = chance + (k === label ? -moved : moved / (posterior.length - 1))),
  );
}
