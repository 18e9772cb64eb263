import { readFileSync, writeFileSync } from 'node:fs';
import { writeXlsx } from 'hucre/xlsx';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { identify } from '../../src-main/corpus/occurrences.ts';
import { parseMarked } from '../../src-main/hebrew/sentence.ts';
import { note } from '../../src-main/review/acts.ts';
import { ALLOWED, ALLOWED_FILE, Desk, EXPERT, GOLD, line, POSSIBLE } from '../support/workspace.ts';
import { scratchFile } from '../support/files.ts';
import { problemsIn, THIRD } from '../replication/support.ts';

const [WITH, PEOPLE] = ['עִם', 'עַם'];
const TWO_WORDS = {
  ...GOLD,
  [`עם/${WITH}.txt`]: `${line('w1', 'עם')}\n`,
  [`עם/${PEOPLE}.txt`]: `${line('n1', 'עם')}\n`,
};

/** `@a1` in the text stands for that sentence's id. */
const withIds = (desk, text) => text.replace(/@(\w+)/g, (_, tag) => desk.view(tag).id);
const decideFrom = (desk, text, options) =>
  desk.decideFrom(scratchFile('decisions.txt', withIds(desk, text)), options);
const decisionOn = (desk, tag) => desk.view(tag).decisions[0]?.decision;

it('decides over several homographs in one step of undo', async () => {
  const desk = Desk.withGold(TWO_WORDS);
  const before = desk.views();
  const report = await decideFrom(
    desk,
    `id,label,excluded,note\n@a1,${POSSIBLE},,"two\r\nlines"\n@a2,${ALLOWED}\n@a3,,typo\n@p1,,\n@w1,${PEOPLE}\n@n1,other\n`,
  );
  expect(report).toMatchObject({
    corrected: 3,
    confirmed: 1,
    excluded: 1,
    notes: 1,
    skipped: 1,
    overruled: 0,
  });
  expect(report.changes).toEqual([
    { homograph: 'אפשר', was: ALLOWED, label: POSSIBLE, count: 1 },
    { homograph: 'אפשר', was: ALLOWED, label: null, count: 1 },
    { homograph: 'עם', was: WITH, label: PEOPLE, count: 1 },
    { homograph: 'עם', was: PEOPLE, label: 'other', count: 1 },
  ]);
  expect(['a1', 'a2', 'a3', 'p1', 'w1', 'n1'].map((tag) => decisionOn(desk, tag))).toEqual([
    { kind: 'choose', reading: 2 },
    { kind: 'confirm', reading: 1 },
    { kind: 'exclude', reason: 'typo' },
    undefined,
    { kind: 'choose', reading: 2 },
    { kind: 'choose', reading: 'other' },
  ]);
  expect(desk.view('a1').note).toBe('two\nlines');
  desk.undo();
  expect(desk.views()).toEqual(before);
  expect(desk.undo()).toBeNull();
});

it('writes nothing in a dry run, or for a file with no rows', async () => {
  const desk = Desk.withGold();
  const text = `id,label\n@a1,${POSSIBLE}\n`;
  const preview = await decideFrom(desk, text, { dryRun: true });
  expect(await decideFrom(desk, 'id,label\n')).toMatchObject({ corrected: 0, confirmed: 0 });
  expect(desk.undo()).toBeNull();
  expect(await decideFrom(desk, text)).toEqual(preview);
});

it('says what it overrules, and keeps a note that the file leaves blank', async () => {
  const desk = Desk.withGold();
  desk.choose('a1', 2);
  desk.choose('a2', 2);
  note(desk.corpus, EXPERT, desk.view('a1').id, 'mine');
  const report = await decideFrom(desk, `id,label,note\n@a1,${ALLOWED},\n@a2,${POSSIBLE},\n`);
  expect(report).toMatchObject({ corrected: 1, confirmed: 1, overruled: 1 });
  expect(desk.view('a1')).toMatchObject({ label: 1, note: 'mine' });
});

it.each([
  [
    "the queue's rows",
    `{"id":"@a1","label":"${POSSIBLE}","votes":[{}],"risk":1}\n{"id":"@a2","label":null}\n`,
  ],
  ['a JSON array, with a digit', '[{"id":"@a1","label":2}]'],
  [
    'tabs, a title and Hebrew headings',
    `תיקונים\n\nמזהה\tתיוג\r\n @a1 \t\u200F${POSSIBLE.normalize('NFD')}\r\n\t\r\n`,
  ],
  ['semicolons, and a repeated row', `\uFEFFID;Label\n@a1;${POSSIBLE}\n@a1;2\n`],
])('reads %s', async (_, text) => {
  const desk = Desk.withGold();
  await decideFrom(desk, text);
  expect([desk.view('a1').label, desk.stats().decisions]).toEqual([2, 1]);
});

