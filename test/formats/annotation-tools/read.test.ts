import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { createInterpretation } from '../../../src-main/formats/annotations/interpretation.ts';
import { scratchFile } from '../../support/files.ts';
import { inventoryOf } from '../../support/inventory.ts';
import { readSheet, summary } from '../support.ts';

const inventory = inventoryOf({ עם: ['עִם with', 'עַם a people'] });
const readAnyFile = (name, content, options = {}) =>
  readSheet(scratchFile(name, content), { inventory, ...options });
const read = (...args) => summary(readAnyFile(...args));
const jsonl = (...records) => records.map((record) => JSON.stringify(record) + '\n').join('');

// Its target is at 11 in UTF-16, at 10 in code points, at 7 in graphemes and at 22 in bytes.
const TEXT = '😀\u200F ב\u05B7\u05BCי\u05B4ת עם גינה';
const MARKED = TEXT.replace('עם', '‡עם‡');

describe('Label Studio', () => {
  const span = (start, end, label, text) => ({
    type: 'labels',
    value: { start, end, text, labels: [label] },
  });
  const choice = (...choices) => ({ type: 'choices', value: { choices } });
  const by = (completed_by, ...result) => ({ completed_by, was_cancelled: false, result });
  const task = (data, ...annotations) => ({ id: 1, data, annotations, predictions: [] });
  const studio = (...tasks) => read('project-1.json', JSON.stringify(tasks, null, 2));

  it.each([
    ['a choice on a marked text', task({ text: MARKED }, by(7, choice('עִם')))],
    ['a choice on a named word', task({ sentence: TEXT, word: 'עם' }, by(7, choice('with')))],
    ['a choice that spells its word', task({ utterance: TEXT }, by(7, choice('עִם — with')))],
    ['a taxonomy', task({ text: MARKED }, by(7, { value: { taxonomy: [['preposition', 'עִם']] } }))],
    ['a span in code points', task({ text: TEXT }, by(7, span(10, 12, 'עִם', 'עם')))],
    ['a span in UTF-16', task({ text: TEXT }, by(7, span(11, 13, 'with')))],
    ['a span with a space', task({ text: TEXT }, by(7, span(10, 13, 'עִם', 'עם ')))],
    ['a span on a marked text', task({ text: MARKED }, by(7, span(11, 13, 'עִם')))],
    ['a span that only shows the target', task({ text: TEXT }, by(7, span(10, 12, 'TARGET'), choice('עִם')))],
    [
      'a note beside the answer',
      task({ text: MARKED }, by(7, choice('עִם'), { type: 'textarea', value: { text: ['hm'] } })),
    ],
    [
      'a cancelled annotation',
      task({ text: MARKED }, by(7, choice('עִם')), { ...by(8, choice('עַם')), was_cancelled: true }),
    ],
    ['a changed mind', task({ text: MARKED }, by(7, choice('עַם')), by(7, choice('עִם')))],
    ['predictions as bare ids', { ...task({ text: MARKED }, by(7, choice('עִם'))), predictions: [3, 4] }],
    ["an old version's completions", { data: { text: MARKED }, completions: [by({ id: 7 }, choice('עִם'))] }],
    [
      'JSON-MIN',
      { id: 1, text: TEXT, annotator: 7, label: [{ start: 10, end: 12, text: 'עם', labels: ['עִם'] }] },
    ],
  ])('reads %s', (_, one) => expect(studio(one)).toEqual([[MARKED, 'annotator 7: עִם']]));

  it('names a user by their address, and takes a prediction as a model’s vote', () => {
    const predictions = [{ model_version: 'v1', score: 0.9, result: [choice('עַם')] }];
    const one = {
      ...task({ text: MARKED }, by({ id: 7, email: 'a@example.org' }, choice('עִם'))),
      predictions,
    };
    expect(readAnyFile('a.json', JSON.stringify([one]))[0].votes.map(({ source }) => source)).toEqual([
      { name: 'a@example.org', kind: 'tagger' },
      { name: 'v1', kind: 'classifier' },
    ]);
  });

  it('makes an occurrence of each span, and cuts a selected prefix off', () => {
    expect(
      studio(task({ text: 'עם אחד ועם אחר' }, by(7, span(0, 2, 'עַם'), span(7, 10, 'עַם', 'ועם')))),
    ).toEqual([
      ['‡עם‡ אחד ועם אחר', 'annotator 7: עַם'],
      ['עם אחד ו‡עם‡ אחר', 'annotator 7: עַם'],
    ]);
  });

  it('never parts a letter from its marks', () => {
    expect(studio(task({ text: 'סוּס שֶׁלָּהּ' }, by(7, span(5, 12, 'שֶׁלָּהּ'))))[0][0]).toBe('סוּס ‡שֶׁלָּהּ‡');
  });

  it('leaves out, and counts, tasks with nothing to show their target', () => {
    const interpretation = createInterpretation();
    expect(
      read('a.json', JSON.stringify([task({ text: TEXT }), task({ text: MARKED })]), { interpretation }),
    ).toEqual([[MARKED]]);
    expect(interpretation.warnings).toEqual([expect.stringMatching(/left out: 1/)]);
  });

  it('names analyses for labels that are no pointed forms, unless the word has pointed ones', () => {
    expect(studio(task({ text: 'זה ‡ספר‡' }, by(7, choice('NOUN'))))).toEqual([
      ['זה ‡ספר‡', 'annotator 7: ספר_noun'],
    ]);
    expect(() => studio(task({ text: MARKED }, by(7, choice('NOUN'))))).toThrow(
      /"NOUN" is not a pointed form of עם/,
    );
  });

  it.each([
    [task({ text: 'פעם אחת' }, by(7, span(1, 3, 'עִם'))), /not one whole word/],
    [task({ text: 'תה עם חלב' }, by(7, span(6, 9, 'עִם'))), /not a pointed form of חלב/],
    [task({ text: 'תה עם חלב' }, by(7, span(6, 9, 'with', 'עם'))), /"עם" is not at offset 6 to 9/],
    [task({ text: 'תה עם חלב', word: 'עם' }, by(7, span(0, 2, 'with'))), /"עם" is not at offset 0 to 2/],
    [task({ text: 'תה ‡עם‡ חלב' }, by(7, span(0, 2, 'עִם'))), /not the word between/],
    [task({ text: '😀😀😀עם עם' }, by(7, span(6, 8, 'עִם'))), /fits two words/],
    [task({ image: 'a.png' }), /no field holds the sentence/],
    [task({ text: TEXT }, by(7, span(1.5, 3, 'עִם'))), /annotations\[0\]\.result\[0\]\.value\.start/],
  ])('refuses a task at its line: %#', (one, cause) => {
    expect(() => studio(one)).toThrow(/project-1\.json, line 2: /);
    expect(() => studio(one)).toThrow(cause);
  });
});

