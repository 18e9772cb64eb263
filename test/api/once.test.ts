import { expect, it, onTestFinished, vi } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { tryJobLock } from '../../src-main/corpus/file/job-lock.ts';
import { importOutput, outputFor, VERB } from '../parsers/support.ts';
import { Workspace } from '../support/workspace.ts';

async function open(client) {
  const workspace = await Workspace.withGold();
  const api = new Api(client);
  onTestFinished(() => api.close());
  await api.call('corpus.open', { path: workspace.corpus.path });
  const choose = (tag, more = {}) =>
    api.answer('review.decide', {
      ids: [workspace.view(tag).id],
      decision: { kind: 'choose', reading: 'other' },
      ...more,
    });
  const cancelJobs = async () => {
    await vi.waitFor(
      async () => expect(await api.call('jobs.list', {})).toMatchObject([{ progress: {} }]),
      20_000,
    );
    for (const { id } of await api.call('jobs.list', {})) await api.call('jobs.cancel', { id });
  };
  return { workspace, api, choose, cancelJobs };
}

it('carries out a request once, however often it is sent', async () => {
  const { workspace, api, choose } = await open('window');
  await choose('a1');
  await choose('a2', { requestId: 'decision' });
  await choose('a2', { requestId: 'decision' });
  const undo = () => api.answer('review.undo', { requestId: 'undo' });
  const [first, ...others] = [...(await Promise.all([undo(), undo()])), await undo()];
  expect(others).toEqual([first, first]);
  expect([workspace.view('a1').label, workspace.view('a2').label]).toEqual(['other', 1]);
});

it('runs a request again that was refused', async () => {
  const { workspace, api } = await open('window');
  const description = { pointed: 'אֲפַשֵּׁר', gloss: null, naturalShare: null };
  const add = () => api.answer('inventory.add', { homograph: 'אפשר', description, requestId: 'add' });
  const release = tryJobLock(workspace.corpus.path, 0);
  expect((await add()).ok).toBe(false);
  release();
  expect((await add()).ok).toBe(true);
});

it("answers a window's undo of a merge during a job at once, and catches up although its jobs are cancelled", async () => {
  const { workspace, api, choose, cancelJobs } = await open('window');
  await choose('p1');
  await api.call('inventory.merge', { homograph: 'אפשר', digit: 1, into: 2 });
  const release = tryJobLock(workspace.corpus.path, 0);
  expect(await api.call('review.undo', {})).toMatchObject({
    isStale: true,
    act: expect.stringMatching(/^Merged/),
  });
  await cancelJobs();
  release();
  await api.call('review.catchUp', {});
  expect([workspace.view('a1').label, workspace.view('p1').label]).toEqual([1, 'other']);
});

it("reports a command's undo as done when its wait for a job is cancelled", async () => {
  const { workspace, api, cancelJobs } = await open('command line');
  await api.call('inventory.merge', { homograph: 'אפשר', digit: 1, into: 2 });
  const release = tryJobLock(workspace.corpus.path, 0);
  const undoing = api.answer('review.undo', {});
  await cancelJobs();
  expect(await undoing).toMatchObject({ ok: true, value: { isStale: true } });
  release();
  await api.call('corpus.open', { path: workspace.corpus.path });
  expect(workspace.view('a1').label).toBe(1);
});

it('gives no traits where the wait for a job is cancelled', async () => {
  const { workspace, api, cancelJobs } = await open('command line');
  await importOutput(workspace, outputFor({ a1: VERB }));
  const release = tryJobLock(workspace.corpus.path, 0);
  const giving = api.answer('traits.give', {
    homograph: 'אפשר',
    digit: 1,
    traits: { partsOfSpeech: ['VERB'] },
  });
  await cancelJobs();
  expect([(await giving).ok, await api.call('history.list', { limit: 1 })]).toEqual([false, []]);
  release();
});
