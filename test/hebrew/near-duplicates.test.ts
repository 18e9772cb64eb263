import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NearDuplicateIndex } from '../../src-main/hebrew/near-duplicates.ts';

test('finds just the sentences that share four fifths of their words', async () => {
  const words = fc.subarray([...'אבגדהוזחטיכל'].map((letter, at) => letter.repeat(1 + (at % 3))));
  const contextOf = (some) => ({ before: '', target: 'עם', after: `, ${some.join(' ')}.` });
  await fc.assert(
    fc.property(words, words, words, (shared, ours, theirs) => {
      const [a, b] = [ours, theirs].map((own) => new Set([...shared, ...own.slice(0, 2)]));
      const index = new NearDuplicateIndex();
      index.add(contextOf([...a]), 'found');
      const isNear = 5 * (a.intersection(b).size + 1) >= 4 * (a.union(b).size + 1);
      expect(index.find(contextOf([...b]))).toBe(isNear ? 'found' : undefined);
    }),
    { numRuns: 1000 },
  );
});
