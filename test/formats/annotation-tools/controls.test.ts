import { describe, expect, it } from 'vitest';
import { createInterpretation } from '../../../src-main/formats/annotations/interpretation.ts';
import { Questions } from '../../../src-main/formats/annotations/questions.ts';
import { scratchFile } from '../../support/files.ts';
import { inventoryOf } from '../../support/inventory.ts';
import { Workspace } from '../../support/workspace.ts';
import { inputOf, readSentences, summary } from '../support.ts';
import { annotation, choice, jsonl, LABEL_STUDIO, locate, rating, span, typed } from './support.ts';

const inventory = inventoryOf({ עם: ['עִם with', 'עַם a people'] });
const TEXT = 'הלכנו לים עם הילדים';
const MARKED = TEXT.replace('עם', '‡עם‡');
const PLACE = locate(TEXT, 'עם');

function read(file, options = {}) {
  const interpretation = createInterpretation();
  const votes = summary(readSentences(inputOf(...file), { inventory, interpretation, ...options }));
  return { votes, ...interpretation };
}
const task = (data, ...results) => ({ data, annotations: [annotation(3, results)] });
const columns = (uses) => ({
  overrides: { columns: Object.entries(uses).map(([column, use]) => ({ column, use })) },
});
const VOTE = [[MARKED, 'annotator 3: עִם']];

describe.each(Object.entries(LABEL_STUDIO))("Label Studio's %s", (format, write) => {
  it.each([
    [
      'a span beside a confidence in digits',
      task({ text: TEXT }, span('label', PLACE, 'עִם'), choice('confidence', '2')),
    ],
    [
      'a span beside a choice in words',
      task({ text: TEXT }, choice('q2', 'sure'), span('tags', PLACE, 'עִם')),
    ],
    ['a choice beside a rating', task({ text: MARKED }, rating('stars', 2), choice('sentiment', 'with'))],
    [
      'a choice beside "unsure" in another list',
      task({ text: MARKED }, choice('label', 'עִם'), choice('q2', 'unsure')),
    ],
    [
      'a choice whose word a span shows',
      task({ text: TEXT }, span('label', PLACE, 'AMBIGUOUS'), choice('reading', 'עִם')),
    ],
    [
      'a choice on a span',
      task({ text: TEXT }, span('mark', PLACE, 'Word'), {
        from_name: 'q',
        value: { ...PLACE, choices: ['עִם'] },
      }),
    ],
    [
      'a choice beside a span on a clue',
      task({ text: TEXT }, span('clue', locate(TEXT, 'הלכנו'), 'verb'), choice('reading', 'עִם')),
    ],
    ['a typed answer', task({ text: MARKED }, typed('transcription', 'עִם'))],
    [
      'the only control, whatever its name',
      task({ text: MARKED }, { ...choice('result', 'עִם'), type: 'taxonomy' }),
    ],
    [
      'an alias, as its option shows',
      task({ text: MARKED, list: [{ value: 'עִם', alias: '2' }] }, choice('label', '2')),
    ],
    [
      'a value, as its HTML shows',
      task({ text: MARKED, list: [{ value: '2', html: '<p>עִם</p>' }] }, choice('label', '2')),
    ],
    [
      'a span after CRLF, counted as one',
      task({ text: TEXT.replace(' ', '\r\n') }, span('label', PLACE, 'עִם')),
    ],
  ])('reads %s', (_, one) => {
    const { votes, warnings } = read(write([one]));
    expect(votes.map(([sentence, ...rest]) => [sentence.replace('\r\n', ' '), ...rest])).toEqual(VOTE);
    expect(warnings).toEqual([]);
  });

  it('never takes a confidence for the answer that is missing, and says so', () => {
    const other = 'זה ‡עם‡ עתיק';
    const tasks = [
      task({ text: other }, typed('notes', 'אולי', 'עַם')),
      task({ text: MARKED }, choice('label', 'עִם')),
    ];
    const { votes, warnings } = read(write(tasks));
    expect(votes).toEqual([[other], ...VOTE]);
    expect(warnings).toEqual([expect.stringMatching(/"notes" .* was passed over/)]);
  });

  it('reads a control for each homograph', () => {
    const tasks = [
      task({ text: MARKED }, choice('am', 'עִם')),
      task({ text: 'הוא ‡שר‡ יפה' }, choice('sar', 'שָׁר')),
    ];
    const questions = new Questions();
    expect(read(write(tasks), { questions }).votes).toEqual([
      ...VOTE,
      ['הוא ‡שר‡ יפה', `annotator 3: ${'שָׁר'.normalize()}`],
    ]);
    // A table does not show whether its columns were uploaded.
    expect(questions.list()).toHaveLength(format.includes('JSON') ? 0 : 1);
  });

  it('gives a choice to the marked instance of its word, and refuses to guess between two', () => {
    const text = 'עם שלם יצא ועם שחר שב';
    const [first, second] = [{ start: 0, end: 2 }, locate(text, 'עם')].map((place) =>
      span('mark', place, 'X'),
    );
    const answer = choice('reading', 'עִם');
    expect(read(write([task({ text }, second, answer)])).votes).toEqual([
      ['עם שלם יצא ו‡עם‡ שחר שב', 'annotator 3: עִם'],
    ]);
    expect(() => read(write([task({ text }, first, second, answer)]))).toThrow(/several words are marked/);
  });

  it('asks which of two controls with readings is the answer', () => {
    const file = write([task({ text: MARKED }, choice('fallback', 'עַם'), choice('reading', 'עִם'))]);
    expect(() => read(file)).toThrow(/\(likely\): --column "reading=label"\n.*--column "fallback=label"/);
    expect(read(file, columns({ reading: 'label' })).votes).toEqual(VOTE);
    expect(read(file, columns({ Fallback: 'ignore' })).votes).toEqual(VOTE);
    expect(read(file, columns({ fallback: 'ignore', reading: 'ignore' })).votes).toEqual([[MARKED]]);
  });

  it('asks before it reads numbers, which may be aliases, as digits', () => {
    const file = write([task({ text: MARKED }, choice('label', '1'))]);
    expect(() => read(file)).toThrow(/read as the digit of an analysis[^]*--column "label=label"/);
    expect(read(file, columns({ label: 'label' })).votes).toEqual(VOTE);
  });

  it('takes no vote from a label that was uploaded with a task that nobody answered', () => {
    expect(read(write([{ data: { text: MARKED, label: 'עַם' } }])).votes).toEqual([[MARKED]]);
  });

  it('takes the answer, and not the uploaded label, where unanswered tasks have that too', () => {
    const tasks = [
      { data: { text: 'זה ‡עם‡ עתיק', label: 'עַם' } },
      task({ text: MARKED, label: 'עַם' }, choice('reading', 'עִם')),
    ];
    expect(read(write(tasks)).votes).toEqual([['זה ‡עם‡ עתיק'], ...VOTE]);
  });

  it('lets the user name the field of the sentence, and lists the fields', () => {
    const file = write([task({ title: 'פרק א', body: TEXT }, span('label', PLACE, 'עִם'))]);
    expect(() => read(file)).toThrow(/no field holds the sentence/);
    const { votes, sheets } = read(file, columns({ body: 'sentence' }));
    expect(votes).toEqual(VOTE);
    const uses = Object.fromEntries(sheets[0].columns.map(({ column, use }) => [column, use]));
    expect(uses).toMatchObject({ title: 'ignore', body: 'sentence', label: 'label' });
  });
});

