import { expect, it } from 'vitest';
import { runExclusive } from '../../src-main/review/reassess.ts';
import { quietly, Workspace } from '../support/workspace.ts';

const markStale = (corpus) => corpus.write(() => corpus.assessments.markStale('אפשר'));

it('reassesses on the way out', async () => {
  const { corpus } = await Workspace.withGold();
  runExclusive(corpus, quietly, () => markStale(corpus));
  expect(corpus.assessments.listStale()).toEqual([]);
});

it('holds the job lock until async work has ended, and reassesses then', async () => {
  const { corpus } = await Workspace.withGold();
  const running = runExclusive(corpus, quietly, async () => {
    await Promise.resolve();
    markStale(corpus);
    return 'done';
  });
  expect(corpus.isJobRunning()).toBe(true);
  expect(await running).toBe('done');
  expect([corpus.isJobRunning(), corpus.assessments.listStale()]).toEqual([false, []]);
});

it('releases the lock when the work fails', async () => {
  const { corpus } = await Workspace.withGold();
  await expect(runExclusive(corpus, quietly, () => Promise.reject(new Error('no')))).rejects.toThrow('no');
  expect(corpus.isJobRunning()).toBe(false);
});

it('refuses a changeset outside the job lock', async () => {
  const { corpus } = await Workspace.withGold();
  expect(() => corpus.stageAndPublish('test', quietly)).toThrow(/needs the job lock/);
});

it('fails, and does not hang, where a job is started inside another', async () => {
  const { corpus } = await Workspace.withGold();
  const nested = () => runExclusive(corpus, quietly, () => runExclusive(corpus, quietly, quietly));
  expect(nested).toThrow(/would wait for itself/);
  expect(corpus.isJobRunning()).toBe(false);
});
