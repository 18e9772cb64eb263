import { readFileSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { check } from '../../src-main/durability/check.ts';
import { rewrite } from '../../src-main/review/decisions.ts';
import { editAnalysis } from '../../src-main/review/inventory.ts';
import { loadContents, listProblems, rename, withOpenWorkspace, withdraw } from '../replication/support.ts';
import { scratchFile } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, line, POSSIBLE, quietly } from '../support/workspace.ts';

let original;

/** A copy of one worked corpus, altered behind Magiah's back. */
async function createAlteredCorpus(sql = '') {
  if (!original) {
    const workspace = await Workspace.withGold();
    await workspace.importVotes([
      ['a1', 'A', POSSIBLE],
      ['t', 'A', ALLOWED],
    ]);
    rename(workspace, 'A', 'B');
    await workspace.importVotes([['gone', 'C', ALLOWED]]);
    withdraw(workspace);
    workspace.choose('a1', 2);
    workspace.undo();
    workspace.choose('p1', 1);
    rewrite(workspace.corpus, EXPERT, workspace.view('a2').id, line('a2 fixed'));
    editAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, {
      pointed: ALLOWED,
      gloss: 'he allowed',
      naturalShare: null,
    });
    const contents = loadContents(workspace);
    workspace.corpus.close();
    original = { contents, bytes: readFileSync(workspace.corpus.path) };
  }
  const path = scratchFile('altered.magiah', original.bytes);
  new Database(path).exec(`PRAGMA foreign_keys = OFF; ${sql}`).close();
  return path;
}

it('finds nothing in a sound corpus', async () =>
  expect(listProblems(await createAlteredCorpus())).toEqual([]));

it.each([
  ['UPDATE assessment SET label = 2, consensus = 2 WHERE occurrence_id = 3', /labels or marks/],
  ['DELETE FROM assessment WHERE occurrence_id = 4', /labels or marks/],
  ['UPDATE progress SET decided = 9', /stored counts/],
  ['DELETE FROM tally WHERE source_id = 0', /stored counts/],
  ["UPDATE analysis SET gloss = 'x' WHERE digit = 1", /the analyses/],
  ["UPDATE occurrence SET text_before = 'x ' WHERE id = 2", /lack an edit/],
  ['DELETE FROM occurrence_text WHERE rowid = 1', /search cannot find/],
  ['UPDATE occurrence SET withdrawn = NOT withdrawn WHERE id > 6', /shown or hidden/],
  ['UPDATE source SET counts_as = id; UPDATE intake SET withdrawn = 0', /that were ruled/],
])('finds and mends: %s', async (sql, message) => {
  const path = await createAlteredCorpus(sql);
  expect(listProblems(path)).toContainEqual({ kind: 'derived', message: expect.stringMatching(message) });
  expect(check({ path, mend: true }, quietly)).toMatchObject({
    problems: [],
    mended: expect.arrayContaining([expect.anything()]),
  });
  expect(withOpenWorkspace(path, loadContents)).toEqual(original.contents);
});

it.each([
  ['DELETE FROM occurrence WHERE id = 1', /"vote" .* "occurrence": 2/],
  ['DELETE FROM analysis WHERE digit = 2', /"vote" .* "analysis"/],
  ['DROP TRIGGER log_refuses_delete; DELETE FROM log WHERE position = 1', /"log" .* "log": 1/],
])('finds, and cannot mend: %s', async (sql, message) => {
  expect(listProblems(await createAlteredCorpus(sql), true)).toContainEqual({
    kind: 'reference',
    message: expect.stringMatching(message),
  });
});

it.each([
  ['overwritten in part', (bytes) => bytes.fill(0xff, 20_480, 40_960)],
  ['cut short', (bytes) => bytes.subarray(0, 30_000)],
])('finds a file that is %s', async (_, damage) => {
  const path = await createAlteredCorpus();
  writeFileSync(path, damage(readFileSync(path)));
  expect(listProblems(path, true)[0]).toMatchObject({ kind: 'file' });
});
