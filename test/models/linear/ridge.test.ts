import { expect, test } from 'vitest';
import { normal, seededRandom } from '../../../bench/accuracy/random.ts';
import { buildMatrix, INTERCEPT } from '../../../src-main/models/linear/feature-matrix.ts';
import { fitRidgeLeaveOneOut, smoothByRidge } from '../../../src-main/models/linear/ridge.ts';
import { solveInPlace } from '../../../src-main/stats/vectors.ts';

const random = seededRandom(1);
const labels = Int32Array.from({ length: 200 }, (_, row) => row % 2);
const vectors = Array.from(labels, (label) => Array.from({ length: 9 }, () => normal(random) + label));
/** Rows that are twenty apart have the same words. */
const sentences = Array.from(labels, (_, row) => {
  const word = String.fromCharCode(0x5d0 + (row % 20)).repeat(4);
  return { context: { before: `${word} `, target: 'עם', after: ` ${word}` } };
});
const matrix = buildMatrix(sentences, vectors);

test("a row's score and leverage are those of a fit that lacks it", () => {
  const all = fitRidgeLeaveOneOut(matrix, labels, 2, 1.8);
  for (const row of [0, 7, 199]) {
    const without = fitRidgeLeaveOneOut(matrix, labels.with(row, -1), 2, 1.8);
    expect(all.scores[1][row]).toBeCloseTo(without.scores[1][row], 9);
    expect(all.leverages[row]).toBeCloseTo(without.leverages[row], 9);
  }
});

test('a score is that of the normal equations', () => {
  const rows = Array.from(labels, (_, row) => [...matrix.dense.subarray(9 * row, 9 * row + 9), INTERCEPT]);
  const total = (term) => rows.slice(1).reduce((sum, x, at) => sum + term(x, labels[at + 1]), 0);
  const gram = Float64Array.from({ length: 100 }, (_, cell) => {
    const [i, j] = [Math.floor(cell / 10), cell % 10];
    return total((x) => x[i] * x[j]) + (i === j ? 1.8 : 0);
  });
  const weights = Float64Array.from({ length: 10 }, (_, j) => total((x, label) => x[j] * label));
  solveInPlace(gram, weights);
  const expected = rows[0].reduce((sum, value, j) => sum + value * weights[j], 0);
  expect(fitRidgeLeaveOneOut(matrix, labels, 2, 1.8).scores[1][0]).toBeCloseTo(expected, 9);
});

test('smoothing carries a target to the rows that share its features, and hardly to others', () => {
  const fitted = smoothByRidge(
    matrix,
    Float64Array.from(labels, (_, row) => Number(row % 20 === 3 && row < 160)),
    0.5,
  );
  expect(fitted[183]).toBeGreaterThan(0.4);
  expect(Math.abs(fitted[184])).toBeLessThan(0.2);
});
