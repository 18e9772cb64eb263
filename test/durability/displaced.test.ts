import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { tryJobLock } from '../../src-main/corpus/file/job-lock.ts';
import { findBackups, restore } from '../../src-main/durability/backups.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { listProblems } from '../replication/support.ts';
import { scratchFolder } from '../support/files.ts';
import { Workspace, quietly } from '../support/workspace.ts';
import {
  choose,
  closedCorpus,
  listDecidedIds,
  isHebrew,
  captureMessage,
  openWindow,
  recoverInto,
} from './support.ts';

const GONE = /was moved, deleted or replaced while it was open/;

/** A window that has had two decisions acknowledged, and a colleague's copy with another. */
async function openWindowWithDecisions() {
  const corpus = await closedCorpus();
  fs.copyFileSync(corpus.path, corpus.elsewhere);
  const colleague = new Workspace(corpus.elsewhere);
  colleague.choose('p3', 1, { who: 'colleague', how: 'test' });
  colleague.corpus.close();
  const api = await openWindow(corpus.path);
  const saved = corpus.ids.slice(0, 2);
  for (const id of saved) expect(await choose(api, id)).toMatchObject({ ok: true });
  return { ...corpus, api, saved, next: () => choose(api, corpus.ids[2]) };
}

function mergeInto(path, other) {
  const { corpus } = new Workspace(path);
  mergeCopy(corpus, other, quietly);
  corpus.close();
}

it('has each acknowledged decision in the file itself', async () => {
  const { path, elsewhere, saved } = await openWindowWithDecisions();
  fs.copyFileSync(path, elsewhere);
  expect(listDecidedIds(elsewhere)).toEqual(saved);
});

it('refuses to decide in a corpus that was moved, and leaves it whole at its new place', async () => {
  const { api, path, elsewhere, saved, next } = await openWindowWithDecisions();
  // A reader keeps the flag in the write-ahead log.
  const reader = new Corpus(path);
  const reading = reader.log.iterateNewestFirst();
  reading.next();
  await api.call('review.flag', { id: saved[0], flagged: true });
  reading.return();
  reader.close();
  expect(fs.statSync(`${path}-wal`).size).toBeGreaterThan(0);

  fs.renameSync(path, elsewhere);
  expect((await next()).failure).toMatchObject({ kind: 'user', message: expect.stringMatching(GONE) });
  expect((await api.answer('corpus.stats', {})).failure.message).toMatch(GONE);
  expect(await api.call('app.state', {})).toMatchObject({
    corpus: null,
    warnings: [expect.stringMatching(GONE)],
  });
  expect(fs.readdirSync(dirname(path))).toEqual([]);

  await api.call('corpus.open', { path: elsewhere });
  expect(await api.call('review.occurrences', { ids: [saved[0]] })).toMatchObject([{ flagged: true }]);
  expect(await next()).toMatchObject({ ok: true });
  expect(listDecidedIds(elsewhere)).toHaveLength(3);
});

it('leaves the corpus whole in a folder that was moved', async () => {
  const { api, path, saved, next } = await openWindowWithDecisions();
  const moved = join(scratchFolder(), 'moved');
  fs.renameSync(dirname(path), moved);
  expect((await next()).failure.message).toMatch(GONE);
  await api.close();
  expect(listDecidedIds(join(moved, 'test.magiah'))).toEqual(saved);
});

it.each([
  ['file', (path) => fs.unlinkSync(path)],
  ['folder', (path) => removeTree(dirname(path))],
])('restores a corpus whose %s was deleted', async (_, remove) => {
  const { api, path, saved, next } = await openWindowWithDecisions();
  remove(path);
  expect((await next()).failure.message).toMatch(GONE);
  expect(findBackups(path)).toMatchObject([{ reason: 'rescue' }]);
  await api.close();
  restore({ path }, quietly);
  expect(listDecidedIds(path)).toEqual(saved);
});

it.each(['-wal', '-shm'])('stops when %s is cleaned away, and has lost nothing', async (suffix) => {
  const { api, path, saved, next } = await openWindowWithDecisions();
  fs.unlinkSync(path + suffix);
  expect((await next()).failure.message).toMatch(GONE);
  await api.close();
  expect([listDecidedIds(path), listProblems(path)]).toEqual([saved, []]);
});

