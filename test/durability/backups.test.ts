import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { backUp } from '../../src-main/corpus/backups/backups.ts';
import { findSurplus } from '../../src-main/corpus/backups/rotation.ts';
import { findBackups, describeBackups, isBackupDue, restore } from '../../src-main/durability/backups.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { copyWorkspace, mergeInto, withOpenWorkspace } from '../replication/support.ts';
import { scratchFile } from '../support/files.ts';
import { Workspace, POSSIBLE, quietly } from '../support/workspace.ts';

const HOUR = 3_600_000;

/** Closed, with one decision in its backup and another since. */
async function createBackedUpCorpus() {
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  const backup = backUp(workspace.corpus.path, 'manual').path;
  workspace.choose('a2', 2);
  workspace.corpus.close();
  return { path: workspace.corpus.path, backup };
}
const countDecisions = (path) => withOpenWorkspace(path, (workspace) => workspace.stats().decisions);

it('holds what is committed and nothing of a transaction that is under way', async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  const { path } = workspace.corpus.write(
    () => (workspace.choose('a2', 2), backUp(workspace.corpus.path, 'manual')),
  );
  expect(countDecisions(path)).toBe(1);
  expect(readdirSync(dirname(path))).toHaveLength(2);
});

it('says what it holds', async () => {
  expect(describeBackups((await createBackedUpCorpus()).path)).toMatchObject([
    { holds: { occurrences: 6, imports: 1, decisions: 1, lastAct: { who: 'expert' } } },
  ]);
});

it('keeps an import from starting afresh in a corpus that was emptied', async () => {
  const { path } = await createBackedUpCorpus();
  writeFileSync(path, '');
  const opening = new Api('command line').call('corpus.open', { path, create: true });
  await expect(opening).rejects.toThrow(/is empty\. It has a backup/);
  expect([restore({ path }, quietly).replaced, countDecisions(path)]).toEqual([null, 1]);
});

it('comes before a merge', async () => {
  const ours = await Workspace.withGold();
  const theirs = copyWorkspace(ours);
  theirs.choose('a1', 2);
  const { backup } = mergeInto(ours, theirs);
  expect([countDecisions(backup), findBackups(ours.corpus.path)[0].reason]).toEqual([0, 'merge']);
});

describe('restoring', () => {
  it('keeps what it replaces, which can be restored in its turn', async () => {
    const { path, backup } = await createBackedUpCorpus();
    const { replaced } = restore({ path, backup }, quietly);
    expect([countDecisions(path), readdirSync(dirname(path))]).toEqual([1, ['test.magiah']]);
    expect(restore({ path }, quietly).restored).toBe(replaced);
    expect(countDecisions(path)).toBe(2);
  });

  it.each([
    ['its header is gone', (bytes) => bytes.fill(7, 0, 200)],
    ['it is cut short', (bytes) => bytes.subarray(0, 30_000)],
  ])('works when %s, and keeps those bytes', async (_, damage) => {
    const { path } = await createBackedUpCorpus();
    const bytes = damage(readFileSync(path));
    writeFileSync(path, bytes);
    const { replaced } = restore({ path }, quietly);
    expect([countDecisions(path), readFileSync(replaced).equals(bytes)]).toEqual([1, true]);
  });

  it('works when the folder is gone', async () => {
    const { path } = await createBackedUpCorpus();
    removeTree(dirname(path));
    expect(findBackups(undefined)).toMatchObject([{ corpus: path }]);
    expect([restore({ path }, quietly).replaced, countDecisions(path)]).toEqual([null, 1]);
  });

  it('changes nothing if the backup is damaged, the corpus is in use, or the place holds some other file', async () => {
    const { path, backup } = await createBackedUpCorpus();
    const cut = scratchFile('cut.magiah', readFileSync(backup).subarray(0, 30_000));
    expect(() => restore({ path, backup: cut }, quietly)).toThrow(/cut\.magiah is damaged/);
    withOpenWorkspace(path, () => expect(() => restore({ path }, quietly)).toThrow(/open in another/));
    expect(() => restore({ path: scratchFile('notes.txt', 'x'), backup }, quietly)).toThrow(
      /not a Magiah corpus/,
    );
    expect([countDecisions(path), findBackups(path).length]).toEqual([2, 1]);
  });
});

