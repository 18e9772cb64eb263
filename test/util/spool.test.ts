import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Spool } from '../../src-main/util/spool.ts';

it('gives back each group whole and in order, wherever it overflows', async () => {
  const addition = fc.tuple(
    fc.constantFrom('א', 'ב', 'ג'),
    fc.string({ unit: 'binary' }),
    fc.constantFrom(1, 1e9),
  );
  await fc.assert(
    fc.property(fc.array(addition, { maxLength: 30 }), (additions) => {
      const spool = new Spool();
      const model = new Map();
      for (const [key, item, bytes] of additions) {
        model.set(key, [...(model.get(key) ?? []), item]);
        expect(spool.add(key, item, bytes)).toBe(model.get(key).length);
        expect(spool.get(key)).toEqual(model.get(key));
      }
      const groups = spool.drain();
      expect([groups.size, ...groups]).toEqual([model.size, ...model]);
    }),
    { numRuns: 40 },
  );
});
