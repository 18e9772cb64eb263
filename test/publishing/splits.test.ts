import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { clusterNearDuplicates } from '../../src-main/publishing/duplicate-clusters.ts';
import { assignSplits } from '../../src-main/publishing/splits.ts';
import { quietly } from '../support/workspace.ts';
import { tags } from './support.ts';

const SETTINGS = { seed: '1', dev: 0.1, test: 0.2 };
const alone = (stratum, count) => tags(stratum, count).map((id) => ({ id, stratum, group: id }));
const sizes = (splits, members) =>
  ['train', 'dev', 'test'].map((split) => members.filter(({ id }) => splits.get(id) === split).length);

test('each stratum is divided in the shares, and a small one reaches every split', () => {
  const strata = [alone('a', 200), alone('b', 30), alone('c', 3), alone('d', 1)];
  const splits = assignSplits(strata.flat(), SETTINGS);
  expect(strata.map((members) => sizes(splits, members))).toEqual([
    [140, 20, 40],
    [21, 3, 6],
    [1, 1, 1],
    [1, 0, 0],
  ]);
});

test('the seed decides, and one sentence fewer moves at most two others', () => {
  const members = alone('a', 200);
  const splits = assignSplits(members, SETTINGS);
  const moved = (others) => [...others].filter(([id, split]) => splits.get(id) !== split).length;
  expect(moved(assignSplits(members.toReversed(), SETTINGS))).toBe(0);
  expect(moved(assignSplits(members, { ...SETTINGS, seed: '2' }))).toBeGreaterThan(50);
  for (let gone = 0; gone < 10; gone++)
    expect(moved(assignSplits(members.toSpliced(gone, 1), SETTINGS))).toBeLessThanOrEqual(2);
});

test('no near duplicates are in two splits, by a comparison of all pairs', async () => {
  const vocabulary = tags('w', 11);
  const sentence = fc.record({
    words: fc.subarray(vocabulary, { minLength: 5 }),
    stratum: fc.constantFrom('a', 'b'),
  });
  await fc.assert(
    fc.property(fc.array(sentence, { maxLength: 40, size: 'max' }), (sentences) => {
      const contexts = sentences.map(({ words: [target, ...rest] }) => ({
        before: '',
        target,
        after: ` ${rest.join(' ')}`,
      }));
      const familyOf = clusterNearDuplicates(contexts, quietly);
      const members = sentences.map(({ stratum }, n) => ({
        id: String(n),
        stratum,
        group: familyOf(contexts[n]),
      }));
      const splits = assignSplits(members, SETTINGS);
      const words = sentences.map((each) => new Set(each.words));
      const leaks = words.flatMap((a, i) =>
        words.filter(
          (b, j) =>
            a.intersection(b).size >= 0.8 * a.union(b).size &&
            splits.get(String(i)) !== splits.get(String(j)),
        ),
      );
      expect(leaks).toEqual([]);
    }),
    { seed: 1 },
  );
});
