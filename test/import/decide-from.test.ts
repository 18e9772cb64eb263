import { readFileSync, writeFileSync } from 'node:fs';
import { writeXlsx } from 'hucre/xlsx';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { identifyOccurrence } from '../../src-main/corpus/occurrence-ids.ts';
import { parseMarked } from '../../src-main/hebrew/sentence.ts';
import { note } from '../../src-main/review/decisions.ts';
import { listProblems, THIRD } from '../replication/support.ts';
import { scratchFile } from '../support/files.ts';
import { ALLOWED, ALLOWED_FILE, Workspace, EXPERT, GOLD, line, POSSIBLE } from '../support/workspace.ts';

const [WITH, PEOPLE] = ['עִם', 'עַם'];
const TWO_WORDS = {
  ...GOLD,
  [`עם/${WITH}.txt`]: `${line('w1', 'עם')}\n`,
  [`עם/${PEOPLE}.txt`]: `${line('n1', 'עם')}\n`,
};

/** `@a1` in the text stands for that sentence's id. */
const withIds = (workspace, text) => text.replace(/@(\w+)/g, (_, tag) => workspace.view(tag).id);
const decideFrom = (workspace, text, options) =>
  workspace.decideFrom(scratchFile('decisions.txt', withIds(workspace, text)), options);
const decisionOn = (workspace, tag) => workspace.view(tag).decisions[0]?.decision;

it('decides over several homographs in one step of undo', async () => {
  const workspace = await Workspace.withGold(TWO_WORDS);
  const before = workspace.views();
  const report = await decideFrom(
    workspace,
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
  expect(['a1', 'a2', 'a3', 'p1', 'w1', 'n1'].map((tag) => decisionOn(workspace, tag))).toEqual([
    { kind: 'choose', reading: 2 },
    { kind: 'confirm', reading: 1 },
    { kind: 'exclude', reason: 'typo' },
    undefined,
    { kind: 'choose', reading: 2 },
    { kind: 'choose', reading: 'other' },
  ]);
  expect(workspace.view('a1').note).toBe('two\nlines');
  workspace.undo();
  expect(workspace.views()).toEqual(before);
  expect(workspace.undo()).toBeNull();
});

it('writes nothing in a dry run, or for a file with no rows', async () => {
  const workspace = await Workspace.withGold();
  const text = `id,label\n@a1,${POSSIBLE}\n`;
  const preview = await decideFrom(workspace, text, { dryRun: true });
  expect(await decideFrom(workspace, 'id,label\n')).toMatchObject({ corrected: 0, confirmed: 0 });
  expect(workspace.undo()).toBeNull();
  expect(await decideFrom(workspace, text)).toEqual(preview);
});

it('says what it overrules, and keeps a note that the file leaves blank', async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  workspace.choose('a2', 2);
  note(workspace.corpus, EXPERT, workspace.view('a1').id, 'mine');
  const report = await decideFrom(workspace, `id,label,note\n@a1,${ALLOWED},\n@a2,${POSSIBLE},\n`);
  expect(report).toMatchObject({ corrected: 1, confirmed: 1, overruled: 1 });
  expect(workspace.view('a1')).toMatchObject({ label: 1, note: 'mine' });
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
  const workspace = await Workspace.withGold();
  await decideFrom(workspace, text);
  expect([workspace.view('a1').label, workspace.stats().decisions]).toEqual([2, 1]);
});

it('reads a workbook beside other sheets, and UTF-16', async () => {
  const workspace = await Workspace.withGold();
  const rows = [
    ['id', 'label'],
    [workspace.view('a1').id, POSSIBLE],
  ];
  const sheets = [
    { name: 'About', rows: [['Read me']] },
    { name: 'Decisions', rows },
  ];
  await workspace.decideFrom(scratchFile('d.xlsx', await writeXlsx({ sheets })));
  const text = withIds(workspace, `id\tlabel\n@a2\t${POSSIBLE}\n`);
  await workspace.decideFrom(scratchFile('d.txt', iconv.encode(text, 'utf-16le', { addBOM: true })));
  expect([workspace.view('a1').label, workspace.view('a2').label]).toEqual([2, 2]);
});

it('finds by its sentence an id that a spreadsheet rounded, and no other wrong id', async () => {
  let tag = 0;
  while (!/^[1-9]\d+$/.test(identifyOccurrence('אפשר', parseMarked(line(tag))).id)) tag++;
  const workspace = await Workspace.withGold({ ...GOLD, [ALLOWED_FILE]: line(tag) });
  const sheet = (id) => `id,homograph,sentence,label\n${id},אפשר,${line(tag)},${POSSIBLE}\n`;
  await expect(decideFrom(workspace, sheet('12'))).rejects.toThrow('no occurrence "12"');
  await decideFrom(workspace, sheet(Number(workspace.view(tag).id).toExponential(2).toUpperCase()));
  expect(workspace.view(tag).label).toBe(2);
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
  const workspace = await Workspace.withGold();
  await expect(decideFrom(workspace, text)).rejects.toThrow(cause);
  expect([workspace.undo(), workspace.stats().analyses]).toEqual([null, 2]);
});

it('adds the analyses that errata bring, even one a mark away from a listed one, and undoes them too', async () => {
  const workspace = await Workspace.withGold();
  const near = ALLOWED.replace('פ', 'פּ').normalize();
  const errata = `id,was,label\n@a1,,${THIRD}\n@a2,,${near}\n@a3,,${THIRD}\n`;
  for (let round = 0; round < 2; round++) {
    const { newAnalyses } = await decideFrom(workspace, errata);
    expect(newAnalyses.map(({ pointed }) => pointed)).toEqual([THIRD, near]);
    expect(['a1', 'a2', 'a3'].map((tag) => workspace.view(tag).label)).toEqual([3, 4, 3]);
    workspace.undo();
    expect(workspace.stats()).toMatchObject({ analyses: 2, decisions: 0 });
  }
  expect(listProblems(workspace.corpus.path)).toEqual([]);
});

it("passes over an export's rows that no one has read or changed, so that later work stands", async () => {
  const workspace = await Workspace.withGold();
  const path = scratchFile('all.csv', '');
  await workspace.export(path);
  workspace.choose('a1', 2);
  writeFileSync(path, readFileSync(path, 'utf8').replace(/(a2 .*?,)[^,]+/, '$1other'));
  expect(await workspace.decideFrom(path)).toMatchObject({ skipped: 5 });
  expect([workspace.view('a1').label, workspace.view('a2').label, workspace.stats().decisions]).toEqual([
    2,
    'other',
    2,
  ]);
});
