import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { backUp } from '../../src-main/corpus/backups/backups.ts';
import { readWalFrames } from '../../src-main/corpus/file/wal-frames.ts';
import { restore } from '../../src-main/durability/backups.ts';
import { COLLEAGUE, mergeInto, listProblems, withOpenWorkspace } from '../replication/support.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { Workspace, quietly } from '../support/workspace.ts';
import { choose, closedCorpus, listDecidedIds, openWindow, recoverInto } from './support.ts';

/** Leaves the files as a kill does, with two acknowledged decisions that a job's reading has kept in the log. */
async function kill({ path, ids }) {
  const [api, job] = [await openWindow(path), new Database(path)];
  job.exec('BEGIN; SELECT * FROM log');
  for (const id of ids.slice(0, 2)) await choose(api, id);
  const left = ['', '-wal', '-shm'].map((suffix) => [path + suffix, fs.readFileSync(path + suffix)]);
  job.close();
  await api.close();
  for (const [file, bytes] of left) fs.writeFileSync(file, bytes);
  return ids.slice(0, 2);
}

async function withColleague() {
  const corpus = await closedCorpus();
  fs.copyFileSync(corpus.path, corpus.elsewhere);
  withOpenWorkspace(corpus.elsewhere, (workspace) => workspace.choose('p3', 1, COLLEAGUE));
  return corpus;
}

it('applies the log to its own file, wherever the two are moved together', async () => {
  const corpus = await closedCorpus();
  const saved = await kill(corpus);
  const moved = join(scratchFolder(), 'moved.magiah');
  for (const suffix of ['', '-wal']) fs.copyFileSync(corpus.path + suffix, moved + suffix);
  expect([listDecidedIds(corpus.path), listDecidedIds(moved)]).toEqual([saved, saved]);
});

it('applies a log that a checkpoint has copied already', async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  const wal = fs.readFileSync(`${workspace.corpus.path}-wal`);
  workspace.corpus.close();
  fs.writeFileSync(`${workspace.corpus.path}-wal`, wal);
  expect(listDecidedIds(workspace.corpus.path)).toHaveLength(1);
  expect(fs.readdirSync(process.env.MAGIAH_HOME)).toEqual([]);
});

it('fetches the log for a file that was moved without it, even once another copy is in its place', async () => {
  const corpus = await withColleague();
  const saved = await kill(corpus);
  const moved = join(scratchFolder(), 'moved.magiah');
  fs.renameSync(corpus.path, moved);
  fs.renameSync(corpus.elsewhere, corpus.path);
  expect([listDecidedIds(moved), listProblems(moved), listDecidedIds(corpus.path)]).toEqual([
    saved,
    [],
    [corpus.ids[5]],
  ]);
});

it('leaves the log with a file that is still in place', async () => {
  const corpus = await closedCorpus();
  const saved = await kill(corpus);
  fs.copyFileSync(corpus.path, corpus.elsewhere);
  expect([listDecidedIds(corpus.elsewhere), listDecidedIds(corpus.path)]).toEqual([[], saved]);
});

it('offers the last decisions to a file whose log is gone', async () => {
  const corpus = await closedCorpus();
  const saved = await kill(corpus);
  fs.renameSync(corpus.path, corpus.elsewhere);
  fs.unlinkSync(`${corpus.path}-wal`);
  expect(listDecidedIds(corpus.elsewhere)).toEqual([]);
  expect((await recoverInto(corpus.elsewhere)).recovered).toMatchObject({ decisions: 2 });
  expect([listDecidedIds(corpus.elsewhere), listProblems(corpus.elsewhere)]).toEqual([saved, []]);
});

it.each([
  ["a colleague's copy", ({ elsewhere }) => elsewhere, 1],
  ['a backup of the very state that the log starts from', ({ path }) => backUp(path, 'manual').path, 0],
  ['another corpus', async () => (await closedCorpus()).path, 0],
])('does not apply it to %s, and gives the decisions back', async (_, make, decided) => {
  const corpus = await withColleague();
  const { path } = corpus;
  const bytes = fs.readFileSync(await make(corpus));
  await kill(corpus);
  fs.writeFileSync(path, bytes);
  expect([listProblems(path), listDecidedIds(path).length]).toEqual([[], decided]);
  expect(fs.readdirSync(dirname(path))).toEqual(['test.magiah']);
  expect(fs.globSync('data/backups/*/* stale.wal', { cwd: process.env.MAGIAH_HOME })).toHaveLength(1);
  await recoverInto(path);
  expect([listProblems(path), listDecidedIds(path).length]).toEqual([[], decided + 2]);
});

it('does not apply it to a copy that is merged from, or that a restore backs up', async () => {
  const corpus = await withColleague();
  const { path, elsewhere, ids } = corpus;
  const backup = backUp(path, 'manual').path;
  await kill(corpus);
  fs.copyFileSync(elsewhere, path);
  const empty = new Workspace();
  mergeInto(empty, { corpus });
  expect([empty.stats().decisions, fs.existsSync(`${path}-wal`)]).toEqual([1, true]);
  expect(listDecidedIds(restore({ path, backup }, quietly).replaced)).toEqual([ids[5]]);
});

it('reads as many frames as SQLite wrote, and stops at a torn one', () => {
  const path = join(scratchFolder(), 'plain.sqlite');
  const database = new Database(path).exec(
    'PRAGMA journal_mode = WAL; CREATE TABLE t AS SELECT randomblob(20000)',
  );
  const [{ log }] = database.pragma('wal_checkpoint(PASSIVE)');
  const wal = fs.readFileSync(`${path}-wal`);
  database.close();
  const countIn = (bytes) => [...readWalFrames(scratchFile('wal', bytes))].length;
  expect([countIn(wal), countIn(wal.subarray(0, -1)), countIn(wal.subarray(0, 20))]).toEqual([
    log,
    log - 1,
    0,
  ]);
  wal[wal.length - 1] ^= 1;
  expect(countIn(wal)).toBe(log - 1);
});