it('asks whether a label that a flat export has in every record was uploaded', () => {
  const votes = (tagger, label) => annotation(tagger, [choice('q1', label)]);
  const tasks = [{ data: { text: MARKED, label: 'עַם' }, annotations: [votes(1, 'prep'), votes(2, 'noun')] }];
  for (const format of ['JSON-MIN', 'CSV'])
    expect(() => read(LABEL_STUDIO[format](tasks))).toThrow(/--column "q1=label"/);
});

it('asks about a confidence that is all that a file has, and expects it to be no answer', () => {
  const file = LABEL_STUDIO.JSON([task({ text: MARKED }, choice('confidence', '2'))]);
  expect(() => read(file)).toThrow(/\(likely\): --column "confidence=ignore"/);
});

it('tells a confidence from labels that are no pointed forms', () => {
  const text = 'They caught a bass.';
  const file = LABEL_STUDIO.JSON([
    task({ text }, span('ner', locate(text, 'bass'), 'fish'), choice('certainty', 'high')),
  ]);
  expect(read(file).votes).toEqual([['They caught a ‡bass‡.', 'annotator 3: bass_fish']]);
});

it('goes by the whole file, though a control first appears far down', () => {
  const opening = Array.from({ length: 2100 }, (_, n) => task({ text: `${n} ‡עם‡` }, choice('q', 'fine')));
  const { votes, warnings } = read(
    LABEL_STUDIO.JSON([...opening, task({ text: MARKED }, choice('reading', 'עִם'))]),
  );
  expect(votes.filter(({ length }) => length > 1)).toEqual(VOTE);
  expect(warnings).toEqual([expect.stringMatching(/"q" .* was passed over/)]);
});

it('asks before it makes analyses of free text', () => {
  const file = LABEL_STUDIO.JSON([task({ text: 'a ‡bass‡ line' }, typed('free', 'no idea'))]);
  expect(() => read(file)).toThrow(/--column "free=ignore"/);
});

it('makes no analysis of a word that was typed in place of a pointed form', () => {
  const file = LABEL_STUDIO.JSON([task({ text: 'זה ‡ספר‡' }, typed('reading', 'קשה'))]);
  expect(() => read(file)).toThrow(/"קשה" is not a pointed form/);
});

