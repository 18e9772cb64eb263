import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportCorpus } from '../../src-main/export/export.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { mergeAnalysis } from '../../src-main/review/inventory.ts';
import { reassessCorpus } from '../../src-main/review/reassess.ts';
import { decideTyped } from '../../src-main/review/typed-analysis.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import { BARBER, BOOK, COUNTED, IN_SHADE, ONION, readRows, STORY, TREES } from '../support/story.ts';
import { EXPERT, quietly } from '../support/workspace.ts';

const exportAs = async ({ corpus }, name, request = {}) =>
  (await exportCorpus(corpus, { path: join(scratchFolder(), name), ...request }, quietly)).path;

test("errata list a text's corrections and exclusions in its order, and a colleague's corpus takes them", async () => {
  const workspace = await DocumentWorkspace.withDocuments(STORY);
  const [first, second, , , last] = workspace.words('ספר');
  decide(workspace.corpus, EXPERT, [last.id], { kind: 'exclude', reason: 'typo' });
  workspace.correct(second, BOOK);
  decideTyped(workspace.corpus, EXPERT, first.id, COUNTED);
  const { path, warnings } = await workspace.exportErrata();
  expect(readRows(path)).toMatchObject([
    { id: first.id, file: 'a.txt', line: '1', was: BOOK, label: COUNTED, heldBack: '' },
    { id: last.id, file: 'more/b.txt', line: '3', was: BOOK, excluded: 'typo', heldBack: 'excluded' },
  ]);
  expect(readRows(path)[0]).not.toHaveProperty('sentId');
  expect(warnings).toEqual([expect.stringContaining('by hand: 1')]);

  const colleague = await DocumentWorkspace.withDocuments(STORY);
  expect(await colleague.decideFrom(path)).toMatchObject({
    corrected: 1,
    excluded: 1,
    newAnalyses: [{ pointed: COUNTED }],
  });
  expect(readRows((await colleague.exportErrata()).path)).toEqual(readRows(path));
  colleague.undo();
  expect(readRows((await colleague.exportErrata()).path)).toEqual([]);
});

test('errata are the same after a sync, and follow the lines and conflicts of an outside edit', async () => {
  const workspace = await DocumentWorkspace.withDocuments(STORY);
  const [, , barber, book] = workspace.words('ספר');
  workspace.correct(barber, BOOK);
  workspace.correct(book, BARBER);
  const listErrata = async () => readRows((await workspace.exportErrata()).path);
  const before = await listErrata();
  workspace.sync();
  expect(await listErrata()).toEqual(before);

  const synced = readTree(workspace.folder)['a.txt'];
  const edited = synced.replace(`עִם ${BARBER}`, `עִם ${COUNTED}`).replace('טוֹב', 'יָשָׁן');
  writeTree({ 'a.txt': `\n${edited}` }, workspace.folder);
  workspace.sync();
  expect(await listErrata()).toMatchObject([
    { line: '3', was: BARBER, heldBack: '' },
    { line: '3', was: COUNTED, heldBack: 'conflict' },
  ]);
  const { concordance } = workspace.corpus;
  expect(concordance.listKeys({}, 'arrival', { offset: 0, limit: 99 })).toEqual(
    concordance.listKeys({}, 'arrival'),
  );
  expect(concordance.listKeys({}, 'arrival')).toHaveLength(concordance.count({}));
  expect(readRows(await exportAs(workspace, 'words.csv'))).toHaveLength(14);
});

test('errata have every word whose analysis was merged into another', async () => {
  const workspace = await DocumentWorkspace.withDocuments(STORY);
  mergeAnalysis(workspace.corpus, EXPERT, 'ספר', 2, 1);
  reassessCorpus(workspace.corpus, quietly);
  expect(readRows((await workspace.exportErrata()).path)).toMatchObject([
    { line: '2', was: BARBER, label: BOOK },
  ]);
});

test('a treebank is not exported as gold, but synced', async () => {
  const workspace = await DocumentWorkspace.withDocuments(TREES);
  for (const name of ['copy', 'copy.conllu'])
    await expect(exportAs(workspace, name)).rejects.toThrow('by a sync');
});

test("a treebank's errata have the sentence's and the token's ids, and say what is held back", async () => {
  const workspace = await DocumentWorkspace.withDocuments(TREES);
  const [first, second, third] = workspace.words('בצל');
  workspace.correct(first, IN_SHADE);
  workspace.correct(second, ONION);
  decideTyped(workspace.corpus, EXPERT, third.id, 'בצל/בצל/NOUN/Gender=Masc');
  const { path } = await workspace.exportErrata(join(scratchFolder(), 'errata.xlsx'));
  const colleague = await DocumentWorkspace.withDocuments(TREES);
  await colleague.decideFrom(path);
  expect(readRows((await colleague.exportErrata()).path)).toMatchObject([
    { line: '4', sentId: 's1', tokenId: '2', was: ONION, label: IN_SHADE, heldBack: 'segmentation' },
    { line: '10', sentId: 's2', tokenId: '2-3', heldBack: 'segmentation' },
    { sentId: 's3', label: 'בצל/בצל/NOUN/Gender=Masc', heldBack: '' },
  ]);
});

test("a sheet has every word in the text's order with its place, and decides nothing until it is changed", async () => {
  const workspace = await DocumentWorkspace.withDocuments(STORY);
  const path = await exportAs(workspace, 'words.csv');
  const rows = readRows(path);
  expect(rows.map(({ homograph }) => homograph).join(' ')).toBe(
    'דן ספר כבשים זה ספר טוב בא ספר עם ספר שלום זה ספר טוב',
  );
  expect(rows[7]).toMatchObject({ label: BARBER, file: 'a.txt', line: '2' });
  expect(await workspace.decideFrom(path)).toMatchObject({ skipped: 14, confirmed: 0 });
  const part = await exportAs(workspace, 'part.csv', { filter: { text: 'טוב' } });
  expect(readRows(part).map(({ file }) => file)).toEqual(['a.txt', 'more/b.txt']);
});

test.each(['tasks.json', 'words.xlsx'])('%s imports again, and adds nothing', async (name) => {
  for (const files of [STORY, TREES]) {
    const workspace = await DocumentWorkspace.withDocuments(files);
    const report = await workspace.import(await exportAs(workspace, name));
    expect(report).toMatchObject({ occurrences: 0, analyses: 0, votes: 0 });
  }
});

test("a parser's input has each sentence in each place, unpointed, and a treebank's own tokens", async () => {
  const text = await exportAs(await DocumentWorkspace.withDocuments(STORY), 'in.txt', {
    format: 'sentences',
  });
  expect(readFileSync(text, 'utf8')).toBe('דן ספר כבשים.\nזה ספר טוב.\nבא ספר עם ספר.\nשלום.\nזה ספר טוב.\n');
  const trees = await exportAs(await DocumentWorkspace.withDocuments(TREES), 'in.conllu', {
    format: 'conllu',
  });
  expect(readFileSync(trees, 'utf8').replaceAll('\t_', '')).toContain(
    '# sent_id = s2\n# text = נח בצל\n1\tנח\n2\tבצל\n\n',
  );
});
