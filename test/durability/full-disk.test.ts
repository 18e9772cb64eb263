import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { backUp } from '../../src-main/corpus/backups/backups.ts';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { listProblems } from '../replication/support.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import {
  ALLOWED_FILE,
  Workspace,
  GOLD,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../support/workspace.ts';
import { choose, closedCorpus, listDecidedIds, captureMessage, openWindow } from './support.ts';

/** `fill` leaves so many bytes, and `free` gives the rest back. */
function smallDisk(skip) {
  const folder = scratchFolder();
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=4m', 'tmpfs', folder]);
  if (status !== 0) skip('it needs the right to mount a tmpfs');
  onTestFinished(() => void spawnSync('umount', ['--lazy', folder]));
  const ballast = join(folder, 'ballast');
  const fill = (spare = 0) => {
    const { bavail, bsize } = fs.statfsSync(folder);
    fs.appendFileSync(ballast, Buffer.alloc(bavail * bsize - spare));
  };
  return { folder, fill, free: () => fs.unlinkSync(ballast) };
}

async function corpusOn(disk) {
  const { path, ids } = await closedCorpus();
  fs.copyFileSync(path, join(disk.folder, 'test.magiah'));
  return { path: join(disk.folder, 'test.magiah'), ids };
}

it('refuses a decision, keeps the earlier ones, and goes on once there is room', async ({ skip }) => {
  const disk = smallDisk(skip);
  const { path, ids } = await corpusOn(disk);
  const api = await openWindow(path);
  await choose(api, ids[0]);
  disk.fill();
  expect((await choose(api, ids[1])).failure).toEqual({ kind: 'user', message: 'The disk is full.' });
  disk.free();
  expect(await choose(api, ids[2])).toMatchObject({ ok: true });
  await api.close();
  expect([listDecidedIds(path), listProblems(path)]).toEqual([[ids[0], ids[2]], []]);
});

it('keeps what fits in the write-ahead log but not in the file', async ({ skip }) => {
  const disk = smallDisk(skip);
  const { path, ids } = await corpusOn(disk);
  const api = await openWindow(path);
  disk.fill(200_000);
  let saved = 0;
  const note = (n) => api.answer('review.note', { id: ids[0], text: `${n} `.padEnd(9000, 'א') });
  while ((await note(saved + 1)).ok) saved++;
  await api.close();
  disk.free();
  expect(saved).toBeGreaterThan(1);
  expect([parseInt(new Workspace(path).views()[0].note), listProblems(path)]).toEqual([saved, []]);
});

it('does not advise a restore when a corpus cannot be opened for want of room', async ({ skip }) => {
  const disk = smallDisk(skip);
  const { path } = await corpusOn(disk);
  const { corpus } = new Workspace(path);
  backUp(path, 'manual');
  corpus.close();
  disk.fill();
  expect(await captureMessage(() => new Corpus(path))).toMatch(/full/);
  await expect(openWindow(path)).rejects.not.toThrow(/backup/);
  disk.free();
  expect(listProblems(path)).toEqual([]);
});

it('takes in nothing of an import that does not fit', async ({ skip }) => {
  const disk = smallDisk(skip);
  const workspace = new Workspace((await corpusOn(disk)).path);
  const before = workspace.stats();
  const rows = Array.from({ length: 2000 }, (_, n) => [`n${n}`, 'tagger', POSSIBLE]);
  disk.fill(300_000);
  expect(await captureMessage(() => workspace.importVotes(rows))).toBe('The disk is full.');
  expect(workspace.stats()).toEqual(before);
  disk.free();
  await workspace.importVotes(rows);
  expect([workspace.stats().occurrences, listProblems(workspace.corpus.path)]).toEqual([2006, []]);
});

it('leaves a gold folder as it was, names the file, and syncs once there is room', async ({ skip }) => {
  const disk = smallDisk(skip);
  const folder = writeTree(GOLD, join(disk.folder, 'gold'));
  const workspace = new Workspace();
  await workspace.import(folder);
  workspace.choose('a1', 2);
  disk.fill();
  expect(await captureMessage(() => workspace.sync(folder))).toBe(
    `The sync stopped before its end, and lost nothing. Mend this, and sync again. The disk is full: ${join(folder, POSSIBLE_FILE)}`,
  );
  expect(readTree(folder)).toEqual(GOLD);
  disk.free();
  expect(workspace.sync(folder).counts).toMatchObject({ moved: 1, outsideEdits: 0 });
  expect(readTree(folder)).toEqual({
    [ALLOWED_FILE]: lines('a2', 'a3'),
    [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1'),
  });
});

it('keeps an earlier export whole', async ({ skip }) => {
  const disk = smallDisk(skip);
  const [workspace, folder] = [
    await Workspace.withGold(),
    writeTree({ 'out.csv': 'earlier' }, join(disk.folder, 'exports')),
  ];
  disk.fill();
  expect(await captureMessage(() => workspace.export(join(folder, 'out.csv')))).toBe(
    `The disk is full: ${join(folder, 'out.csv')}`,
  );
  expect(readTree(folder)).toEqual({ 'out.csv': 'earlier' });
});

it('refuses a merge that it cannot back up first', async ({ skip }) => {
  const disk = smallDisk(skip);
  const [workspace, other] = [new Workspace(), (await closedCorpus()).path];
  fs.symlinkSync(disk.folder, join(process.env.MAGIAH_HOME, 'data'));
  disk.fill();
  expect(await captureMessage(() => mergeCopy(workspace.corpus, other, quietly))).toMatch(
    /^There is no room for a backup in \//,
  );
  expect(workspace.stats().occurrences).toBe(0);
});
