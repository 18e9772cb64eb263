import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { tryJobLock } from '../../src-main/corpus/file/job-lock.ts';
import { listProblems } from '../replication/support.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import { ALLOWED_FILE, Workspace, GOLD, lines, POSSIBLE_FILE } from '../support/workspace.ts';
import { captureMessage, openWindow } from './support.ts';

const SYNCED = { [ALLOWED_FILE]: lines('a2', 'a3'), [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1') };

/** Runs `meddle` before each call of a file function, until the returned function is called. */
function before(name, meddle) {
  const original = fs[name];
  const spy = vi.spyOn(fs, name).mockImplementation((...args) => (meddle(...args), original(...args)));
  const restore = () => (spy.mockRestore(), syncBuiltinESMExports());
  syncBuiltinESMExports();
  onTestFinished(restore);
  return restore;
}

async function correctedWorkspace() {
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  return workspace;
}

it('keeps an edit that is saved while the draft is being flushed', async () => {
  const workspace = await correctedWorkspace();
  const added = [];
  const stop = before('fsyncSync', () => {
    added.push(`p${added.length + 4}`);
    fs.appendFileSync(join(workspace.folder, POSSIBLE_FILE), lines(added.at(-1)));
  });
  expect(await captureMessage(() => workspace.sync())).toMatch(
    /changed during the sync, and was left as it is/,
  );
  stop();
  workspace.sync();
  expect(readTree(workspace.folder)).toEqual({
    ...SYNCED,
    [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', ...added, 'a1'),
  });
});

it('names a file that another program has locked, and says so on opening until the sync is finished', async () => {
  const workspace = await correctedWorkspace();
  const locked = join(workspace.folder, ALLOWED_FILE);
  const unlock = before('renameSync', (path, dest) => {
    if (dest === locked) throw Object.assign(new Error(), { code: 'EBUSY', path });
  });
  expect(await captureMessage(() => workspace.sync())).toContain(
    `Another program has the file open: ${locked}`,
  );
  unlock();
  const doubled = { ...SYNCED, [ALLOWED_FILE]: GOLD[ALLOWED_FILE] };
  writeTree({ 'אפשר/.0123.magiah-draft': 'what a kill leaves' }, workspace.folder);

  // For all that the window knows, the job that holds the lock is that sync.
  const release = tryJobLock(workspace.corpus.path, 0);
  const api = await openWindow(workspace.corpus.path);
  const warnings = async () => (await api.call('app.state', {})).warnings;
  expect([await warnings(), Object.keys(readTree(workspace.folder)).length]).toEqual([[], 3]);
  release();
  expect(await warnings()).toEqual([
    expect.stringContaining(`The sync with ${workspace.folder} was interrupted`),
  ]);
  expect(readTree(workspace.folder)).toEqual(doubled);

  expect(workspace.sync().counts).toMatchObject({ outsideEdits: 0, conflicts: 0 });
  expect([await warnings(), readTree(workspace.folder), listProblems(workspace.corpus.path)]).toEqual([
    [],
    SYNCED,
    [],
  ]);
});

it.each([1, 2, 3])(
  'says that the folder has gone, at flush %i, and goes on when it is back',
  async (moment) => {
    const workspace = await correctedWorkspace();
    const away = join(scratchFolder(), 'gold');
    let flushes = 0;
    before('fsyncSync', () => ++flushes === moment && fs.renameSync(workspace.folder, away));
    expect(await captureMessage(() => workspace.sync())).toContain(
      `The gold folder ${workspace.folder} has gone`,
    );
    expect(fs.existsSync(workspace.folder)).toBe(false);

    // Were it gone for good, an export would have every line.
    const exported = join(scratchFolder(), 'exported');
    workspace.export(exported);
    expect(readTree(exported)[POSSIBLE_FILE].split('\n').sort()).toEqual(
      SYNCED[POSSIBLE_FILE].split('\n').sort(),
    );

    fs.renameSync(away, workspace.folder);
    expect(workspace.sync().counts).toMatchObject({ outsideEdits: 0, conflicts: 0 });
    expect(readTree(workspace.folder)).toEqual(SYNCED);
  },
);
