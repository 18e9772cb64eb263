// A sync reads only the homographs that may have changed.
import { readFileSync, statSync, unlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readGoldFile } from '../../src-main/formats/gold-folder.ts';
import { rewrite } from '../../src-main/review/acts.ts';
import { ALLOWED_FILE, Desk, EXPERT, GOLD, line, POSSIBLE } from '../support/workspace.ts';
import { NOTHING } from './support.ts';

vi.mock('../../src-main/formats/gold-folder.ts', { spy: true });

const WITH = 'עם/עִם.txt';
const PEOPLE = 'עם/עַם.txt';
const FILES = { ...GOLD, [WITH]: 'תה w1 ‡עם‡ חלב\nתה w2 ‡עם‡ נענע\n', [PEOPLE]: 'משאל n1 ‡עם‡\n' };

// So that every file has long since settled.
beforeEach(() => vi.setSystemTime(Date.now() + 60_000));
afterEach(() => vi.useRealTimers());

function restingDesk(files = FILES) {
  const desk = Desk.withGold(files);
  desk.sync();
  return desk;
}

function homographsRead(work) {
  readGoldFile.mockClear();
  work();
  return [...new Set(readGoldFile.mock.calls.map(([, homograph]) => homograph))];
}

it("reads only a correction's homograph, and then none", () => {
  const desk = restingDesk();
  desk.choose('a2', 2);
  const { digest, counts, sentences } = desk.preview();
  expect([counts, sentences]).toEqual([{ ...NOTHING, moved: 1 }, 9]);
  expect(homographsRead(() => desk.sync(desk.folder, digest))).toEqual(['אפשר']);
  expect(homographsRead(() => desk.sync())).toEqual([]);
});

it('previews the same at rest, conflicts and held sentences included', () => {
  const desk = Desk.withGold({ ...FILES, [PEOPLE]: 'תה w1 ‡עם‡ חלב\n' });
  desk.importVotes([['t1', 'A', POSSIBLE]]);
  const before = desk.preview();
  expect(before).toMatchObject({ counts: { conflicts: 1 }, heldBack: { 'one-voice': 1 } });
  desk.sync();
  expect(homographsRead(() => expect(desk.preview()).toEqual(before))).toEqual([]);
});

it('sees an outside edit that keeps the size and the time of writing', () => {
  const desk = Desk.withGold(FILES);
  const path = join(desk.folder, WITH);
  utimesSync(path, 1000, 1000);
  const { ctimeMs } = statSync(path);
  desk.sync();
  writeFileSync(path, FILES[WITH].replace('w2', 'w3'));
  do utimesSync(path, 1000, 1000);
  while (statSync(path).ctimeMs === ctimeMs);
  expect(desk.sync().counts.outsideEdits).toBe(2);
});

it('sees a file go, new votes, a fixed text and its undoing', () => {
  const desk = restingDesk();
  unlinkSync(join(desk.folder, PEOPLE));
  expect(desk.sync().missingFiles).toHaveLength(1);
  writeFileSync(join(desk.folder, PEOPLE), FILES[PEOPLE]);

  desk.importVotes(['A', 'B'].map((tagger) => ['t1', tagger, POSSIBLE]));
  expect(desk.sync().counts).toEqual({ ...NOTHING, added: 1 });
  rewrite(desk.corpus, EXPERT, desk.view('a1').id, line('a9'));
  expect(desk.sync().counts).toEqual({ ...NOTHING, rewritten: 1 });
  expect(homographsRead(() => desk.sync())).toEqual([]);
  desk.undo();
  desk.sync();
  expect(readFileSync(join(desk.folder, ALLOWED_FILE), 'utf8')).toBe(GOLD[ALLOWED_FILE]);
});

it('trusts no file that has only just changed', () => {
  vi.setSystemTime(Date.now() - 60_000);
  const desk = restingDesk();
  expect(homographsRead(() => desk.sync())).toEqual(['אפשר', 'עם']);
});
