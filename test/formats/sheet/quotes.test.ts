import { describe, expect, it } from 'vitest';
import { readCsv } from '../../../src-main/formats/sheet/csv.ts';
import { formatCsv } from '../../../src-main/formats/sheet/write.ts';
import { inputOf } from '../support.ts';

const read = (text) =>
  Array.from(readCsv(inputOf('a.csv', text)).rows(), ({ cells }) => cells).filter((cells) =>
    cells.some(Boolean),
  );
const join = (rows, separator, ending = '\n') => rows.map((row) => row.join(separator) + ending).join('');

const QUOTATIONS = {
  'over two sentences': [
    ['sentence', 'word', 'label'],
    ['"בוא עם אחיך.', 'עם', 'עִם'],
    ['אנחנו עם אחד."', 'עם', 'עַם'],
  ],
  'over three, one of them unanswered': [
    ['id', 'sentence', 'label'],
    ['1', '"בוא ‡עם‡ אחיך.', ''],
    ['2', 'שב ‡עם‡ כולם.', '1'],
    ['3', 'אנחנו ‡עם‡ אחד."', '2'],
  ],
  'whose first sentence has no answer': [
    ['sentence', 'label'],
    ['"בוא ‡עם‡ אחיך.', ''],
    ['אנחנו ‡עם‡ אחד."', 'עַם'],
  ],
  'in the last column': [
    ['label', 'word', 'sentence'],
    ['עִם', 'עם', '"בוא עם אחיך.'],
    ['עַם', 'עם', 'אנחנו עם אחד."'],
  ],
  'that is two ditto marks': [
    ['sentence', 'label', 'notes'],
    ['בוא ‡עם‡ אחיך.', 'עִם', '"'],
    ['אנחנו ‡עם‡ אחד.', 'עַם', '"'],
  ],
  'that closes in another column': [
    ['sentence', 'label', 'notes'],
    ['"בוא ‡עם‡ אחיך.', 'עִם', ''],
    ['אנחנו ‡עם‡ אחד.', 'עַם', 'כמו "'],
  ],
};

describe.each(['\n', '\r\n', '\r'])('with rows that end in %j, a quotation', (ending) => {
  it.each(Object.entries(QUOTATIONS))('%s is read as it stands in a TSV', (_, rows) => {
    expect(read(join(rows, '\t', ending))).toEqual(rows.slice(1));
  });

  it.each(Object.entries(QUOTATIONS))('%s is refused in a CSV', (_, rows) => {
    for (const separator of [',', ';'])
      expect(() => read(join(rows, separator, ending))).toThrow(
        new RegExp(`line 2: a quotation mark opens a cell here and closes only on line ${rows.length}`),
      );
  });
});

it('refuses a quotation over two rows where a space follows each comma', () => {
  expect(() => read(join(QUOTATIONS['over two sentences'], ', '))).toThrow(/line 2: a quotation mark/);
});

it("reads a quotation over two rows of a TSV that end unlike the header's", () => {
  const [header, ...rows] = QUOTATIONS['over two sentences'];
  expect(read(join([header], '\t', '\r\n') + join(rows, '\t'))).toEqual(rows);
});

it('refuses a quotation over two rows where a space follows each comma but those of the header', () => {
  const [header, ...rows] = QUOTATIONS['over two sentences'];
  expect(() => read(join([header], ',') + join(rows, ', '))).toThrow(/line 2: a quotation mark/);
});

it('refuses a TSV that also quotes properly, or whose rows are uneven', () => {
  const rows = QUOTATIONS['over two sentences'];
  expect(() => read(join([...rows, ['"עם צה""ל"', 'עם', 'עִם']], '\t'))).toThrow(/line 2: a quotation mark/);
  expect(() => read(join([rows[0], rows[1].slice(0, 2), rows[2]], '\t'))).toThrow(/line 2: a quotation mark/);
});

describe('a real cell of several lines', () => {
  it.each([
    ['בוא, ילד,\nושב ‡עם‡ כולם, בשקט', 'עִם'],
    ['היו 1,200 איש\n‡עם‡ 3,000 סוסים', 'עִם'],
    ['בוא ‡עם‡ אחיך', 'עִם', 'ראו סעיפים א,ב\nובדקו שוב'],
    ['בוא ‡עם‡ אחיך', 'עִם', 'שלא כמו\nאנחנו ‡עם‡ אחד'],
    ['בוא ‡עם‡ אחיך', 'עִם', 'כמו שב ‡עם‡ כולם\nולא אנחנו ‡עם‡ אחד'],
  ])('is read: %j, %j, %j', (...cells) => {
    const header = ['sentence', 'label', 'notes'].slice(0, cells.length);
    for (const separator of [',', '\t'])
      expect(read(join([header, cells.map((cell) => `"${cell}"`)], separator))).toEqual([cells]);
  });

  it('is read from what Magiah writes, however like rows its lines are', () => {
    const cells = ['‡עם‡,א\n‡עם‡,ב', 'עִם'];
    expect(read(formatCsv(['sentence', 'label'], [cells]))).toEqual([cells]);
  });
});
