import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateErrorsLeft, estimateWordErrorsLeft } from '../../src-main/stats/errors-left.ts';

const word = (progress, reliability = { classifier: 0.95 }) => ({
  progress: { occurrences: 2000, decided: 0, corrected: 0, errorsLeft: 60, errorsSuspected: 50, ...progress },
  reliability,
});

test('the estimate lies within the range, and the range within the undecided sentences', async () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const anyWord = fc
    .tuple(fc.nat(3000), fc.nat(300), share, share, share)
    .map(([unread, decided, ...shares]) =>
      word({
        occurrences: unread + decided,
        decided,
        corrected: Math.floor(shares[0] * decided),
        errorsLeft: shares[1] * unread,
        errorsSuspected: shares[2] * shares[1] * unread,
      }),
    );
  await fc.assert(
    fc.property(fc.array(anyWord), (words) => {
      const { low, estimate, high } = estimateErrorsLeft(words);
      const unread = words.reduce(
        (total, { progress }) => total + progress.occurrences - progress.decided,
        0,
      );
      const ordered = [0, low, estimate, high, unread];
      expect(ordered.toSorted((a, b) => a - b)).toEqual(ordered);
    }),
  );
});

test('the range starts at none until an error is found, and narrows with decisions', () => {
  const [before, after] = [word({}), word({ decided: 40, corrected: 25 })].map((one) =>
    estimateErrorsLeft([one]),
  );
  expect([before.low, after.low > 0, after.high < before.high]).toEqual([0, true, true]);
});

test('it is wider without the classifier, and narrower over many words than over each', () => {
  const unsuspected = { errorsSuspected: 0 };
  const { high } = estimateErrorsLeft([word(unsuspected)]);
  expect(estimateErrorsLeft([word(unsuspected, { gold: 0.98 })]).high).toBeGreaterThan(high);
  expect(estimateErrorsLeft(Array(10).fill(word(unsuspected))).high).toBeLessThan(10 * high);
});

test("keeps a range for a text's unseen errors, and allows for none until one is corrected", () => {
  const progress = { occurrences: 100_000, decided: 0, corrected: 0, errorsLeft: 300, errorsSuspected: 200 };
  expect(estimateWordErrorsLeft(progress)).toMatchObject({ estimate: 300, low: 0 });
  expect(estimateWordErrorsLeft({ ...progress, decided: 1, corrected: 1 }).low).toBeGreaterThan(50);
  expect(estimateWordErrorsLeft({ ...progress, errorsLeft: 1 }).high).toBeGreaterThan(100);
  expect(estimateWordErrorsLeft({ ...progress, decided: 99_998 }).high).toBe(2);
});
