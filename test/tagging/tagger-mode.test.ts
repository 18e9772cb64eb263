import { expect, onTestFinished, test } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { tryJobLock } from '../../src-main/corpus/file/job-lock.ts';
import { saveTaggerAnswer, loadTaggingView } from '../../src-main/tagging/tagger-mode.ts';
import { workspaceToTag, send } from '../publishing/support.ts';
import { quietly } from '../support/workspace.ts';

test('a tagger gets their batch, and anyone else only what is in no batch', async () => {
  const workspace = await workspaceToTag(5);
  await send(workspace, { taggers: ['A'], size: 3, known: 2, folder: undefined });
  const [own, other] = ['A', 'B'].map((tagger) => loadTaggingView(workspace.corpus, 'אפשר', tagger));
  expect([own, other].map(({ isBatch, sentences }) => [isBatch, sentences.length])).toEqual([
    [true, 5],
    [false, 2],
  ]);
  expect(new Set([...own.sentences, ...other.sentences].map(({ id }) => id)).size).toBe(7);
  expect(own.sentences.map(({ answer }) => answer)).toEqual(Array(5).fill(null));
});

test('an answer is a vote that outlasts a restart, and can be changed or taken back', async () => {
  const workspace = await workspaceToTag(1);
  const cast = (answer) =>
    saveTaggerAnswer(workspace.corpus, { tagger: ' A ', id: workspace.view('u0').id, answer }, quietly);
  cast(1);
  cast('unsure');
  workspace.restart();
  expect(workspace.view('u0')).toMatchObject({
    votes: [{ source: { name: 'A', kind: 'tagger' }, answer: 'unsure' }],
    decisions: [],
  });
  expect(() => cast(9)).toThrow('no analysis 9');
  cast(null);
  expect(workspace.view('u0').votes).toEqual([]);
});

test('an answer waits for a running job without holding up the window, and closing makes it a label', async () => {
  const workspace = await workspaceToTag(1);
  const api = new Api('window');
  onTestFinished(() => api.close());
  await api.call('corpus.open', { path: workspace.corpus.path });
  const release = tryJobLock(workspace.corpus.path, 0);
  const saved = api.call('tagging.answer', { tagger: 'A', id: workspace.view('u0').id, answer: 2 });
  expect(await api.call('jobs.list', {})).toHaveLength(1);
  expect(workspace.view('u0').votes).toEqual([]);
  release();
  await saved;
  await api.call('tagging.close', {});
  expect(workspace.view('u0').label).toBe(2);
});
