import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { hypergeometricInterval, findSampleSize, wilsonInterval } from '../../src-main/stats/intervals.ts';

const choose = (n, k) => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

it('covers every true count at least 95% of the time', async () => {
  const setting = fc
    .integer({ min: 1, max: 80 })
    .chain((all) => fc.tuple(fc.constant(all), fc.integer({ min: 1, max: all }), fc.nat(all)));
  await fc.assert(
    fc.property(setting, ([population, size, errors]) => {
      let covered = 0;
      for (let found = 0; found <= size; found++) {
        const { low, high } = hypergeometricInterval(found, size, population);
        if (low <= errors && errors <= high)
          covered += choose(errors, found) * choose(population - errors, size - found);
      }
      expect(covered / choose(population, size)).toBeGreaterThanOrEqual(0.95);
    }),
  );
});

it("is exact for a census, and Clopper and Pearson's for a large population", () => {
  expect(hypergeometricInterval(3, 50, 50)).toEqual({ low: 3, high: 3 });
  expect(hypergeometricInterval(0, 100, 200_000).high / 200_000).toBeCloseTo(1 - 0.025 ** (1 / 100), 4);
});

it('plans the smallest sample that shows a bound', () => {
  const size = findSampleSize(0.01, 50_000, 1);
  expect(hypergeometricInterval(1, size, 50_000).high).toBeLessThanOrEqual(500);
  expect(hypergeometricInterval(1, size - 1, 50_000).high).toBeGreaterThan(500);
});

it("gives Wilson's interval", () => {
  expect(wilsonInterval(0.5, 100)).toEqual({
    low: expect.closeTo(0.4038, 4),
    high: expect.closeTo(0.5962, 4),
  });
});
