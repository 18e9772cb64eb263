import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { toFileName, fromFileName, isAnalysisName } from '../../src-main/formats/names.ts';

it.each([
  ['צה"ל', 'צה%22ל'],
  ['con', '%63on'],
  ['LPT1', '%4CPT1'],
  ['console', 'console'],
  ['..', '%2E%2E'],
  ['a/b\\c', 'a%2Fb%5Cc'],
  ["צ'ִיפּ", "צ'ִיפּ"],
])('the file of %s is %s', (name, fileName) => expect(toFileName(name)).toBe(fileName));

it('gives every name a file name that Windows takes, and that leads back to it', async () => {
  const piece = fc.constantFrom(...'<>:"/\\|?*%. \0\n\x7f2Eאִ😀', 'CON', 'nul', 'com1', '%22');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, minLength: 1 }), async (name) => {
      const fileName = toFileName(name);
      expect(fileName).not.toMatch(/[<>:"/\\|?*\p{Cc}]|^\.|[. ]$|^(con|nul|com1)(\.|$)/iu);
      expect(fromFileName(fileName)).toBe(name);
    }),
    { numRuns: 500 },
  );
});

it('takes a pointed form or a tagged word for the name of an analysis, and no bare Hebrew word', () => {
  expect(['עִם', 'bass', 'bow_nou-knot', 'עם_noun'].filter(isAnalysisName)).toHaveLength(4);
  expect(['עם', 'other', 'unsure', '2', '../x', 'a b', 'x'.repeat(61)].filter(isAnalysisName)).toEqual([]);
});
