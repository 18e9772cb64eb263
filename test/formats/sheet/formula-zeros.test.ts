import { expect, it } from 'vitest';
import { createInterpretation } from '../../../src-main/formats/annotations/interpretation.ts';
import { inventoryOf } from '../../support/inventory.ts';
import {
  inputOf,
  readSentences,
  RELATIONSHIPS,
  textCell,
  textRow,
  workbookParts,
  zipOf,
} from '../support.ts';

const inventory = inventoryOf({ עם: ['עִם', 'עַם'] });
const formula = (text, attributes = '', value = 0) => `<c><f ${attributes}>${text}</f><v>${value}</v></c>`;
const ZERO = '<c><v>0</v></c>';
/** A1 is empty, A2 is a typed 0, A3 is empty, A4 a 1, and A5 passes A1 on. */
const RAW = ['', ZERO, '', '<c><v>1</v></c>', formula('A1')].map((cell) => `<row>${cell}</row>`).join('');

async function read(sheetData) {
  const parts = workbookParts(sheetData);
  const tab = `<sheet name="Noa's raw" r:id="raw"/>`;
  const link = `<Relationship Id="raw" Type="${RELATIONSHIPS}/worksheet" Target="raw.xml"/>`;
  parts['xl/workbook.xml'] = parts['xl/workbook.xml'].replace('</sheets>', `${tab}$&`);
  parts['xl/_rels/workbook.xml.rels'] = parts['xl/_rels/workbook.xml.rels'].replace('</Rel', `${link}$&`);
  parts['xl/raw.xml'] = `<worksheet><sheetData>${RAW}</sheetData></worksheet>`;
  const interpretation = createInterpretation();
  const sentences = await readSentences(inputOf('noa.xlsx', zipOf(parts)), { inventory, interpretation });
  return {
    answers: sentences.map(({ votes }) => votes[0]?.answer ?? null),
    warnings: interpretation.warnings,
  };
}

function readLabels(...cells) {
  const toRow = (cell, index) =>
    `<row>${textCell(`שיחה ${index} ‡עם‡ חבר`)}${cell.replaceAll('RAW', "'Noa''s raw'")}</row>`;
  return read(textRow('sentence', 'label') + cells.map(toRow).join(''));
}

it.each([
  ['D2', null],
  ['RAW!A1', null],
  ['+RAW!$A$3', null],
  ['RAW!Z900', null],
  ['RAW!A5', null],
  ['IF(RAW!A5="","",RAW!A5)', null],
  ['RAW!A2', 'other'],
  ['0', 'other'],
  ['IF(ISBLANK(RAW!A2),"",RAW!A2)', 'other'],
  ['IF(INDEX(RAW!A:A,2)="","",INDEX(RAW!A:A,2))', 'other'],
])('reads the 0 of =%s as %s', async (text, answer) => {
  expect(await readLabels(formula(text))).toEqual({ answers: [answer], warnings: [] });
});

it.each(['VLOOKUP(A2,RAW!A:B,2,FALSE)', 'INDEX(RAW!A:A,3)', 'RAW!A1*1', '[1]Other!A1', 'RAW!A4', 'B2'])(
  'warns that the 0 of =%s is no vote',
  async (text) => {
    expect(await readLabels(formula(text))).toEqual({
      answers: [null],
      warnings: [expect.stringMatching(/may come from an empty cell.*: 1, first in B2/)],
    });
  },
);

it.each([
  [
    'shared',
    [formula('RAW!A1', 't="shared" si="0" ref="B2:B4"'), ...Array(2).fill(formula('', 't="shared" si="0"'))],
  ],
  ['array', [formula('RAW!A1:A3', 't="array" ref="B2:B4"'), ZERO, ZERO]],
])('follows each cell of a %s formula to its own source', async (_, cells) => {
  expect(await readLabels(...cells, ZERO)).toEqual({ answers: [null, 'other', null, 'other'], warnings: [] });
});

it('keeps an offset that a formula works out as 0', async () => {
  const row = `<row>${['עם ישן עם חדש', 'עם'].map(textCell).join('')}${formula('FIND(B2,A2)-1')}${ZERO}</row>`;
  expect(await read(textRow('sentence', 'word', 'start', 'label') + row)).toEqual({
    answers: ['other'],
    warnings: [],
  });
});
