import { expect, it } from 'vitest';
import { sampleWithSeed, shuffleWithSeed } from '../../src-main/util/seeded-sample.ts';

const toItems = (ids) => Array.from(ids, (id) => ({ id }));
const joinIds = (items) => items.map(({ id }) => id).join('');

it('gives the order that published splits and recorded audits rest on, from any order of the items', () => {
  expect(joinIds(shuffleWithSeed(toItems('abcdefgh'), '1'))).toBe('gcabefhd');
  expect(joinIds(sampleWithSeed(toItems('hgfedcba'), 3, '1'))).toBe('gca');
});
