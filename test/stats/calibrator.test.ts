import { expect, test } from 'vitest';
import { Calibrator } from '../../src-main/stats/calibrator.ts';

const vague = { mean: 0, deviation: 100 };

test('finds the observed frequencies, even from two models that say the same', () => {
  const calibration = new Calibrator([vague, vague], [vague, vague]);
  const cases = [
    { scores: Float64Array.of(5, 0, 5, 0), truth: Float64Array.of(0.9, 0.1) },
    { scores: Float64Array.of(0, 5, 0, 5), truth: Float64Array.of(0.3, 0.7) },
  ];
  const predict = (scores) => calibration.predict(scores, 0, new Float64Array(2));
  for (let step = 0; step < 8; step++) {
    for (const { scores, truth } of cases) calibration.observe(scores, 0, predict(scores), truth, 100);
    calibration.step();
  }
  for (const { scores, truth } of cases) expect(predict(scores)[0]).toBeCloseTo(truth[0], 4);
});

test('with nothing observed, it moves to its priors', () => {
  const calibration = new Calibrator([{ mean: 1, deviation: 1 }], [vague, vague]);
  calibration.step();
  expect(calibration.predict(Float64Array.of(Math.log(4), 0), 0, new Float64Array(2))[0]).toBeCloseTo(0.8);
});
