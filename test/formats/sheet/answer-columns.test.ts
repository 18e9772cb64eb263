import { describe, expect, it } from 'vitest';
import { createInterpretation } from '../../../src-main/formats/annotations/interpretation.ts';
import { scratchFile } from '../../support/files.ts';
import { inventoryOf } from '../../support/inventory.ts';
import { readSheet, votesOf } from '../support.ts';

const inventory = inventoryOf({ שם: ['שָׁם there', 'שֵׁם a name'] });
const [THERE, NAME] = ['שָׁם', 'שֵׁם'].map((form) => form.normalize());
const SENTENCES = ['היינו ‡שם‡ אתמול', 'בחרו ‡שם‡ לתינוק', 'מי גר ‡שם‡ עכשיו', 'יצא לו ‡שם‡ טוב'];
const NOA = [THERE, NAME, THERE, NAME];
const GIL = [THERE, NAME, THERE, THERE];

/** Takes `[heading, cells]` for each column after the sentences, and returns each tagger's answers. */
function read(columns, { file = 'noa.csv', ...options } = {}) {
  const rows = SENTENCES.map((sentence, row) => [sentence, ...columns.map(([, cells]) => cells[row] ?? '')]);
  const text = [['sentence', ...columns.map(([heading]) => heading)], ...rows].join('\n');
  const votes = readSheet(scratchFile(file, text), { inventory, ...options }).flatMap(votesOf);
  const byTagger = Object.groupBy(votes, (vote) => vote.split(': ')[0]);
  return Object.fromEntries(
    Object.entries(byTagger).map(([tagger, all]) => [tagger, all.map((vote) => vote.split(': ')[1])]),
  );
}
const TEAM = [
  ['Noa', NOA],
  ['Gil', GIL],
];

describe("a column that is no one's answers", () => {
  it.each([
    ...['agree', 'הסכימו', 'match?', 'הסכמה'].map((heading) => [heading, [1, 1, 1, 0]]),
    ...['certainty', 'Confidence (1-3)', 'רמת ביטחון', 'Noa confidence'].map((heading) => [
      heading,
      [2, 2, 1, 1],
    ]),
    ...['round', 'סבב', 'row no', '#', 'doc id'].map((heading) => [heading, [1, 1, 2, 2]]),
    ...['final', 'תיוג סופי', 'majority vote', 'predicted_label', 'GPT', 'pre-label'].map((heading) => [
      heading,
      NOA,
    ]),
    ...['אפשרויות', 'option 1', 'Option B'].map((heading) => [heading, [NAME, THERE]]),
  ])('is passed over under %s', (heading, cells) => {
    expect(read([...TEAM, [heading, cells]])).toEqual({ Noa: NOA, Gil: GIL });
    expect(
      read([
        ['label', NOA],
        [heading, cells],
      ]),
    ).toEqual({ noa: NOA });
  });

  it('is named in a warning if it holds labels', () => {
    const interpretation = createInterpretation();
    read([...TEAM, ['final', NOA], ['round', [1, 1, 2, 2]]], { interpretation });
    expect(interpretation.warnings).toEqual([expect.stringMatching(/"final" .* seems to hold labels/)]);
  });
});