describe('Prodigy', () => {
  const options = [
    { id: 0, text: 'עִם' },
    { id: 1, text: 'a people' },
  ];
  const seen = (fields) => ({
    text: TEXT,
    spans: [{ start: 10, end: 12, label: 'TARGET' }],
    answer: 'accept',
    _session_id: 'set-dana',
    ...fields,
  });

  it.each([
    ['an option with a number for its id', seen({ options, accept: [0] })],
    ['an option with a pointed id', seen({ options: [{ id: 'עִם', text: 'together with' }], accept: ['עִם'] })],
    ['a labelled span', seen({ spans: [{ start: 10, end: 12, label: 'עִם' }] })],
    ['a yes to a label', seen({ label: 'with' })],
    ['a word in the meta', seen({ spans: undefined, meta: { word: 'עם' }, label: 'with' })],
  ])('reads %s', (_, line) => expect(read('set.jsonl', jsonl(line))).toEqual([[MARKED, 'set-dana: עִם']]));

  it('takes only an accepted answer for a vote', () => {
    const lines = [
      seen({ options, accept: [1], answer: 'reject', _session_id: 'a' }),
      seen({ options, accept: [1], answer: 'ignore', _session_id: 'b' }),
      seen({ options, accept: [], _session_id: 'c' }),
      seen({ options, accept: [1], answer: undefined, _session_id: 'd' }),
      seen({ options, accept: [1], _session_id: 'e' }),
    ];
    expect(read('set.jsonl', jsonl(...lines))).toEqual([[MARKED, 'e: עַם']]);
  });
});

describe('doccano', () => {
  it.each([
    ['a category', { text: MARKED, label: ['עִם'] }],
    ['a span in UTF-16', { text: TEXT, label: [[11, 13, 'עִם']] }],
    ['a span in graphemes', { text: TEXT, label: [[7, 9, 'with']] }],
    [
      'entities',
      { text: TEXT, entities: [{ id: 1, start_offset: 11, end_offset: 13, label: 'עִם' }], relations: [] },
    ],
    ["an old version's fields", { data: TEXT, labels: [[11, 13, 'עִם']] }],
  ])('reads %s, as the tagger that the file is named for', (_, line) => {
    expect(read('dana.jsonl', jsonl({ id: 1, Comments: [], ...line }))).toEqual([[MARKED, 'dana: עִם']]);
  });

  it('takes an empty label for no vote', () => {
    expect(read('dana.jsonl', jsonl({ text: MARKED, label: [] }))).toEqual([[MARKED]]);
  });

  it('reads UTF-16 with CRLF', () => {
    const bytes = iconv.encode(jsonl({ text: MARKED, label: ['1'] }).replace('\n', '\r\n'), 'utf-16le', {
      addBOM: true,
    });
    expect(read('dana.jsonl', bytes)).toEqual([[MARKED, 'dana: עִם']]);
  });
});

