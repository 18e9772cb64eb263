import { expect, it } from 'vitest';
import { computeErrorCurve } from '../../../src-main/evaluation/audit/error-curve.ts';
import { Workspace } from '../../support/workspace.ts';

it('draws the curve of errors found, and carries it on by risk', async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  workspace.choose('a2', 1);
  workspace.exclude('a3');
  const { found, forecast, errorsLeft } = computeErrorCurve(workspace.corpus, undefined);
  expect(found.map(({ errors }) => errors)).toEqual([0, 1, 1, 2]);
  expect(forecast.at(-1)).toEqual({ read: 6, errors: expect.closeTo(2 + errorsLeft.estimate, 1) });
});
