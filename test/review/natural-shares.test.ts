import { join } from 'node:path';
import { expect, it } from 'vitest';
import { addAnalysis, editAnalysis, mergeAnalysis } from '../../src-main/review/inventory.ts';
import { COLLEAGUE, copyWorkspace, mergeInto, THIRD } from '../replication/support.ts';
import { scratchFolder } from '../support/files.ts';
import { ALLOWED, Workspace, EXPERT, POSSIBLE } from '../support/workspace.ts';

const state = (workspace, digit, naturalShare, author = EXPERT) =>
  editAnalysis(workspace.corpus, author, 'אפשר', digit, {
    pointed: [ALLOWED, POSSIBLE][digit - 1],
    gloss: null,
    naturalShare,
  });
const sharesIn = (workspace) =>
  workspace.overview().homographs[0].analyses.map(({ naturalShare }) => naturalShare);

it('refuses an edit or a new analysis that would pass 100%, and allows exactly 100%', async () => {
  const workspace = await Workspace.withGold();
  const add = (naturalShare) =>
    addAnalysis(workspace.corpus, EXPERT, 'אפשר', { pointed: THIRD, gloss: null, naturalShare }, []);
  state(workspace, 1, 0.1);
  expect(() => state(workspace, 2, 0.95)).toThrow('have 10% of natural text, which leaves 90%');
  state(workspace, 2, 0.2);
  expect(() => add(0.71)).toThrow('leaves 70%');
  add(0.7);
  expect(sharesIn(workspace)).toEqual([0.1, 0.2, 0.7]);
});

it("reads two copies' shares in proportion, also from JSONL, and edits on from there", async () => {
  const ours = await Workspace.withGold();
  const theirs = copyWorkspace(ours);
  state(ours, 1, 0.5);
  state(theirs, 2, 0.75, COLLEAGUE);
  mergeInto(ours, theirs);
  mergeInto(theirs, ours);
  const [fresh, path] = [new Workspace(), join(scratchFolder(), 'all.jsonl')];
  await ours.export(path);
  await fresh.import(path);
  for (const workspace of [ours, theirs, fresh]) expect(sharesIn(workspace)).toEqual([0.4, 0.6]);

  state(ours, 1, 0.1);
  expect(sharesIn(ours)).toEqual([0.1, 0.6]);
  ours.undo();
  expect(sharesIn(ours)).toEqual([0.4, 0.6]);
});

it('adds the share of a merged analysis to its successor, until that is undone', async () => {
  const workspace = await Workspace.withGold();
  state(workspace, 1, 0.25);
  state(workspace, 2, 0.5);
  mergeAnalysis(workspace.corpus, EXPERT, 'אפשר', 1, 2);
  expect(sharesIn(workspace)).toEqual([0.75]);
  workspace.undo();
  expect(sharesIn(workspace)).toEqual([0.25, 0.5]);
});
