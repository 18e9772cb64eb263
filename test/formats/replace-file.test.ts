import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { replaceFile } from '../../src-main/formats/replace-file.ts';
import { toFailure } from '../../src-main/util/errors.ts';
import { readTree, scratchFile, writeTree } from '../support/files.ts';

/** Windows, where another program has the file open for this many more attempts. */
const lock = await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { renameSync } = fs;
  const lock = { attempts: 0 };
  fs.renameSync = (path, dest) => {
    if (lock.attempts-- > 0) throw Object.assign(new Error(), { code: 'EPERM', path, dest });
    renameSync(path, dest);
  };
  (await import('node:module')).syncBuiltinESMExports();
  return lock;
});
beforeEach(() => void (lock.attempts = 0));

const replace = (path) => replaceFile(path, (append) => append('new'));

test('waits out a virus scanner', () => {
  const path = scratchFile('a.txt', 'old');
  lock.attempts = 3;
  replace(path);
  expect(readTree(dirname(path))).toEqual({ 'a.txt': 'new' });
});

test('a file that stays open is named, and kept as it was', async () => {
  const path = scratchFile('a.csv', 'old');
  lock.attempts = Infinity;
  const { message } = await Promise.resolve(path).then(replace).catch(toFailure);
  expect(message).toBe(`Permission is denied, or another program has the file open: ${path}`);
  expect(readTree(dirname(path))).toEqual({ 'a.csv': 'old' });
});

test('asks again before each attempt, since what holds the file may be an editor that is saving it', () => {
  const path = scratchFile('a.txt', 'old');
  lock.attempts = 3;
  const refuseOnceFree = () => {
    if (lock.attempts === 0) throw new Error('edited');
  };
  expect(() => replaceFile(path, (append) => append('new'), refuseOnceFree)).toThrow('edited');
  expect(readTree(dirname(path))).toEqual({ 'a.txt': 'old' });
});

test('replaces a file whose name is as long as names may be', () => {
  const path = scratchFile('א'.repeat(125) + '.txt', 'old');
  replace(path);
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('two writers of one file each have a draft of their own', () => {
  const path = scratchFile('a.txt', 'old');
  replaceFile(path, (append) => {
    append('first');
    replace(path);
    append(' and last');
  });
  expect(readTree(dirname(path))).toEqual({ 'a.txt': 'first and last' });
});

test('clears away the draft of a process that has died', () => {
  const path = scratchFile('a.txt', 'old');
  let draft;
  replaceFile(path, () => ([draft] = readdirSync(dirname(path)).sort()));
  const { pid } = spawnSync(process.execPath, ['--version']);
  writeTree({ [draft.replace(`-${process.pid}-`, `-${pid}-`)]: 'half' }, dirname(path));
  replace(path);
  expect(readTree(dirname(path))).toEqual({ 'a.txt': 'new' });
});
