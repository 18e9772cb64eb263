import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Jobs } from '../../src-main/jobs/jobs.ts';
import { openPool, withPool } from '../../src-main/jobs/pool.ts';
import { toCrashFailure } from '../../src-main/jobs/threads.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { scratchFile } from '../support/files.ts';
import { Workspace } from '../support/workspace.ts';

const source = (path) => pathToFileURL(bundledPath('src-main', path));
const worker = (script) => pathToFileURL(scratchFile('worker.mjs', script));
const STOPPED = /^The job stopped unexpectedly \(.*(broken|code:? 3)\)\. Your decisions are safe/;

test.each([
  ['exits', 'process.exit(3)'],
  ['throws outside its work', 'process.nextTick(() => { throw new Error("broken") })'],
])('a job that %s in mid-write says so, and leaves the corpus unlocked', async (_, crash) => {
  const { corpus } = new Workspace();
  const jobs = new Jobs(
    worker(`
      import { Connection } from '${source('corpus/file/connection.ts')}';
      import { tryJobLock } from '${source('corpus/file/job-lock.ts')}';
      import { serveJob } from '${source('jobs/jobs.ts')}';
      await serveJob(({ corpusPath }) => new Promise(() => {
        globalThis.held = [tryJobLock(corpusPath, 0), new Connection(corpusPath, {})];
        held[1].run('BEGIN IMMEDIATE');
        ${crash};
      }));`),
  );
  await expect(jobs.run({ operation: 'import', corpusPath: corpus.path })).rejects.toThrow(STOPPED);
  expect(jobs.list()).toEqual([]);
  expect(corpus.isJobRunning()).toBe(false);
  expect(corpus.write(() => 'written')).toBe('written');
});

test.each([
  ['exits in a task', 'export default () => process.exit(3)'],
  ['cannot start', 'throw new Error("broken")'],
])('a pool whose thread %s fails with a message, and does not hang', async (_, script) => {
  const work = async (compute) => {
    for (;;) await Promise.all([compute('a', {}), compute('a', {}), compute('a', {})]);
  };
  await expect(withPool(worker(script), () => {}, work)).rejects.toThrow(STOPPED);
});

test('a pool that starts its thread on demand fails its tasks if the thread cannot start', async () => {
  const pool = await openPool(worker('throw new Error("broken")'), { maxThreads: 1, idleMs: 1000 });
  const failures = ['a', 'b', 'c'].map((name) => expect(pool.compute(name, {})).rejects.toThrow(STOPPED));
  await Promise.all(failures);
  await expect(pool.compute('later', {})).rejects.toThrow(STOPPED);
  await pool.close();
});

test("running out of memory is the user's to mend", () => {
  expect(toCrashFailure({ code: 'ERR_WORKER_OUT_OF_MEMORY' })).toMatchObject({
    kind: 'user',
    message: expect.stringContaining('ran out of memory'),
  });
});