it('reads a workbook beside other sheets, and UTF-16', async () => {
  const desk = Desk.withGold();
  const rows = [
    ['id', 'label'],
    [desk.view('a1').id, POSSIBLE],
  ];
  const sheets = [
    { name: 'About', rows: [['Read me']] },
    { name: 'Decisions', rows },
  ];
  await desk.decideFrom(scratchFile('d.xlsx', await writeXlsx({ sheets })));
  const text = withIds(desk, `id\tlabel\n@a2\t${POSSIBLE}\n`);
  await desk.decideFrom(scratchFile('d.txt', iconv.encode(text, 'utf-16le', { addBOM: true })));
  expect([desk.view('a1').label, desk.view('a2').label]).toEqual([2, 2]);
});

it('finds by its sentence an id that a spreadsheet rounded, and no other wrong id', async () => {
  let tag = 0;
  while (!/^[1-9]\d+$/.test(identify('אפשר', parseMarked(line(tag))).id)) tag++;
  const desk = Desk.withGold({ ...GOLD, [ALLOWED_FILE]: line(tag) });
  const sheet = (id) => `id,homograph,sentence,label\n${id},אפשר,${line(tag)},${POSSIBLE}\n`;
  await expect(decideFrom(desk, sheet('12'))).rejects.toThrow('no occurrence "12"');
  await decideFrom(desk, sheet(Number(desk.view(tag).id).toExponential(2).toUpperCase()));
  expect(desk.view(tag).label).toBe(2);
});

it.each([
  [`id,label\n@a1,${POSSIBLE}\nnone,other\n`, 'line 3: the corpus has no occurrence "none"'],
  [`id,label\n@a1,${POSSIBLE}\n,other\n`, 'line 3: the row has no id'],
  [`id,label\n@a1,${POSSIBLE}\n@a2,${THIRD}\n`, `line 3: "${THIRD}" is no analysis of אפשר; choose from 1`],
  [`id,was,label\n@a1,,${THIRD}\n@a2,,${WITH}\n`, `line 3: "${WITH}" is no analysis`],
  [`id,label\n@a1,אפשר\n`, 'is no analysis'],
  [`id,label\n@a1,${POSSIBLE}\n@a1,other\n`, 'line 3: line 2 decides the same sentence otherwise'],
  [`id,label,excluded\n@a1,,yes\n`, '"yes" is no reason to exclude'],
  [`id,label,excluded\n@a1,${POSSIBLE},typo\n`, 'both a new label and a reason'],
  [`sentence,label\n${line('a1')},other\n`, 'line 1: there is no column "id"'],
  [`id,label,label\n@a1,1,2\n`, 'two columns are called "label"'],
  [`{"id":"@a1","label":"other"}\n{"id":"@a2","lable":"other"}\n`, 'line 2: there is no field "label"'],
  [`{"id":"@a1","label":["other"]}\n`, 'the field "label" must be a text'],
  [`{"id":"@a1","label":"other"}\n{"id":"@a2",`, 'line 2: this is not valid JSON'],
  ['', 'the file is empty'],
])('refuses the whole of %j', async (text, cause) => {
  const desk = Desk.withGold();
  await expect(decideFrom(desk, text)).rejects.toThrow(cause);
  expect([desk.undo(), desk.stats().analyses]).toEqual([null, 2]);
});

it('adds the analyses that errata bring, even one a mark away from a listed one, and undoes them too', async () => {
  const desk = Desk.withGold();
  const near = ALLOWED.replace('פ', 'פּ').normalize();
  const errata = `id,was,label\n@a1,,${THIRD}\n@a2,,${near}\n@a3,,${THIRD}\n`;
  for (let round = 0; round < 2; round++) {
    const { newAnalyses } = await decideFrom(desk, errata);
    expect(newAnalyses.map(({ pointed }) => pointed)).toEqual([THIRD, near]);
    expect(['a1', 'a2', 'a3'].map((tag) => desk.view(tag).label)).toEqual([3, 4, 3]);
    desk.undo();
    expect(desk.stats()).toMatchObject({ analyses: 2, decisions: 0 });
  }
  expect(problemsIn(desk.corpus.path)).toEqual([]);
});

it("passes over an export's rows that no one has read or changed, so that later work stands", async () => {
  const desk = Desk.withGold();
  const path = scratchFile('all.csv', '');
  await desk.export(path);
  desk.choose('a1', 2);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/(a2 .*?,)[^,]+/, '$1other'));
  expect(await desk.decideFrom(path)).toMatchObject({ skipped: 5 });
  expect([desk.view('a1').label, desk.view('a2').label, desk.stats().decisions]).toEqual([2, 'other', 2]);
});
