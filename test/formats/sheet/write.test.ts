import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { EXCLUSION_REASONS } from '../../../src-main/concepts/index.ts';
import { formatSheetHeader, formatSheetRows } from '../../../src-main/formats/sheet/write.ts';
import { scratchFile } from '../../support/files.ts';
import { inventoryOf } from '../../support/inventory.ts';
import { readSheet } from '../support.ts';

const text = fc.string({
  unit: fc.constantFrom(...'=+-@\'",;|\t\r\n \u200F\u2028\uFEFF\uFB31😀a1', 'צה"ל', 'שָׁלוֹם'),
  maxLength: 6,
});
const inventory = inventoryOf({ אחר: ['אַחֵר other', 'אַחַר after'] });
const row = fc.record({
  id: text,
  homograph: fc.constant('אחר'),
  sentence: fc.record({ before: text, target: fc.constantFrom('אחר', 'אַחֵר'), after: text }),
  label: fc.constantFrom(null, 'other', 'unsure', { pointed: 'אַחֵר' }, { pointed: 'אַחַר' }),
  reviewed: fc.boolean(),
  excluded: fc.constantFrom(null, ...EXCLUSION_REASONS),
  expert: fc.option(text),
  risk: fc.double({ min: 0, max: 1, noNaN: true }),
  flagged: fc.boolean(),
  note: fc.option(text),
});
const distinctRows = fc
  .array(row, { minLength: 1 })
  .map((rows) =>
    rows.map((row, i) => ({ ...row, sentence: { ...row.sentence, after: ` ${i}.${row.sentence.after}` } })),
  );

it('is read back with every sentence unchanged and the label as the only vote', async () => {
  await fc.assert(
    fc.property(distinctRows, fc.constantFrom(inventory, new Map()), (rows, inventory) => {
      const file = scratchFile(
        'out.csv',
        formatSheetHeader() + formatSheetRows(rows.slice(0, 2)) + formatSheetRows(rows.slice(2)),
      );
      expect(readSheet(file, { inventory })).toEqual(
        rows.map(({ homograph, sentence, label }) => ({
          homograph,
          sentence,
          votes: label ? [expect.objectContaining({ answer: label })] : [],
        })),
      );
    }),
  );
});

it('has no cell that a spreadsheet would run', async () => {
  await fc.assert(
    fc.property(distinctRows, (rows) => {
      const cells = Papa.parse(formatSheetRows(rows), { delimiter: ',', newline: '\r\n' }).data.flat();
      expect(cells.filter((cell) => /^(\s*[=+\-@]|[\t\r])/.test(cell))).toEqual([]);
    }),
  );
});

it('is UTF-8 with a byte order mark, and says which rows an expert read', () => {
  const sentence = { before: '- ', target: 'עם', after: ' צה"ל' };
  const decided = { label: { pointed: 'עִם' }, reviewed: true, excluded: null, expert: 'E', risk: 0.25 };
  expect(
    formatSheetHeader() +
      formatSheetRows([{ id: 'a1', homograph: 'עם', sentence, ...decided, flagged: false, note: null }]),
  ).toBe(
    '\uFEFFid,homograph,sentence,label,reviewed,excluded,expert,risk,flagged,note\r\n' +
      `a1,עם,"'- ‡עם‡ צה""ל",עִם,yes,,E,0.2500,no,\r\n`,
  );
});
