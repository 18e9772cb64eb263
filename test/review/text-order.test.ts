import { expect, test } from 'vitest';
import { rewrite } from '../../src-main/review/decisions.ts';
import { editAnalysis } from '../../src-main/review/inventory.ts';
import { findTotals, loadOverview, loadStats, searchSpellings } from '../../src-main/review/overview.ts';
import { listQueueIds, loadQueue } from '../../src-main/review/queue.ts';
import { undo } from '../../src-main/review/undo.ts';
import { DocumentWorkspace } from '../support/documents.ts';
import { EXPERT, Workspace } from '../support/workspace.ts';

const FILES = {
  '2.txt': 'דָּן קָרָא סֵפֶר.\nרוּת קָנְתָה סַפָּר.\n',
  '10.txt': 'גַּד כָּתַב סֵפֶר.\n',
};
const TEXT = 'דן קרא ספר רות קנתה ספר גד כתב ספר'.split(' ');

const readText = ({ corpus }, request = {}) => loadQueue(corpus, { order: 'text', skip: [], ...request });
const spell = (words) => words.map(({ homograph }) => homograph);

test('the text is read file by file from any word, without the words that are decided', async () => {
  const workspace = await DocumentWorkspace.withDocuments(FILES);
  const words = readText(workspace);
  expect(spell(words)).toEqual(TEXT);
  workspace.correct(words[5], 'סֵפֶר');
  expect(spell(readText(workspace, { from: words[4].id, limit: 3 }))).toEqual(['קנתה', 'גד', 'כתב']);
  expect(readText(workspace, { homograph: 'ספר' }).map(({ place }) => place.file)).toEqual([
    '2.txt',
    '10.txt',
  ]);
  expect(spell(readText(workspace, { skip: [words[0].id], limit: 1 }))).toEqual(['קרא']);
  expect(listQueueIds(workspace.corpus, { order: 'text', skip: [], limit: 2 })).toEqual([
    words[0].id,
    words[1].id,
  ]);
});

test('a long queue, which is found by reading through the text, has the order of a short one', async () => {
  const { corpus } = await DocumentWorkspace.withDocuments(FILES);
  const keys = corpus.textOrder.listQueue({}, 0);
  expect(keys).toHaveLength(TEXT.length);
  for (const [index, from] of keys.entries())
    for (const queued of [0, Infinity])
      expect(corpus.textOrder.listQueue({ limit: 4 }, queued, from)).toEqual(keys.slice(index, index + 4));
});

test('the totals, the files and the sentence follow a correction and its undoing', async () => {
  const workspace = await DocumentWorkspace.withDocuments(FILES);
  const { corpus } = workspace;
  const before = findTotals(corpus);
  const loadCorrections = () =>
    readText(workspace)[0].place.context.passages.map(({ corrections }) => corrections);
  expect(before).toMatchObject({ homographs: 7, progress: { occurrences: 9, decided: 0 } });

  workspace.correct(readText(workspace)[5], 'סֵפֶר');
  expect(findTotals(corpus)).toMatchObject({ progress: { corrected: 1 }, recent: [{ wasError: true }] });
  expect(loadStats(corpus)).toMatchObject({ homographs: 7, analyses: 8, occurrences: 9, decisions: 1 });
  expect(corpus.textOrder.listProgress()).toMatchObject([
    { file: '2.txt', words: 6, decided: 1 },
    { file: '10.txt', words: 3, decided: 0 },
  ]);
  expect(loadCorrections()).toEqual([{}, { 2: 'סֵפֶר' }]);

  undo(corpus, EXPERT);
  expect(findTotals(corpus).progress).toEqual(before.progress);
  expect(loadCorrections()).toEqual([{}, {}]);
});

test('the overview lists a bounded number of spellings, and typing finds the others', async () => {
  const letters = [...'בגדזחטלסקרשת'];
  const text = letters.map((first) => letters.map((second) => `${first}ָ${second}ָה`).join(' ')).join('.\n');
  const { corpus } = await DocumentWorkspace.withDocuments({ 'a.txt': text });
  const { homographs, totals } = loadOverview(corpus, EXPERT);
  expect([homographs.length, totals.homographs]).toEqual([100, 144]);
  expect(searchSpellings(corpus, 'תָ')).toHaveLength(12);
  expect(searchSpellings(corpus, ' תשה ')).toEqual(['תשה']);
  expect(searchSpellings(corpus, 'אין')).toEqual([]);
});

test("a document's text is edited in its file, and separate sentences have no text order", async () => {
  const workspace = await DocumentWorkspace.withDocuments(FILES);
  const [{ id }] = readText(workspace);
  expect(() => rewrite(workspace.corpus, EXPERT, id, '‡דָּן‡ קָם.')).toThrow(
    'Edit the file itself, and then sync',
  );
  expect(() => readText(new Workspace())).toThrow('Only pointed text and treebanks');
});

test('an analysis cannot be renamed into another pointing than its words have', async () => {
  const { corpus } = await DocumentWorkspace.withDocuments(FILES);
  const description = { pointed: 'דַּן', gloss: '', naturalShare: null };
  expect(() => editAnalysis(corpus, EXPERT, 'דן', 1, description)).toThrow('merge this one into it');
});
