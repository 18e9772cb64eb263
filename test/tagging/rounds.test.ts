import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { loadPublishingStatus } from '../../src-main/publishing/status.ts';
import { renameTagger } from '../../src-main/replication/rename-tagger.ts';
import { editAnalysis, editGuideline } from '../../src-main/review/inventory.ts';
import { withdrawBatch } from '../../src-main/tagging/rounds.ts';
import { loadTaggingState } from '../../src-main/tagging/tagging-state.ts';
import { Cancelled } from '../../src-main/util/errors.ts';
import { addUnlabelled, answered, workspaceToTag, send, tags, workbookAt } from '../publishing/support.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import { ALLOWED, EXPERT, line, POSSIBLE, quietly } from '../support/workspace.ts';

const viewOf = (workspace) => loadTaggingState(workspace.corpus, 'אפשר').toView();
const tagsIn = async ({ path }) =>
  (await workbookAt(path)).sheets[0].rows.slice(1).map(([text]) => text.split(' ')[1]);

test('a workbook is right to left, with marked bare sentences, a drop-down and the guideline, and nothing else', async () => {
  const workspace = await workspaceToTag(0);
  addUnlabelled(workspace, [`=SUM(1) אִי ‡${POSSIBLE}‡ <b>&`]);
  editAnalysis(workspace.corpus, EXPERT, 'אפשר', 2, {
    pointed: POSSIBLE,
    gloss: 'possible, may',
    naturalShare: null,
  });
  editGuideline(workspace.corpus, EXPERT, 'אפשר', 'כלל ראשון\nדוגמה:');
  const { batches } = await send(workspace, { taggers: ['=A'] });
  const [sheet, guide] = (await workbookAt(batches[0].path)).sheets;

  expect(sheet.rows).toEqual([
    ['sentence', 'label', 'tagger', 'id'],
    ['=SUM(1) אי ‡אפשר‡ <b>&', null, '=A', workspace.views().at(-1).id],
  ]);
  expect([...sheet.cells.values()].filter(({ formula }) => formula)).toEqual([]);
  expect(sheet.cells.get('1,0').richText[1]).toMatchObject({ text: '‡אפשר‡', font: { bold: true } });
  expect([sheet, guide].map(({ view }) => view.rightToLeft)).toEqual([true, true]);
  expect(sheet.dataValidations[0]).toMatchObject({ range: 'B2:B2', formula1: `'${guide.name}'!$A$2:$A$5` });
  expect(guide.rows.slice(1, 5).flat()).toEqual([
    ALLOWED,
    `${POSSIBLE} — possible, may`,
    'קריאה אחרת',
    'לא בטוח',
  ]);
  expect(guide.rows.slice(-2).flat()).toEqual(['כלל ראשון', 'דוגמה:']);
});

test('returned batches import as they are, renamed and sorted, and the known answers score their taggers', async () => {
  const workspace = await workspaceToTag(8);
  addUnlabelled(workspace, ['-1 "צה"ל" 😀 _x0041_ \u0007 ש‡אפשר‡', "'=x ‡אפשר‡"]);
  editAnalysis(workspace.corpus, EXPERT, 'אפשר', 2, { pointed: POSSIBLE, gloss: 'משפט', naturalShare: null });
  editGuideline(workspace.corpus, EXPERT, 'אפשר', 'דוגמה:\nאי ‡אפשר‡');
  const round = await send(workspace, { taggers: ['דנה', '007'], overlap: 1, known: 4 });
  expect(round).toMatchObject({ sentences: 10, shared: 10, left: 0, warnings: [] });

  const careful = (sentence, choices) =>
    choices[{ u0: 2, u1: 3, u2: 99 }[sentence.split(' ')[1]] ?? (/ a\d/.test(sentence) ? 0 : 1)] ?? null;
  const files = [
    await answered(round.batches[0].path, careful),
    await answered(round.batches[1].path, (_, choices) => choices[1]),
  ];
  expect(await workspace.import(files)).toMatchObject({ occurrences: 0, analyses: 0, votes: 27 });
  expect(viewOf(workspace).batches).toMatchObject([
    { tagger: 'דנה', sentences: 14, answered: 13, known: { answered: 4, right: 4 } },
    { tagger: '007', sentences: 14, answered: 14, known: { answered: 4, right: 2 } },
  ]);
  expect(['u0', 'u1'].map((tag) => workspace.view(tag).votes.at(-1).answer)).toEqual(['other', 'unsure']);
  expect(loadPublishingStatus(workspace.corpus, 'אפשר')).toMatchObject({
    batchesOut: 0,
    blank: 1,
    unsent: 0,
  });
});

