import { expect, test } from 'vitest';
import { buildRows } from '../../../src-renderer/overview/rows.ts';

const homographs = ['א', 'ב', 'ג'].map((form) => ({ form, analyses: [{ digit: 1 }, { digit: 2 }] }));
const census = [
  { homograph: 'א', labels: [{ label: 1, count: 900 }], scores: [] },
  {
    homograph: 'ב',
    labels: [1, 2].map((label) => ({ label, count: 500 })),
    scores: [{ source: 'constructor', macroF1: 0.9 }],
  },
  {
    homograph: 'ג',
    labels: [1, 2].map((label) => ({ label, count: 30 })),
    scores: [{ source: 'constructor', macroF1: 0.7 }],
  },
];
const order = (column, isAscending) =>
  buildRows(homographs, census, { column, isAscending }).map(({ form }) => form);

test('a word is as far from the goal as its rarest analysis', () => {
  expect(order('analyses', true)).toEqual(['א', 'ג', 'ב']);
});

test('a word with no score goes last in both directions', () => {
  expect([true, false].map((isAscending) => order({ source: 'constructor' }, isAscending))).toEqual([
    ['ג', 'ב', 'א'],
    ['ב', 'ג', 'א'],
  ]);
});
