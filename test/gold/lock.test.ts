// Two corpora and one gold folder, in processes of their own.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readTree } from '../support/files.ts';
import { ALLOWED_FILE, Workspace, GOLD, lines, POSSIBLE_FILE } from '../support/workspace.ts';

const BOTH = { [ALLOWED_FILE]: lines('a3'), [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1', 'a2') };

async function twoCorpora() {
  const first = await Workspace.withGold();
  const second = Object.assign(new Workspace(), { folder: first.folder });
  await second.import(second.folder);
  first.choose('a1', 2);
  second.choose('a2', 2);
  return [first, second];
}

/** Gives the process, with the first thing that it says. */
async function startSync({ corpus, folder }) {
  const child = spawn(process.execPath, [join(import.meta.dirname, 'paused-sync.ts'), corpus.path, folder]);
  onTestFinished(() => void child.kill());
  const exited = once(child, 'exit');
  const [said] = await once(child.stdout, 'data');
  const resume = () => writeFileSync(`${corpus.path}.go`, '');
  return { child, exited, resume, state: String(said).split('\n')[0] };
}

it('a second sync waits for the first, and both corrections arrive', async () => {
  const workspaces = await twoCorpora();
  const syncs = [await startSync(workspaces[0]), await startSync(workspaces[1])];
  expect(syncs.map(({ state }) => state)).toEqual(['paused', 'waiting']);
  for (const { resume } of syncs) resume();
  for (const { exited } of syncs) expect(await exited).toEqual([0, null]);
  expect([readTree(workspaces[0].folder), readdirSync(workspaces[0].folder)]).toEqual([BOTH, ['אפשר']]);
});

it('a killed sync keeps no one waiting, and the next one clears away what it left', async () => {
  const [first, second] = await twoCorpora();
  const { child, exited } = await startSync(first);
  child.kill('SIGKILL');
  await exited;
  expect(readdirSync(first.folder)).toContain('.magiah-lock');
  second.sync();
  first.sync();
  expect(readdirSync(first.folder)).toEqual(['אפשר']);
  expect(readTree(first.folder)).toEqual({ ...BOTH, [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a2', 'a1') });
});

it.skipIf(spawnSync('git', ['--version']).status !== 0)('git does not see the lock', async () => {
  const [first] = await twoCorpora();
  const git = (...args) => execFileSync('git', args, { cwd: first.folder, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  await startSync(first);
  expect(git('status', '--porcelain', '--untracked-files=all')).not.toContain('.magiah-lock');
});

it('an import waits for a sync', async () => {
  const [first] = await twoCorpora();
  const { resume, exited } = await startSync(first);
  const cancelIfWaiting = (stage) => {
    if (stage === 'waiting') throw new Error(stage);
  };
  await expect(new Workspace().import(first.folder, {}, cancelIfWaiting)).rejects.toThrow('waiting');
  resume();
  await exited;
  expect((await new Workspace().import(first.folder)).occurrences).toBe(6);
});

it('an import takes nothing from a folder that changes under it', async () => {
  const { folder } = await Workspace.withGold(GOLD);
  const workspace = new Workspace();
  const edit = (stage) => stage === 'storing' && appendFileSync(join(folder, ALLOWED_FILE), lines('late'));
  await expect(workspace.import(folder, {}, edit)).rejects.toThrow(/changed while it was being read/);
  expect(workspace.stats().occurrences).toBe(0);
});