describe('a column in doubt', () => {
  it.each([
    ['ones and zeros', [...TEAM, ['fine', [1, 1, 1, 0]]], 'fine'],
    ['numbers that do not follow the readings', [...TEAM, ['lap', [1, 1, 2, 2]]], 'lap'],
    ['a name beside a word for something else', [...TEAM, ['Jim Page', NOA]], 'Jim Page'],
    ['a list beyond an empty column', [...TEAM, ['', []], ['menu', [NAME, THERE]]], 'menu'],
    ['numbered readings', [...TEAM, ['reading 1', Array(4).fill(THERE)]], 'reading 1'],
    ['labels with no heading', [...TEAM, ['', NOA]], '4'],
    ['a few labels among remarks', [...TEAM, ['Shir', ['hard one', 'ask later', NAME, 'odd text']]], 'Shir'],
    ['a label column beside the taggers', [...TEAM, ['label', NOA]], 'label'],
  ])('is a question: %s', (_, columns, column) => {
    expect(() => read(columns)).toThrow(
      new RegExp(`column "${column}" hold[^]*likely\\): --column ".*${column}=ignore"`),
    );
    expect(read(columns, { overrides: { columns: [{ column, use: 'ignore' }] } })).toEqual({
      Noa: NOA,
      Gil: GIL,
    });
  });

  it.each(['answer', 'Shir'])('is %s beside the label column, which the user may make a tagger', (column) => {
    const columns = [
      ['label', NOA],
      [column, GIL],
    ];
    expect(() => read(columns)).toThrow(`${column}=votes`);
    const uses = [
      { column, use: 'votes' },
      { column: 'label', use: 'label' },
    ];
    expect(read(columns, { overrides: { columns: uses } })).toEqual({ noa: NOA, [column]: GIL });
  });

  it('is each column of choices, whatever its heading', () => {
    const columns = [
      ['A', Array(4).fill(THERE)],
      ['B', Array(4).fill(NAME)],
      ['Noa', NOA],
    ];
    expect(() => read(columns)).toThrow(/likely\): --column "A=ignore"[^]*likely\): --column "B=ignore"/);
  });

  it("is a check of a model's labels, which would pass for digits", () => {
    expect(() =>
      read([
        ['predicted', NOA],
        ['is it right?', [1, 1, 0, 1]],
      ]),
    ).toThrow('a yes and no');
  });

  it('is each of several beside a tagger column, until one is chosen', () => {
    const columns = [
      ['tagger', Array(4).fill('Noa')],
      ['first', NOA],
      ['second', GIL],
    ];
    expect(() => read(columns)).toThrow('--column "first=label"');
    expect(read(columns, { overrides: { columns: [{ column: 'second', use: 'label' }] } })).toEqual({
      Noa: GIL,
    });
  });

  it("is a model's column where the label column is empty, or missing", () => {
    expect(
      read([
        ['label', []],
        ['predicted', NOA],
      ]),
    ).toEqual({});
    expect(() => read([['predicted', NOA]])).toThrow('--column "predicted=label"');
    expect(read([['predicted', NOA]], { kind: 'classifier', file: 'bert.csv' })).toEqual({ bert: NOA });
  });
});

describe("a tagger's column", () => {
  it('may be in digits, if they follow the readings', () => {
    expect(
      read([
        ['Noa', NOA],
        ['Gil', [1, 2, 1, 2]],
      ]),
    ).toEqual({ Noa: NOA, Gil: NOA });
    expect(
      read([
        ['Noa', [1, 2, 1, 2]],
        ['Gil', [2, 2, 1, 2]],
      ]).Gil,
    ).toEqual([NAME, NAME, THERE, NAME]);
  });

  it('may be headed by a number', () => {
    expect(
      Object.keys(
        read([
          ['Tagger no. 1', NOA],
          ['מתייג 2', GIL],
        ]),
      ),
    ).toEqual(['Tagger no. 1', 'מתייג 2']);
    expect(
      Object.keys(
        read([
          ['label 1', NOA],
          ['label 2', GIL],
        ]),
      ),
    ).toEqual(['label 1', 'label 2']);
  });

  it.each(['NA', 'N/A', '#N/A', 'NaN', 'NULL', '-'])('has no vote where it says %s', (blank) => {
    expect(
      read([
        ['Noa', NOA],
        ['Gil', [blank, THERE, blank, blank]],
      ]),
    ).toEqual({ Noa: NOA, Gil: [THERE] });
  });
});

