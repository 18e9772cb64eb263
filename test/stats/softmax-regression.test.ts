import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitSoftmaxRegression } from '../../src-main/stats/softmax-regression.ts';
import { softmax } from '../../src-main/stats/vectors.ts';

const CLASSES = 3;

test('ends where each dual is its residual, also from a confident and wrong start under a wide prior', async () => {
  const number = (most) => fc.integer({ min: -10 * most, max: 10 * most }).map((tenths) => tenths / 10);
  const three = (most) => fc.array(number(most), { minLength: 3, maxLength: 3 });
  const example = fc.record({ features: three(3), offsets: three(12), truth: fc.nat(CLASSES - 1) });
  await fc.assert(
    fc.property(fc.array(example, { maxLength: 30 }), (examples) => {
      const kernel = examples.map((a) =>
        examples.map((b) => a.features.reduce((sum, x, j) => sum + x * b.features[j], 0) + Number(a === b)),
      );
      const covariance = (duals) =>
        duals.map((_, cell) =>
          kernel[Math.floor(cell / CLASSES)].reduce(
            (sum, k, row) => sum + k * duals[row * CLASSES + (cell % CLASSES)],
            0,
          ),
        );
      const offsets = Float64Array.from(examples.flatMap((one) => one.offsets));
      const duals = fitSoftmaxRegression(
        offsets,
        examples.map(({ truth }) => truth),
        covariance,
      );
      const scores = covariance(duals).map((score, cell) => score + offsets[cell]);
      examples.forEach(({ truth }, row) =>
        softmax(scores.slice(row * CLASSES, (row + 1) * CLASSES)).forEach((chance, k) =>
          expect(Math.abs(duals[row * CLASSES + k] - (Number(k === truth) - chance))).toBeLessThan(0.1),
        ),
      );
    }),
  );
});
