// Two experts, each with a copy of the corpus and a clone of one gold repository.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rewrite } from '../../src-main/review/decisions.ts';
import { loadHistory } from '../../src-main/review/history.ts';
import { revert } from '../../src-main/review/undo.ts';
import { readTree, scratchFolder, writeTree } from '../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  EXPERT,
  GOLD,
  line,
  lines,
  POSSIBLE,
  POSSIBLE_FILE,
} from '../support/workspace.ts';
import { classify, COLLEAGUE, loadContents, mergeInto, listProblems, votesOn } from './support.ts';

const IN_SYNC = { moved: 0, added: 0, removed: 0, rewritten: 0, outsideEdits: 0, conflicts: 0 };

function git({ folder }, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
  execFileSync('git', [...identity, ...args], { cwd: folder, env, stdio: 'pipe' });
}
const commit = (workspace) => git(workspace, 'commit', '--all', '--allow-empty', '--message', 'Sync');
const syncAndCommit = (workspace) => (workspace.sync(), commit(workspace));
const pull = (workspace, other) => git(workspace, 'pull', '--no-rebase', '--no-edit', other.folder);
const goldOf = ({ folder }) =>
  Object.fromEntries(Object.keys(GOLD).map((name) => [name, readTree(folder)[name]]));

/** Each has `gold` beside the corpus. */
async function twoExperts() {
  const [here, there] = [scratchFolder(), scratchFolder()];
  const ours = Object.assign(new Workspace(join(here, 'c.magiah')), {
    folder: writeTree(GOLD, join(here, 'gold')),
  });
  git(ours, 'init');
  git(ours, 'add', '.');
  commit(ours);
  await ours.import(ours.folder);
  ours.corpus.close();
  copyFileSync(ours.corpus.path, join(there, 'c.magiah'));
  ours.restart();
  git({ folder: there }, 'clone', ours.folder, 'gold');
  return [ours, Object.assign(new Workspace(join(there, 'c.magiah')), { folder: join(there, 'gold') })];
}

function catchUp(workspace, other, steps) {
  const acts = {
    merge: () => mergeInto(workspace, other),
    pull: () => pull(workspace, other),
    sync: () => workspace.sync(),
  };
  for (const step of steps) acts[step]();
}

function expectAgreement(ours, theirs) {
  mergeInto(ours, theirs);
  mergeInto(theirs, ours);
  expect(loadContents(theirs)).toEqual(loadContents(ours));
  for (const workspace of [ours, theirs]) {
    expect(workspace.sync().counts).toEqual(IN_SYNC);
    expect([workspace.progress().unsynced, listProblems(workspace.corpus.path)]).toEqual([0, []]);
  }
  expect(goldOf(theirs)).toEqual(goldOf(ours));
}

