// A sync reads only the homographs that may have changed.
import { readFileSync, statSync, unlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readGoldFile } from '../../src-main/formats/gold-files/file.ts';
import { rewrite } from '../../src-main/review/decisions.ts';
import { ALLOWED_FILE, Workspace, EXPERT, GOLD, line, POSSIBLE } from '../support/workspace.ts';
import { NOTHING } from './support.ts';

vi.mock('../../src-main/formats/gold-files/file.ts', { spy: true });

const WITH = 'עם/עִם.txt';
const PEOPLE = 'עם/עַם.txt';
const FILES = { ...GOLD, [WITH]: 'תה w1 ‡עם‡ חלב\nתה w2 ‡עם‡ נענע\n', [PEOPLE]: 'משאל n1 ‡עם‡\n' };

// So that every file's timestamps are old enough for the cache to trust.
beforeEach(() => vi.setSystemTime(Date.now() + 60_000));
afterEach(() => vi.useRealTimers());

async function createCachedWorkspace(files = FILES) {
  const workspace = await Workspace.withGold(files);
  workspace.sync();
  return workspace;
}

function listHomographsRead(work) {
  readGoldFile.mockClear();
  work();
  return [...new Set(readGoldFile.mock.calls.map(([, homograph]) => homograph))];
}

it("reads only a correction's homograph, and then none", async () => {
  const workspace = await createCachedWorkspace();
  workspace.choose('a2', 2);
  const { digest, counts, sentences } = workspace.preview();
  expect([counts, sentences]).toEqual([{ ...NOTHING, moved: 1 }, 9]);
  expect(listHomographsRead(() => workspace.sync(workspace.folder, digest))).toEqual(['אפשר']);
  expect(listHomographsRead(() => workspace.sync())).toEqual([]);
});

it('previews the same at rest, conflicts and held sentences included', async () => {
  const workspace = await Workspace.withGold({ ...FILES, [PEOPLE]: 'תה w1 ‡עם‡ חלב\n' });
  await workspace.importVotes([['t1', 'A', POSSIBLE]]);
  const before = workspace.preview();
  expect(before).toMatchObject({ counts: { conflicts: 1 }, heldBack: { 'one-voice': 1 } });
  workspace.sync();
  expect(listHomographsRead(() => expect(workspace.preview()).toEqual(before))).toEqual([]);
});

it('sees an outside edit that keeps the size and the time of writing', async () => {
  const workspace = await Workspace.withGold(FILES);
  const path = join(workspace.folder, WITH);
  utimesSync(path, 1000, 1000);
  const { ctimeMs } = statSync(path);
  workspace.sync();
  writeFileSync(path, FILES[WITH].replace('w2', 'w3'));
  do utimesSync(path, 1000, 1000);
  while (statSync(path).ctimeMs === ctimeMs);
  expect(workspace.sync().counts.outsideEdits).toBe(2);
});

it('sees a file go, new votes, a fixed text and its undoing', async () => {
  const workspace = await createCachedWorkspace();
  unlinkSync(join(workspace.folder, PEOPLE));
  expect(workspace.sync().missingFiles).toHaveLength(1);
  writeFileSync(join(workspace.folder, PEOPLE), FILES[PEOPLE]);

  await workspace.importVotes(['A', 'B'].map((tagger) => ['t1', tagger, POSSIBLE]));
  expect(workspace.sync().counts).toEqual({ ...NOTHING, added: 1 });
  rewrite(workspace.corpus, EXPERT, workspace.view('a1').id, line('a9'));
  expect(workspace.sync().counts).toEqual({ ...NOTHING, rewritten: 1 });
  expect(listHomographsRead(() => workspace.sync())).toEqual([]);
  workspace.undo();
  workspace.sync();
  expect(readFileSync(join(workspace.folder, ALLOWED_FILE), 'utf8')).toBe(GOLD[ALLOWED_FILE]);
});

it('trusts no file that has only just changed', async () => {
  vi.setSystemTime(Date.now() - 60_000);
  const workspace = await createCachedWorkspace();
  expect(listHomographsRead(() => workspace.sync())).toEqual(['אפשר', 'עם']);
});