test('a batch follows its tagger to a new name', async () => {
  const workspace = await workspaceToTag(2);
  const { batches } = await send(workspace, { taggers: ['A'] });
  await workspace.import(await answered(batches[0].path, (_, [choice]) => choice));
  renameTagger(workspace.corpus, EXPERT, { from: 'A', to: 'Z' }, quietly);
  expect(viewOf(workspace).batches).toMatchObject([{ tagger: 'Z', answered: 2 }]);
  await expect(send(workspace, { taggers: ['A'], pool: 'unsettled' })).rejects.toThrow('nothing to send');
});

test('a second round sends nothing again, until a batch is withdrawn', async () => {
  const workspace = await workspaceToTag(10);
  const first = await send(workspace, { size: 3, known: 2 });
  const second = await send(workspace, { known: 2 });
  for (const tagger of [0, 1]) {
    const seen = [...(await tagsIn(first.batches[tagger])), ...(await tagsIn(second.batches[tagger]))];
    expect(new Set(seen).size).toBe(9);
  }
  expect([first, second].map(({ sentences, left }) => [sentences, left])).toEqual([
    [6, 4],
    [4, 0],
  ]);
  await expect(send(workspace, {})).rejects.toThrow('nothing to send');

  withdrawBatch(workspace.corpus, first.batches[0].id);
  const [again] = (await send(workspace, { taggers: ['C'] })).batches;
  expect((await tagsIn(again)).sort()).toEqual(
    (await tagsIn(first.batches[0])).filter((tag) => tag[0] === 'u').sort(),
  );
});

test('another opinion is asked of a tagger who has not given one', async () => {
  const workspace = await workspaceToTag(4);
  await workspace.importVotes([
    ['u0', 'A', ALLOWED],
    ['u1', 'B', 'unsure'],
    ['u2', 'A', ALLOWED],
    ['u2', 'B', ALLOWED],
  ]);
  const { batches } = await send(workspace, { pool: 'unsettled', overlap: 1 });
  expect(await Promise.all(batches.map(tagsIn))).toEqual([['u1'], ['u0']]);
});

test('sampled and mined sentences can go apart, and one picked out of the sample is no known answer', async () => {
  const workspace = await workspaceToTag(0);
  addUnlabelled(
    workspace,
    tags('s', 4).map((tag) => line(tag)),
    { method: 'sample', rate: 1, wasKnown: false },
  );
  addUnlabelled(workspace, [line('m0')], { method: 'telltale', sought: ALLOWED });
  for (const tag of ['s0', 's3']) workspace.choose(tag, 1);
  expect(viewOf(workspace)).toMatchObject({
    pools: { unlabelled: 3, sampled: 2, mined: 1 },
    knownAnswers: 13,
  });
  const { batches, warnings } = await send(workspace, { pool: 'mined', known: 20 });
  expect(await tagsIn(batches[0])).toEqual(expect.not.arrayContaining(['s1', 's2', 's3']));
  expect(warnings).toEqual([expect.stringContaining('13 known answers, of the 20')]);
});

test('any name makes a file of its own that Windows accepts', async () => {
  const taggers = ['CON', 'con', '../a:b*?"<>|', 'x'.repeat(100), 'נקודה. '];
  const folder = scratchFolder();
  const { batches } = await send(await workspaceToTag(5), { taggers, folder });
  expect(readdirSync(folder)).toEqual(batches.map(({ path }) => basename(path)));
  for (const name of readdirSync(folder)) expect(name).toMatch(/^batch-\d-[\p{L}_]{1,40}-אפשר\.xlsx$/u);
  await expect(send(await workspaceToTag(1), { taggers: ['gold'] })).rejects.toThrow(
    'belongs to a gold source',
  );
});

test('a round that is cancelled, or would overwrite a file, leaves no file and no record', async () => {
  const workspace = await workspaceToTag(4);
  const folder = writeTree({ 'batch-2-B-אפשר.xlsx': 'answers' });
  const cancel = (_, done) => {
    if (done === 1) throw new Cancelled();
  };
  await expect(send(workspace, { folder })).rejects.toThrow('exists already');
  await expect(send(workspace, { folder }, cancel)).rejects.toThrow(Cancelled);
  expect(readTree(folder)).toEqual({ 'batch-2-B-אפשר.xlsx': 'answers' });
  expect(viewOf(workspace).batches).toEqual([]);
});