it('remembers the control for the next export of the project', async () => {
  const workspace = new Workspace();
  const write = (text) =>
    scratchFile(...LABEL_STUDIO.JSON([task({ text }, choice('a', 'עַם'), choice('b', 'עִם'))]));
  await expect(workspace.import(write(MARKED))).rejects.toThrow(/--column "b=label"/);
  await workspace.import(write(MARKED), columns({ b: 'label' }).overrides);
  await workspace.import(write('קפה ‡עם‡ עוגה'));
  expect(workspace.corpus.inventory.listAnalyses('עם').map(({ pointed }) => pointed)).toEqual(['עִם']);
  expect(workspace.stats().votes).toEqual({ 'annotator 3': 2 });
});

it("leaves out Label Studio's drafts and untouched copies of predictions, and counts them", () => {
  const predicted = [{ ...choice('label', 'עַם'), origin: 'prediction' }];
  const annotations = [
    annotation(1, [choice('label', 'עַם')], { parent_prediction: 8, lead_time: null }),
    annotation(2, predicted, { lead_time: null }),
    annotation(4, predicted, { parent_prediction: 8 }),
  ];
  const { votes, warnings } = read(LABEL_STUDIO.JSON([{ data: { text: MARKED }, annotations, drafts: [5] }]));
  expect(votes).toEqual([[MARKED, 'annotator 4: עַם']]);
  expect(warnings).toEqual([expect.stringMatching(/no tagger submitted.*: 3\./)]);
});

describe('Prodigy', () => {
  const line = (fields) => [
    'noa.jsonl',
    jsonl({ text: MARKED, answer: 'accept', _input_hash: 5, ...fields }),
  ];
  const chosen = (...options) => ({ _view_id: 'choice', options, accept: [options[0].id] });

  it.each([
    [
      'an option in HTML',
      chosen({ id: 2, html: '<span dir="rtl">עִ<b>ם</b></span><br>with' }, { id: 1, html: 'עַם' }),
    ],
    ['an option in HTML with the id 0', chosen({ id: 0, html: '&#1506;&#1460;&#1501;' })],
    ['what an option shows, whatever its id', chosen({ id: 'עַם', text: 'עִם' })],
    ['an option whose id has an underscore', chosen({ id: 'option_b', text: 'with' })],
    ['a typed answer', { _view_id: 'text_input', label: 'עַם', user_input: 'עִם' }],
    ['an answer typed under another name', { _view_id: 'text_input', field_label: 'עַם', nikud: 'עִם' }],
    [
      'a choice beside a note',
      { ...chosen({ id: 1, text: 'עִם' }), _view_id: 'blocks', user_input: 'קל מאוד' },
    ],
    [
      'a choice beside a suggestion',
      { ...chosen({ id: 1, text: 'עִם' }), label: 'עַם', spans: [{ start: 11, end: 13, label: 'עַם' }] },
    ],
    [
      'a span beside an uploaded label',
      { _view_id: 'ner_manual', label: 'עַם', spans: [{ start: 11, end: 13, label: 'עִם' }] },
    ],
  ])('reads %s', (_, fields) => expect(read(line(fields)).votes).toEqual([[MARKED, 'noa: עִם']]));

  it('never reads the id of an option that shows no text as a digit', () => {
    const file = line(chosen({ id: 2, image: 'a.png' }));
    expect(() => read(file)).toThrow(/"#2"/);
    expect(read(file, { overrides: { labels: [{ label: '#2', meaning: 'עִם' }] } }).votes).toEqual([
      [MARKED, 'noa: עִם'],
    ]);
  });

  it('takes no vote from a choice that was filled in for a task that nobody answered', () => {
    const { votes, warnings } = read(line({ ...chosen({ id: 1, text: 'עַם' }), answer: undefined }));
    expect(votes).toEqual([[MARKED]]);
    expect(warnings).toEqual([expect.stringMatching(/no tagger submitted/)]);
  });
});

describe('doccano', () => {
  const member = (fields) => ['noa.jsonl', jsonl({ id: 1, text: MARKED, ...fields, Comments: [] })];

  it('takes no vote from the fields that were uploaded', () => {
    const uploaded = { label: 'עַם', answer: 'accept', _input_hash: 5, data: {}, votes: 3 };
    expect(read(member({ ...uploaded, entities: [], cats: ['עִם'] })).votes).toEqual([[MARKED, 'noa: עִם']]);
  });

  it('expects an uploaded label to be no answer of a member who gave none', () => {
    const questions = new Questions();
    expect(read(member({ label: 'עַם', entities: [], relations: [] }), { questions }).votes).toEqual([
      [MARKED],
    ]);
    expect(questions.list()).toHaveLength(1);
  });

  it('asks whether an uploaded field names the tagger', () => {
    const file = member({ annotator: 'Gil', label: ['עִם'] });
    expect(() => read(file)).toThrow(/\(likely\): --column "annotator=ignore"/);
    expect(read(file, columns({ annotator: 'ignore' })).votes).toEqual([[MARKED, 'noa: עִם']]);
    expect(read(file, columns({ annotator: 'tagger' })).votes).toEqual([[MARKED, 'Gil: עִם']]);
  });
});
