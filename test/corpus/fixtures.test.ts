// Corpora that each released format wrote. write-fixture.ts makes them.
import { mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { readMigrations } from '../../src-main/corpus/file/schema.ts';
import { findBackups } from '../../src-main/durability/backups.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import { listImports } from '../../src-main/replication/withdraw-import.ts';
import { recoverInto } from '../durability/support.ts';
import { loadContents, listProblems, withOpenWorkspace, withdraw } from '../replication/support.ts';
import { readTree, writeTree } from '../support/files.ts';
import { Workspace, quietly } from '../support/workspace.ts';
import { observe } from './observe.ts';

const FOLDER = join(import.meta.dirname, 'fixtures');
const FORMATS = readdirSync(FOLDER)
  .flatMap((name) => /^format-(\d+)\.magiah\.gz$/.exec(name)?.[1] ?? [])
  .map(Number);

function unpack(format) {
  const read = (ending) => gunzipSync(readFileSync(join(FOLDER, `format-${format}.${ending}.gz`)));
  const [bytes, { seen, files }] = [read('magiah'), JSON.parse(read('json'))];
  const home = writeTree({ ...files, 'fixture.magiah': bytes });
  return { bytes, seen, home, path: join(home, 'fixture.magiah') };
}

it('has one for each format version', () => {
  expect(FORMATS.toSorted((a, b) => a - b)).toEqual(readMigrations().map((_, index) => index + 1));
});

describe.each(FORMATS)('format %i', (format) => {
  it('opens whole, after a backup if it is migrated', async () => {
    const { path, seen } = unpack(format);
    const api = new Api('command line');
    onTestFinished(() => api.close());
    await api.call('corpus.open', { path });
    expect(await observe(api)).toMatchObject(seen);
    expect(listProblems(path)).toEqual([]);
    expect(findBackups(path).map(({ reason }) => reason)).toEqual(
      format < readMigrations().length ? ['migration'] : [],
    );
  });

  it('goes on syncing, withdrawing and undoing from where it stopped', () => {
    const { path, home } = unpack(format);
    const workspace = new Workspace(path);
    const gold = join(home, 'gold');
    expect(Object.values(workspace.sync(gold).counts)).toEqual([0, 0, 0, 0, 0, 0]);

    const forgotten = () => workspace.views().find(({ sentence }) => sentence.before.startsWith('שכחתי'));
    expect(forgotten().disputed).toBe(false);
    withdraw(workspace, listImports(workspace.corpus).find(({ what }) => what.endsWith('corrected.csv')).id);
    expect(forgotten().disputed).toBe(true);

    const { who, whoId } = workspace.corpus.log.loadInventoryEntries('ספר')[0];
    while (workspace.undo({ who, whoId, how: 'test' }));
    workspace.sync(gold);
    expect(workspace.overview().homographs[0]).toMatchObject({ guideline: null, analyses: { length: 3 } });
    expect(readTree(gold)['ספר/סֵפֶר.txt']).toMatch(/להסתפר\.\nהיא קנתה ‡ספר‡ בישל חדש\.\nהשומר/);
  });

  it('is merged without being touched, and adds nothing to a copy of itself', () => {
    const { path, bytes } = unpack(format);
    const [empty, twin] = [new Workspace(), new Workspace(unpack(format).path)];
    expect(mergeCopy(twin.corpus, path, quietly)).toMatchObject({
      analyses: 0,
      votes: 0,
      logEntries: 0,
      audits: 0,
    });
    mergeCopy(empty.corpus, path, quietly);
    expect(loadContents(empty)).toEqual(loadContents(twin));
    expect([readFileSync(path).equals(bytes), findBackups(path)]).toEqual([true, []]);
  });

  it('wrote JSONL that imports whole, and adds nothing to the corpus that it came from', async () => {
    const { path, home } = unpack(format);
    const [empty, own] = [new Workspace(), new Workspace(path)];
    await empty.import(join(home, 'export.jsonl'));
    expect({ ...loadContents(empty), imports: null }).toEqual({ ...loadContents(own), imports: null });
    expect(await own.import(join(home, 'export.jsonl'))).toMatchObject({
      analyses: 0,
      occurrences: 0,
      votes: 0,
      logEntries: 0,
    });
  });
});

it.each(FORMATS.filter((format) => format > 3))(
  'gives back the acts of a journal of format %i',
  async (format) => {
    const { path, home, seen } = unpack(format);
    const journal = join(process.env.MAGIAH_HOME, 'data', 'journal.sqlite');
    mkdirSync(dirname(journal), { recursive: true });
    writeFileSync(journal, gunzipSync(readFileSync(join(FOLDER, `format-${format}.journal.gz`))));
    const database = new Database(journal);
    database.prepare('UPDATE file SET path = ?').run(path);
    database.close();
    unlinkSync(path);
    await withOpenWorkspace(path, (workspace) => workspace.import(join(home, 'gold')));

    expect((await recoverInto(path)).recovered.answers).toBeGreaterThan(0);
    const decided = (views) =>
      views
        .flatMap(({ id, decisions, note }) =>
          decisions.length > 0 || note ? [[id, decisions.length, note]] : [],
        )
        .sort();
    expect(decided(withOpenWorkspace(path, (workspace) => workspace.views()))).toEqual(
      decided(seen.occurrences),
    );
    expect(listProblems(path)).toEqual([]);
  },
);
