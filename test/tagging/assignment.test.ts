import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { assignToTaggers } from '../../src-main/tagging/assignment.ts';
import { tags } from '../publishing/support.ts';

test('workloads are even, and the overlap is as asked', async () => {
  await fc.assert(
    fc.property(fc.nat(120), fc.integer({ min: 2, max: 6 }), fc.nat(10), (count, people, tenths) => {
      const rules = { taggers: tags('t', people), overlap: tenths / 10, size: Infinity, mayRead: () => true };
      const assignments = [...assignToTaggers(tags('s', count), rules).values()];
      const sizes = assignments.map((assigned) => new Set(assigned).size);
      expect(new Set(assignments.flat()).size).toBe(count);
      expect(sizes.reduce((a, b) => a + b) - count).toBe(Math.round((count * tenths) / 10));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(3);
    }),
    { seed: 1 },
  );
});

test('every pair of taggers has sentences in common', () => {
  const assignments = [
    ...assignToTaggers(tags('s', 600), {
      taggers: tags('t', 4),
      overlap: 0.2,
      size: Infinity,
      mayRead: () => true,
    }).values(),
  ];
  const common = assignments.flatMap((a, i) =>
    assignments.slice(i + 1).map((b) => a.filter((item) => b.includes(item)).length),
  );
  expect(Math.min(...common)).toBeGreaterThanOrEqual(15);
});