describe.each([
  ['renamed over, as by a sync client', (from, to) => fs.renameSync(from, to)],
  ['deleted and written anew, as by git', (from, to) => (fs.unlinkSync(to), fs.copyFileSync(from, to))],
  ['overwritten, as by cp', (from, to) => fs.writeFileSync(to, fs.readFileSync(from))],
])('a corpus that is %s', (_, replace) => {
  it('spares the new file, and gives back the decisions', async () => {
    const { api, path, elsewhere, ids, saved, next } = await openWindowWithDecisions();
    const bytes = fs.readFileSync(elsewhere);
    replace(elsewhere, path);
    const reply = await next();
    expect(reply.failure.message).toMatch(GONE);
    await api.close();
    expect(fs.readFileSync(path).equals(bytes)).toBe(true);
    expect(fs.readdirSync(dirname(path))).toEqual(['test.magiah']);

    await recoverInto(path);
    expect([listDecidedIds(path), listProblems(path)]).toEqual([[...saved, ids[5]], []]);
  });

  it('is noticed by an idle window, and the next opening offers the work', async () => {
    const { api, path, elsewhere, ids } = await openWindowWithDecisions();
    replace(elsewhere, path);
    await vi.waitFor(() => expect(fs.existsSync(`${path}-wal`)).toBe(false), 60_000);
    await api.call('corpus.open', { path });
    expect((await api.call('app.state', {})).missingActs).toMatchObject({ decisions: 2 });
    expect(listDecidedIds(path)).toEqual([ids[5]]);
  });

  it('is told of in Hebrew', async () => {
    const { api, path, elsewhere, next } = await openWindowWithDecisions();
    await api.call('app.speak', { language: 'he' });
    replace(elsewhere, path);
    expect((await next()).failure.message).toSatisfy(isHebrew);
  });
});

it.each([
  ['nothing', ''],
  ['text', 'שלום '.repeat(100)],
])(
  'gives back undos, fixed texts and edits of the inventory when %s is written over the file',
  async (_, content) => {
    const { api, path, elsewhere, ids, saved, next } = await openWindowWithDecisions();
    await api.call('review.undo', {});
    await api.call('review.rewrite', { id: ids[3], text: 'משפט מתוקן שבו ‡אפשר‡ לעבוד.' });
    await api.call('inventory.guideline', { homograph: 'אפשר', text: 'הנחיה' });
    fs.writeFileSync(path, content);
    expect((await next()).failure.message).toMatch(GONE);
    await api.close();
    expect(fs.readFileSync(path, 'utf8')).toBe(content);

    fs.copyFileSync(elsewhere, path);
    await recoverInto(path);
    expect([listDecidedIds(path), listProblems(path)]).toEqual([[saved[0], ids[5]], []]);
    const workspace = new Workspace(path);
    expect([workspace.view('מתוקן').id, workspace.overview().homographs[0].guideline]).toEqual([
      ids[3],
      'הנחיה',
    ]);
  },
);

it("takes neither a touch nor another window's work for a replacement", async () => {
  const { path, ids, next } = await openWindowWithDecisions();
  fs.utimesSync(path, 1, 1);
  expect(await choose(await openWindow(path), ids[4])).toMatchObject({ ok: true });
  expect(await next()).toMatchObject({ ok: true });
  expect(findBackups(path)).toEqual([]);
});

it('fails a job whose corpus goes meanwhile', async () => {
  const { api, path, folder, saved } = await openWindowWithDecisions();
  const release = tryJobLock(path, 0);
  const reply = api.answer('sync.apply', { folder });
  await vi.waitFor(async () => expect((await api.call('jobs.list', {}))[0].progress).not.toBeNull(), 60_000);
  fs.unlinkSync(path);
  release();
  expect((await reply).failure.message).toMatch(GONE);
  expect(listDecidedIds(findBackups(path)[0].path)).toEqual(saved);
});

it('holds on to a deleted corpus until its work can be backed up', async () => {
  const { path, saved, next } = await openWindowWithDecisions();
  const obstacle = join(process.env.MAGIAH_HOME, 'data', 'backups');
  fs.writeFileSync(obstacle, '');
  fs.unlinkSync(path);
  expect((await next()).failure.message).toMatch(/Keep Magiah open/);
  fs.unlinkSync(obstacle);
  await next();
  expect(listDecidedIds(findBackups(path)[0].path)).toEqual(saved);
});

it.skipIf(process.platform === 'win32')(
  'takes the longest path that SQLite can, and names the limit',
  async () => {
    const folder = join(scratchFolder(), ...Array(3).fill('א'.repeat(50)));
    fs.mkdirSync(folder, { recursive: true });
    const pathOf = (bytes) => join(folder, `${'x'.repeat(bytes - Buffer.byteLength(folder) - 8)}.magiah`);
    expect(await captureMessage(() => new Workspace(pathOf(499)))).toMatch(
      /499 bytes, where 498 is the most/,
    );
    const { corpus } = new Workspace(pathOf(498));
    mergeInto(corpus.path, (await closedCorpus()).path);
    corpus.close();
    restore({ path: corpus.path }, quietly);
  },
);