describe.skipIf(spawnSync('git', ['--version']).status !== 0)('with one gold repository', () => {
  it.each([
    ['merges before pulling', ['merge', 'pull', 'sync']],
    ['pulls and syncs before merging', ['pull', 'sync']],
  ])("Magiah's writes are no votes for a colleague who %s", async (_, steps) => {
    const [ours, theirs] = await twoExperts();
    ours.choose('a1', 2);
    ours.exclude('p2');
    await ours.importVotes([
      ['new', 'A', ALLOWED],
      ['new', 'B', ALLOWED],
    ]);
    syncAndCommit(ours);
    catchUp(theirs, ours, steps);
    expect(['a1', 'p2', 'new'].map((tag) => theirs.view(tag).label)).toEqual([2, null, 1]);

    expectAgreement(ours, theirs);
    expect(['a1', 'p2', 'new'].map((tag) => votesOn(ours, tag))).toEqual([
      { gold: ALLOWED },
      { gold: POSSIBLE },
      { A: ALLOWED, B: ALLOWED },
    ]);

    while (ours.undo());
    syncAndCommit(ours);
    pull(theirs, ours);
    theirs.sync();
    expectAgreement(ours, theirs);
    expect(goldOf(theirs)).toEqual({ ...GOLD, [ALLOWED_FILE]: lines('a1', 'a2', 'a3', 'new') });
  });

  const objectByModel = (workspace) => classify(workspace, { 1: 0.01, 2: 0.99 });
  describe.each(['pull, sync, merge', 'merge, pull'])('after %s', (order) => {
    it.each([
      ['a flag', (workspace) => workspace.flag('new')],
      ["a model's objection", objectByModel],
      [
        'an undone decision',
        (workspace) => (objectByModel(workspace), workspace.choose('new', 1), workspace.undo()),
      ],
    ])('%s leaves a line that the other copy added in gold, and no vote', async (_, object) => {
      const [ours, theirs] = await twoExperts();
      await ours.importVotes([
        ['new', 'A', ALLOWED],
        ['new', 'B', ALLOWED],
      ]);
      syncAndCommit(ours);
      catchUp(theirs, ours, order.split(', '));
      object(theirs);
      expect(theirs.sync().counts).toEqual(IN_SYNC);
      expectAgreement(ours, theirs);
      expect(goldOf(theirs)[ALLOWED_FILE]).toBe(lines('a1', 'a2', 'a3', 'new'));
    });
  });

  it("a person's move is a vote, though the other copy's Magiah once made the same", async () => {
    const [ours, theirs] = await twoExperts();
    ours.choose('a1', 2);
    syncAndCommit(ours);
    ours.undo();
    for (let round = 0; round < 2; round++) {
      theirs.sync();
      mergeInto(theirs, ours);
    }
    writeTree(
      { [ALLOWED_FILE]: lines('a2', 'a3'), [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1') },
      theirs.folder,
    );
    expect(theirs.sync().counts).toEqual({ ...IN_SYNC, outsideEdits: 1 });
  });

  it('copies that never merge still come to the same labels and files', async () => {
    const [ours, theirs] = await twoExperts();
    ours.choose('a1', 2);
    syncAndCommit(ours);
    theirs.choose('p1', 1, COLLEAGUE);
    syncAndCommit(theirs);
    pull(theirs, ours);
    pull(ours, theirs);
    for (const workspace of [ours, theirs])
      expect(workspace.sync().counts).toEqual({ ...IN_SYNC, outsideEdits: 1 });
    expect(theirs.views().map(({ label }) => label)).toEqual(ours.views().map(({ label }) => label));
    expectAgreement(ours, theirs);
  });

  it("a person's edit in one clone is a vote in both copies, and reaches a clone that has not pulled", async () => {
    const [ours, theirs] = await twoExperts();
    writeTree({ [ALLOWED_FILE]: lines('a2'), [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1') }, theirs.folder);
    theirs.sync();
    mergeInto(ours, theirs);
    expect(ours.sync().counts).toEqual({ ...IN_SYNC, moved: 1, removed: 1 });
    expectAgreement(ours, theirs);
    expect([votesOn(ours, 'a1'), votesOn(ours, 'a3')]).toEqual([{ gold: POSSIBLE }, {}]);
  });

  it("such an edit against the other's decision is a conflict in both", async () => {
    const [ours, theirs] = await twoExperts();
    ours.choose('a1', 1);
    writeTree(
      { [ALLOWED_FILE]: lines('a2', 'a3'), [POSSIBLE_FILE]: lines('p1', 'p2', 'p3', 'a1') },
      theirs.folder,
    );
    theirs.sync();
    expect([mergeInto(ours, theirs).conflicts, mergeInto(theirs, ours).conflicts]).toEqual([1, 1]);
    ours.choose('a1', 1);
    expect([mergeInto(theirs, ours).conflicts, theirs.sync().counts.moved]).toEqual([0, 1]);
    expect(theirs.view('a1').label).toBe(1);
  });

  it('a fixed text that is pulled before it is merged ends as one sentence', async () => {
    const [ours, theirs] = await twoExperts();
    rewrite(ours.corpus, EXPERT, ours.view('a1').id, line('a1 fixed'));
    syncAndCommit(ours);
    pull(theirs, ours);
    theirs.sync();
    for (const [workspace, other] of [
      [theirs, ours],
      [ours, theirs],
    ]) {
      mergeInto(workspace, other);
      workspace.sync();
    }
    expectAgreement(ours, theirs);
    expect([ours.stats().occurrences, votesOn(ours, 'a1 fixed')]).toEqual([6, { gold: ALLOWED }]);
    expect(goldOf(ours)[ALLOWED_FILE]).toBe(lines('a1 fixed', 'a2', 'a3'));
  });

  it('reverting a synced text fix is an outside edit, which the history can take back', async () => {
    const [workspace] = await twoExperts();
    rewrite(workspace.corpus, EXPERT, workspace.view('a1').id, line('a1 fixed'));
    syncAndCommit(workspace);
    git(workspace, 'revert', '--no-edit', 'HEAD');
    expect(workspace.sync().counts).toEqual({ ...IN_SYNC, outsideEdits: 1 });
    expect([goldOf(workspace), workspace.view('a1 fixed'), workspace.progress().unsynced]).toEqual([
      GOLD,
      undefined,
      0,
    ]);

    const [{ batch, who }] = loadHistory(workspace.corpus, { offset: 0, limit: 1 });
    revert(workspace.corpus, EXPERT, { batch, restore: false });
    expect([who, workspace.sync().counts.rewritten]).toEqual(['gold', 1]);
  });
});
