import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { connect, readMigrations } from '../../src-main/corpus/file/schema.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { Workspace } from '../support/workspace.ts';

const closedCorpus = async () => {
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  workspace.corpus.close();
  return workspace.corpus.path;
};

const alter = (path, sql) => {
  new Database(path).exec(sql).close();
  return path;
};

describe('opening a file', () => {
  it.each([
    ['text', () => scratchFile('notes.magiah', 'שלום '.repeat(100)), /not a Magiah corpus/],
    [
      "another program's database",
      () => alter(join(scratchFolder(), 'x.magiah'), 'CREATE TABLE t (x)'),
      /not a Magiah corpus/,
    ],
    [
      'a newer corpus',
      async () => alter(await closedCorpus(), 'PRAGMA user_version = 999'),
      /newer Magiah \(format 999/,
    ],
  ])('refuses %s untouched, even when asked to create', async (_, make, message) => {
    const path = await make();
    const bytes = readFileSync(path);
    expect(() => new Corpus(path, { create: true })).toThrow(message);
    expect(readFileSync(path).equals(bytes)).toBe(true);
    expect(readdirSync(dirname(path))).toHaveLength(1);
  });

  it('creates nothing unasked', () => {
    const folder = scratchFolder();
    expect(() => new Corpus(join(folder, 'typo.magiah'))).toThrow(/no corpus at/);
    expect(() => new Corpus(scratchFile('empty.magiah', ''))).toThrow(/not a Magiah corpus/);
    expect(readdirSync(folder)).toEqual([]);
  });

  it('leaves one whole file on closing', async () => {
    const path = await closedCorpus();
    expect(readdirSync(dirname(path))).toEqual(['test.magiah']);
    const copy = new Workspace(scratchFile('copy.magiah', readFileSync(path)));
    expect(copy.stats()).toMatchObject({ occurrences: 6, decisions: 1 });
  });

  it('flushes every commit', async () => {
    const { database } = connect(await closedCorpus(), {});
    expect(database.pragma('synchronous', { simple: true })).toBe(2);
    database.close();
  });
});

describe('migrations', () => {
  const readVersion = (path) => {
    const database = new Database(path);
    const tables = database.prepare("SELECT name FROM sqlite_schema WHERE name LIKE 'later%'").pluck().all();
    const version = database.pragma('user_version', { simple: true });
    database.close();
    return { version, tables };
  };
  const released = readMigrations();

  it('runs those that the file lacks', async () => {
    const path = await closedCorpus();
    connect(path, {}, [...released, 'CREATE TABLE later (x)']).database.close();
    expect(readVersion(path)).toEqual({ version: released.length + 1, tables: ['later'] });
  });

  it('runs all of them or none', async () => {
    const path = await closedCorpus();
    expect(() => connect(path, {}, [...released, 'CREATE TABLE later (x)', 'NONSENSE'])).toThrow(/syntax/);
    expect(readVersion(path)).toEqual({ version: released.length, tables: [] });
  });
});

it('keeps the log append-only', async () => {
  const database = new Database(await closedCorpus());
  expect(() => database.exec('DELETE FROM log')).toThrow(/append-only/);
  expect(() => database.exec("UPDATE log SET who = 'x'")).toThrow(/append-only/);
  database.close();
});