describe("a sheet's only column of answers", () => {
  it.each([
    'איך קוראים את המילה?',
    'הקריאה הנכונה',
    'Your answer',
    'final',
    'gold',
    'verdict',
    'Label (from the menu)',
    'my_label',
    '',
  ])('is its label under "%s"', (heading) => {
    const columns = [
      ['id', [1, 2, 3, 4]],
      [heading, NOA],
      ['notes', ['hm']],
    ];
    expect(read(columns)).toEqual({ noa: NOA });
    expect(read(columns, { tagger: 'Gil' })).toEqual({ Gil: NOA });
  });

  it('names its tagger if its heading certainly does, or if nothing else does', () => {
    expect(read([['label_Gil', GIL]], { file: 'answers.csv' })).toEqual({ Gil: GIL });
    expect(read([['gil', GIL]], { known: ['Gil'], file: 'answers.csv' })).toEqual({ Gil: GIL });
    expect(read([['Gil', GIL]], { file: 'answers.csv' })).toEqual({ Gil: GIL });
    expect(read([['tagger 2', GIL]])).toEqual({ 'tagger 2': GIL });
    expect(() => read([['label_Gil', GIL]])).toThrow('(likely): --column "label_Gil=votes"');
    expect(() => read([['Gil', GIL]], { known: ['Gil'] })).toThrow('(likely): --column "Gil=votes"');
    expect(
      read(
        [
          ['Noa', []],
          ['Gil', GIL],
        ],
        { file: 'team.csv' },
      ),
    ).toEqual({ Gil: GIL });
  });
});

describe('the column of taggers', () => {
  const long = (heading, names, options) => {
    const rows = names.map((name, row) => `${SENTENCES[0]},${name},${[THERE, NAME][row]}`);
    return readSheet(scratchFile('form.csv', [`sentence,${heading},label`, ...rows].join('\n')), {
      inventory,
      ...options,
    });
  };

  it.each(['Email Address', 'כתובת אימייל', 'contact'])('may hold addresses, under %s', (heading) => {
    const [sentence] = long(heading, ['noa@example.org', 'gil@example.org']);
    expect(votesOf(sentence)).toEqual([`noa@example.org: ${THERE}`, `gil@example.org: ${NAME}`]);
  });

  it('is a question only where the addresses tell more people apart than the names', () => {
    const form = (second) => long('Name,Email', ['Noa,noa@example.org', `${second},other@example.org`]);
    expect(votesOf(form('Gil')[0])).toEqual([`Noa: ${THERE}`, `Gil: ${NAME}`]);
    expect(() => form('Noa')).toThrow('(likely): --column "Email=tagger"');
  });

  it('is a question where its heading is unknown', () => {
    expect(() => long('who', ['Noa', 'Gil'])).toThrow('(likely): --column "who=tagger"');
  });
});

describe('two answers of one tagger', () => {
  const twice = (times, { name = 'noa.csv', ...options } = {}) => {
    const rows = [THERE, NAME].map((label, row) => `${times[row]},${SENTENCES[0]},${label}`);
    const file = scratchFile(name, ['Timestamp,sentence,label', ...rows].join('\n'));
    return readSheet(file, { inventory, ...options }).flatMap(votesOf);
  };

  it('go by their time', () => {
    expect(twice(['2026/03/02 9:00:00 AM GMT+2', '2026/03/01 4:00:00 PM GMT+2'])).toEqual([`noa: ${THERE}`]);
    expect(twice(['2026-03-01 09:00', '2026-03-01 09:05'])).toEqual([`noa: ${NAME}`]);
  });

  it("are a question in a form's responses, which may be two people's", () => {
    expect(() => twice(['2026-03-01', '2026-03-02'], { name: 'Survey (Responses).csv' })).toThrow(
      'If several people',
    );
  });

  it('are a question where the time is missing or may be read in two ways', () => {
    const times = ['3/4/2026', '4/3/2026'];
    expect(() => twice(times)).toThrow(/line 2\n.*line 3\n[^]*--keep new[^]*--keep old/);
    expect(twice(times, { overrides: { keep: [{ answers: 'old' }] } })).toEqual([`noa: ${THERE}`]);
  });
});
