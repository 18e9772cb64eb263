import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { tryJobLock } from '../../src-main/corpus/file/job-lock.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { Workspace } from '../support/workspace.ts';

function startApi() {
  const api = new Api('window');
  onTestFinished(() => api.close());
  return api;
}

async function openGold() {
  const { corpus, folder } = await Workspace.withGold();
  corpus.close();
  const api = startApi();
  await api.call('corpus.open', { path: corpus.path });
  return { api, path: corpus.path, folder };
}

it.each([
  ['constructor', {}, /no operation/],
  ['review.queue', { limit: -1 }, /limit/],
  ['review.undo', {}, /No corpus is open/],
  ['files.list', { path: '/no/such/folder' }, /no such file or folder/],
])('answers a bad call of %s with its cause', async (name, input, message) => {
  expect(await startApi().answer(name, input)).toEqual({
    ok: false,
    failure: { kind: 'user', message: expect.stringMatching(message) },
  });
});

it('discards the copy of a dropped file, and no other file', async () => {
  const api = startApi();
  const paths = [await api.call('files.receive', { name: 'a.csv', base64: '' }), scratchFile('b.csv', '')];
  await api.call('files.discard', { paths });
  expect(paths.map((path) => existsSync(path))).toEqual([false, true]);
});

it('remembers the expert, the corpus and the place across a restart', async () => {
  const { api, path } = await openGold();
  await api.call('app.prefer', { expert: 'first expert' });
  const [{ id }] = await api.call('review.queue', { limit: 1 });
  await api.call('review.bookmark', { homograph: 'אפשר', occurrence: id });
  await api.close();

  const next = startApi();
  expect(await next.call('app.state', {})).toMatchObject({
    preferences: { expert: 'first expert' },
    recent: [{ path, exists: true }],
  });
  expect((await next.call('corpus.open', { path })).bookmark).toEqual({ homograph: 'אפשר', occurrence: id });
});

it('keeps the open corpus when another file is refused, and never creates over a file', async () => {
  const { api, path } = await openGold();
  await expect(api.call('corpus.open', { path: scratchFile('x.magiah', 'text') })).rejects.toThrow(
    /not a Magiah corpus/,
  );
  await expect(api.call('corpus.create', { path })).rejects.toThrow(/exists already/);
  expect((await api.call('app.state', {})).corpus).toBe(path);
});

it('takes decisions while a job waits, cancels the job, and closes to one file', async () => {
  const { api, path, folder } = await openGold();
  onTestFinished(tryJobLock(path, 0));
  const reply = api.answer('sync.apply', { folder });
  await vi.waitFor(
    async () => expect(await api.call('jobs.list', {})).toMatchObject([{ progress: { stage: 'waiting' } }]),
    60_000,
  );

  const [{ id }] = await api.call('review.queue', { limit: 1 });
  const change = await api.call('review.decide', { ids: [id], decision: { kind: 'choose', reading: 2 } });
  expect(change.homographs[0].progress.decided).toBe(1);
  await api.call('jobs.cancel', (await api.call('jobs.list', {}))[0]);
  expect(await reply).toMatchObject({ failure: { kind: 'cancelled' } });
  await api.close();
  expect(readdirSync(dirname(path))).toEqual(['test.magiah']);
});

it('finishes the assessment that a killed job left', async () => {
  const { api, path } = await openGold();
  await api.close();
  new Database(path)
    .exec('DELETE FROM assessment; INSERT INTO stale (homograph_id) SELECT id FROM homograph')
    .close();
  await api.call('corpus.open', { path });
  expect(await api.call('review.queue', {})).toHaveLength(6);
});

it('builds a sample with every kind of voice, on which a model changes no label', async () => {
  const api = startApi();
  const { sources, homographs, goldFolders } = await api.call('corpus.openSample', {});
  expect(new Set(sources.map(({ kind }) => kind))).toEqual(
    new Set(['gold', 'tagger', 'diacritizer', 'classifier']),
  );
  expect(
    homographs.every(
      ({ progress, analyses }) => progress.disputesLeft > 0 && analyses.every(({ gloss }) => gloss),
    ),
  ).toBe(true);
  expect((await api.call('sync.preview', { folder: goldFolders[0] })).counts).toMatchObject({
    moved: 0,
    removed: 0,
  });

  const before = await api.call('corpus.stats', {});
  await api.call('classify', { homograph: homographs[0].form });
  expect(await api.call('corpus.stats', {})).toEqual(before);
  expect(await api.call('export', { path: join(scratchFolder(), 'x.csv') })).toMatchObject({
    sentences: before.occurrences,
  });
});