it('counts the Wikipedia Homograph Data in bytes alone', () => {
  const rows = [
    ['"homograph"', '"wordid"', '"sentence"', '"start"', '"end"'],
    ['"bass"', '"bass_fish"', '"ééééé Bass bass ""x"""', 11, 15],
  ];
  expect(read('bass.tsv', rows.map((row) => row.join('\t')).join('\n'))).toEqual([
    ['ééééé ‡Bass‡ bass "x"', 'Wikipedia Homograph Data: bass_fish'],
  ]);
});

it.each([
  [jsonl({ text: MARKED, label: [] }) + '{"text": "a\n', /line 2: this is not valid JSON/],
  [`[${JSON.stringify({ data: { text: MARKED } })},\n`, /line 2: this is not valid JSON/],
  ['[1, 2]', /line 1: this is not a list of JSON objects/],
  ['{"name": "x"}', /no export of Magiah, Label Studio, Prodigy or doccano/],
  ['[]', /the file is empty/],
])('refuses the JSON %j', (content, message) => expect(() => read('a.json', content)).toThrow(message));

it('takes no vote from a span that Prodigy has as rejected', () => {
  const spans = [{ start: 10, end: 12, label: 'עַם', answer: 'reject' }];
  expect(read('db.jsonl', jsonl({ text: TEXT, spans, answer: 'accept' }))).toEqual([[MARKED]]);
});

it("keeps apart the taggers that a record's field names", () => {
  const records = jsonl({ text: MARKED, label: 'עִם', user: 'A' }, { text: MARKED, label: 'עַם', מתייג: 'B' });
  expect(read('all.jsonl', records)).toEqual([[MARKED, 'A: עִם', 'B: עַם']]);
});

it.each([
  ['Label Studio', { data: { text: MARKED }, annotations: [{ result: [{ value: { choices: ['עִם'] } }] }] }],
  ['Prodigy', { text: MARKED, accept: ['עִם'], answer: 'accept', label: 'עַם' }],
  ['doccano', { text: MARKED, label: ['עִם'] }],
])("reads %s's export whatever its first task lacks", (_, task) => {
  for (const first of [{}, { id: 1, text: '' }, { text: 'אין כאן דבר', label: null }])
    expect(read('noa.jsonl', jsonl(first, task))).toEqual([[MARKED, 'noa: עִם']]);
});

it('counts CRLF as one character or as two, in pointed text too', () => {
  const text = 'שָׁלוֹם\r\n\r\nבאנו עם אבא';
  const start = text.indexOf('עם');
  for (const shift of [0, 2]) {
    const label = [[start - shift, start - shift + 2, 'עִם']];
    expect(read('noa.jsonl', jsonl({ text, label }))).toEqual([[text.replace('עם', '‡עם‡'), 'noa: עִם']]);
  }
});

describe('an apostrophe', () => {
  const spanned = (text, start, end, fields = {}) =>
    read('noa.jsonl', jsonl({ text, label: [[start, end, 'noun']], ...fields }))[0][0];

  it.each([{}, { word: 'dove' }])('ends a word that is not Hebrew: %j', (fields) => {
    expect(spanned("A dove's nest", 2, 6, fields)).toBe("A ‡dove‡'s nest");
    expect(spanned('A dove’s nest', 2, 7, fields)).toBe('A ‡dove‡’s nest');
    expect(spanned("E d'dove sei", 4, 8, fields)).toBe("E d'‡dove‡ sei");
  });

  it('parts a named word only where that does not stand alone', () => {
    const named = (text) => read('noa.jsonl', jsonl({ text, word: 'won', label: [] }))[0][0];
    expect(named("I won't say who won")).toBe("I won't say who ‡won‡");
    expect(named("The won's value")).toBe("The ‡won‡'s value");
  });

  it('is a geresh inside a Hebrew word', () => {
    expect(() => spanned("אכלנו פיצ'ר טעים", 6, 9)).toThrow(/not one whole word/);
  });
});