describe('rotation', () => {
  const series = (corpus, hours, reason = 'periodic') =>
    hours.map((ago) => ({
      corpus,
      path: `/${corpus}/${ago}`,
      at: new Date(Date.UTC(2030, 0, 1) - ago * HOUR).toISOString(),
      reason,
      bytes: 10,
    }));
  const keptOf = (backups, budget, work = {}) => {
    const surplus = findSurplus(backups, budget, ({ path }) => ({ acts: [], imports: [], ...work[path] }));
    return backups.filter((backup) => !surplus.includes(backup)).map(({ path }) => path);
  };

  it('thins a month of hourly backups, and keeps the one before a migration', () => {
    const hourly = series('a', [...Array(30 * 24).keys()]);
    const kept = keptOf([...hourly, ...series('a', [2000], 'migration')], Infinity);
    expect(kept.slice(0, 4)).toEqual(['/a/0', '/a/1', '/a/2', '/a/3']);
    expect(kept.length).toBeLessThan(16);
    expect([Number(kept.at(-2).slice(3)) > 14 * 24, kept.at(-1)]).toEqual([true, '/a/2000']);
  });

  it("drops the oldest past the budget, but no corpus's newest", () => {
    expect(keptOf([...series('a', [0, 1, 2]), ...series('b', [50, 51])], 30)).toEqual([
      '/a/0',
      '/a/1',
      '/b/50',
    ]);
  });

  it('keeps the only copy of an act even past the budget, and of an import within it', () => {
    const backups = series('a', [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]);
    const work = { '/a/0.4': { acts: ['x'] }, '/a/0.5': { acts: ['x'] }, '/a/0.6': { imports: ['y'] } };
    expect(keptOf(backups, Infinity, work).slice(3)).toEqual(['/a/0.4', '/a/0.6']);
    expect(keptOf(backups, 0, work)).toEqual(['/a/0', '/a/0.4']);
  });

  it('keeps the newest decisions through any number of restores', async () => {
    const { path, backup } = await createBackedUpCorpus();
    const [{ replaced }] = Array.from({ length: 6 }, () => restore({ path, backup }, quietly));
    expect(countDecisions(replaced)).toBe(2);
    expect(findBackups(path)).toHaveLength(5);
  });

  it('keeps a backup that alone has a sheet, until the corpus has the sheet again', async () => {
    const { path, backup } = await createBackedUpCorpus();
    await withOpenWorkspace(path, (workspace) => workspace.importVotes([['a1', 'tagger', POSSIBLE]]));
    for (let n = 0; n < 5; n++) restore({ path, backup }, quietly);
    const holders = describeBackups(path).filter(({ holds }) => holds.imports === 2);
    expect(holders).toHaveLength(1);

    withOpenWorkspace(path, (workspace) => mergeInto(workspace, { corpus: holders[0] }));
    backUp(path, 'manual');
    expect(existsSync(holders[0].path)).toBe(false);
  });

  it('deletes the files, but not those made on request', async () => {
    const { path } = await createBackedUpCorpus();
    for (const reason of ['manual', 'merge']) for (let n = 0; n < 4; n++) backUp(path, reason);
    expect(findBackups(path).map(({ reason }) => reason)).toEqual([
      ...Array(3).fill('merge'),
      ...Array(5).fill('manual'),
    ]);
  });
});

it('is due once the corpus has changed and the interval has passed', async () => {
  const { path } = await createBackedUpCorpus();
  utimesSync(path, 0, Date.now() / 1000 + 1);
  expect([isBackupDue(path, HOUR), isBackupDue(path, 0)]).toEqual([false, true]);
  utimesSync(path, 0, 0);
  expect(isBackupDue(path, 0)).toBe(false);
});

it('is made by an open window in the background, and restored there', async () => {
  const workspace = await Workspace.withGold();
  const [{ id }, { path }] = [workspace.view('a1'), workspace.corpus];
  workspace.corpus.close();
  const api = new Api('window');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: Date.now() + HOUR });
  onTestFinished(() => (vi.useRealTimers(), api.close()));
  await api.call('corpus.open', { path });
  vi.advanceTimersToNextTimer();
  vi.useRealTimers();
  await expect.poll(() => findBackups(path), { timeout: 60_000 }).toMatchObject([{ reason: 'periodic' }]);

  await api.call('review.decide', { ids: [id], decision: { kind: 'choose', reading: 2 } });
  await api.call('backups.restore', { path });
  expect((await api.call('corpus.overview', {})).homographs[0].progress.decided).toBe(0);
});
