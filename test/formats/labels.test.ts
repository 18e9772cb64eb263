import { describe, expect, it } from 'vitest';
import { createInterpretation, listNewAnalyses } from '../../src-main/formats/annotations/interpretation.ts';
import { scratchFile } from '../support/files.ts';
import { inventoryOf } from '../support/inventory.ts';
import { readSheet } from './support.ts';

const inventory = inventoryOf({
  עם: ['עִם with', 'עַם a people; a nation'],
  אחר: ['אַחֵר other', 'אַחַר after'],
  דוד: ['דּוֹד noun', 'דּוּד noun'],
});

function read(target, labels, options = {}) {
  const rows = labels.map((label, n) => `‡${target}‡ ${n},"${label}"\n`);
  const sentences = readSheet(scratchFile('dana.csv', `sentence,label\n${rows.join('')}`), {
    inventory,
    ...options,
  });
  return sentences.map(({ votes: [vote] }) => vote && (vote.answer.pointed ?? vote.answer));
}

describe('a label in several parts', () => {
  it.each([
    ...[
      'עִם — with',
      'עִם - with',
      'עִם (with)',
      'עִם with',
      'with: עִם',
      '1. עִם',
      '1 עִם',
      '1 - with',
      '2. עִם',
    ].map((label) => [label, 'עִם']),
    ['עִם — together, unlike עַם', 'עִם'],
    ['a people; a nation', 'עַם'],
    ['עַם — a people; a nation', 'עַם'],
    ...['other / אחר', 'אחר (other)', '0 - אחר', 'other — a reading that is not listed', 'קריאה אחרת'].map(
      (label) => [label, 'other'],
    ),
    ...['unsure / לא בטוח', 'לא בטוח/ה', '? (unsure)'].map((label) => [label, 'unsure']),
  ])('%s is %s', (label, meaning) => expect(read('עם', [label])).toEqual([meaning]));

  it.each([
    'עִם / עַם',
    '1/2',
    '1 or 2',
    'עִם או עַם',
    '1 - food',
    'עִם (לא בטוח)',
    '2 - with',
    'עַם — with',
    'with / other',
  ])('%s is refused', (label) => {
    expect(() => read('עם', [label])).toThrow(/two meanings|not a pointed form/);
  });

  it('tells apart analyses that share a gloss, which alone is refused', () => {
    expect(read('דוד', ['דּוֹד — noun', 'דּוּד — noun', '2 - noun'])).toEqual(['דּוֹד', 'דּוּד', 'דּוּד']);
    expect(() => read('דוד', ['noun'])).toThrow(/two meanings/);
  });

  it('tells the gloss "other" from the answer', () => {
    expect(read('אחר', ['אַחֵר — other', 'קריאה אחרת', 'other / אחר'])).toEqual(['אַחֵר', 'other', 'other']);
  });

  it('gives a new analysis its gloss, which other rows may then use', () => {
    const interpretation = createInterpretation();
    expect(read('שם', ['a name', 'שֵׁם — a name', 'שָׁם (there)'], { interpretation })).toEqual(
      ['שֵׁם', 'שֵׁם', 'שָׁם'].map((form) => form.normalize()),
    );
    expect(listNewAnalyses(interpretation.labels).map(({ gloss }) => gloss)).toEqual([
      'a name',
      'a name',
      'there',
    ]);
  });
});

it('names the analyses of a word that has no points for their labels', () => {
  const labels = ['bass_fish', 'Fish', 'bass', 'Noun (music)', 'noun', 'other'];
  expect(read('Bass', labels)).toEqual([
    'bass_fish',
    'bass_fish',
    'bass',
    'bass_noun_music',
    'bass_noun',
    'other',
  ]);
});

describe('what the user settles', () => {
  const settled = (target, labels, ...overrides) =>
    read(target, labels, { overrides: { labels: overrides } });

  it('can be any answer, or none', () => {
    const meanings = { prep: 'עִם', n: '2', x: 'other', '1/2': 'unsure', todo: 'ignore' };
    const overrides = Object.entries(meanings).map(([label, meaning]) => ({ label, meaning }));
    expect(settled('עם', Object.keys(meanings), ...overrides)).toEqual([
      'עִם',
      'עַם',
      'other',
      'unsure',
      undefined,
    ]);
  });

  it('overrules the usual meaning, and for one homograph before all', () => {
    const overrides = [
      { homograph: 'עם', label: '1', meaning: 'עַם' },
      { label: '1', meaning: 'other' },
      { homograph: 'דוד', label: '1', meaning: 'דּוֹד' },
    ];
    expect(settled('עם', ['1'], ...overrides)).toEqual(['עַם']);
    expect(settled('אחר', ['1'], ...overrides)).toEqual(['other']);
  });

  it('must still fit the homograph', () => {
    expect(() => settled('עם', ['if'], { label: 'if', meaning: 'אִם' })).toThrow(/not a pointed form of עם/);
  });
});
