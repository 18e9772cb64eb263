import { expect, it } from 'vitest';
import { krippendorffAlpha, pairwiseKappa } from '../../src-main/stats/agreement.ts';

/** One string for each sentence, one character for each tagger; a dot is no vote. */
const units = (...rows) =>
  rows.map((row) => new Map([...row].flatMap((vote, n) => (vote === '.' ? [] : [[`t${n}`, Number(vote)]]))));

it('is undefined, not 1, where every vote is alike or none overlap', () => {
  for (const set of [units('11', '11'), units('1.', '.2'), []]) expect(krippendorffAlpha([set])).toBeNull();
  expect(pairwiseKappa([units('11', '11')])).toMatchObject([{ shared: 2, agreed: 2, cohenKappa: null }]);
  expect(pairwiseKappa([units('1.', '.2')])).toEqual([]);
});

it('is 1 for full agreement, and weighs sentences by their number of votes', () => {
  expect(krippendorffAlpha([units('11.', '222')])).toBe(1);
  expect(krippendorffAlpha([units('112', '22.', '1..')])).toBeCloseTo(1 - 2 / 3);
});

it('takes no credit for telling homographs apart', () => {
  const coinTosses = units('11', '12', '21', '22');
  const unanimous = units('33', '33', '33');
  expect(krippendorffAlpha([coinTosses, unanimous])).toBe(krippendorffAlpha([coinTosses]));
  expect(pairwiseKappa([coinTosses, unanimous])[0].cohenKappa).toBe(0);
});
