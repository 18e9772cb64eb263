import { expect, test } from 'vitest';
import { readLexicon } from '../../src-main/formats/lexicon/read.ts';
import { scratchFile } from '../support/files.ts';

const read = (content) => readLexicon([scratchFile('lexicon.tsv', content)]);
const token = (...cells) => [...cells, ...Array(10 - cells.length).fill('_')].join('\t');

test('a pointed table lists a form under its own letters and its plene spelling', () => {
  const lexicon = read('סִפֵּר\tסִפְּרָה\tV;3;SG;PST;FEM\r\n\r\n'.repeat(2));
  expect(lexicon.get('ספרה')).toEqual([
    {
      lemma: 'סיפר',
      partOfSpeech: 'VERB',
      features: ['Gender=Fem', 'Number=Sing', 'Person=3', 'Tense=Past'],
      pointed: 'סִפְּרָה'.normalize(),
      segments: [],
    },
  ]);
  expect(lexicon.get('סיפרה')).toEqual(lexicon.get('ספרה'));
});

test("a treebank's token has its stem's analysis, and its segments", () => {
  const rows = [
    '# text = הקפה.',
    token('1-2', 'הקפה'),
    token('1', 'ה', 'ה', 'DET'),
    token('2', 'קפה', 'קפה', 'NOUN', 'NOUN', 'Gender=Masc'),
    token('3', '.', '.', 'PUNCT'),
  ];
  expect([...read(rows.join('\n'))]).toEqual([
    [
      'הקפה',
      [
        {
          lemma: 'קפה',
          partOfSpeech: 'NOUN',
          features: ['Gender=Masc'],
          pointed: null,
          segments: ['ה', 'קפה'],
        },
      ],
    ],
  ]);
});

test.each([
  ['כתב\tכתבה\tV;PST\nכתב\tכתבו\n', 'line 2'],
  [`${token('1', 'גן', 'גן', 'NOUN')}\n\n2\tעץ`, 'line 3'],
  [`# text\n${token('1-2', 'הגן')}\n${token('1', 'ה')}`, 'line 2'],
  ['\n', 'empty'],
])('a damaged file is refused with its line', (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});
