// A colleague deletes a gold line.
import { expect, it } from 'vitest';
import { confirm } from '../../src-main/review/decisions.ts';
import { loadHistory } from '../../src-main/review/history.ts';
import {
  loadContents,
  copyWorkspace,
  latestImport,
  mergeInto,
  listProblems,
  withdraw,
} from '../replication/support.ts';
import { readTree, writeTree } from '../support/files.ts';
import { ALLOWED, ALLOWED_FILE, Workspace, EXPERT, GOLD, lines } from '../support/workspace.ts';
import { newFolder, NOTHING } from './support.ts';

const WITHOUT = { ...GOLD, [ALLOWED_FILE]: lines('a1', 'a3') };
const idsOf = (views) => views.map(({ id }) => id);
const confirmAll = (workspace) => confirm(workspace.corpus, EXPERT, idsOf(workspace.views()), []);

async function withDeletion(prepare = () => undefined) {
  const workspace = await Workspace.withGold();
  await prepare(workspace);
  writeTree(WITHOUT, workspace.folder);
  workspace.sync();
  return workspace;
}
const tag = (workspace) =>
  workspace.importVotes([
    ['a2', 'A', ALLOWED],
    ['a2', 'B', ALLOWED],
  ]);

it.each([
  ['only gold had', undefined],
  ['taggers voted on', tag],
])(
  'a line that %s leaves the queue, and confirming everything does not write it back',
  async (_, prepare) => {
    const workspace = await withDeletion(prepare);
    const { id, ...view } = workspace.view('a2');
    expect(view).toMatchObject({ label: null, disputed: false, deletions: [{ source: 'gold' }] });
    expect(idsOf(workspace.queue())).not.toContain(id);
    expect(workspace.corpus.concordance.count({ states: ['undecided'] })).toBe(5);
    expect(loadHistory(workspace.corpus, { id, offset: 0, limit: 9 })).toMatchObject([
      { who: 'gold', text: 'Its line was deleted from the gold folder' },
    ]);
    confirmAll(workspace);
    expect(workspace.progress()).toMatchObject({ occurrences: 5, decided: 5, disputesLeft: 0, unsynced: 0 });
    expect([workspace.sync().counts, readTree(workspace.folder)]).toEqual([NOTHING, WITHOUT]);
    expect([workspace.sync(newFolder()).sentences, listProblems(workspace.corpus.path)]).toEqual([5, []]);
  },
);

it('a chosen analysis puts it back, and undoing that takes it out again', async () => {
  const workspace = await withDeletion();
  workspace.choose('a2', 1);
  expect([workspace.view('a2').deletions, workspace.sync().counts.added]).toEqual([[], 1]);
  workspace.undo();
  workspace.sync();
  expect([readTree(workspace.folder), workspace.queue().length]).toEqual([WITHOUT, 5]);
});

it('a line that is put back by hand is in the queue again', async () => {
  const workspace = await withDeletion();
  writeTree(GOLD, workspace.folder);
  workspace.sync();
  expect([workspace.view('a2'), workspace.queue().length]).toMatchObject([{ label: 1, deletions: [] }, 6]);
});

it('a decided line is a conflict, which confirming in bulk leaves to the expert', async () => {
  const workspace = await withDeletion((own) => own.choose('a2', 1));
  confirmAll(workspace);
  expect(workspace.sync().counts).toEqual({ ...NOTHING, conflicts: 1 });
  workspace.choose('a2', 1);
  expect(workspace.sync().counts).toEqual({ ...NOTHING, added: 1 });
});

it('a line that another folder still has is reviewed for that one alone', async () => {
  const workspace = await Workspace.withGold();
  const other = newFolder();
  workspace.sync(other);
  writeTree(WITHOUT, other);
  workspace.sync(other);
  expect(workspace.queue()).toHaveLength(6);
  workspace.choose('a2', 2);
  expect([workspace.sync(other).counts, workspace.sync().counts.moved]).toEqual([NOTHING, 1]);
});

it('the deletion travels to another copy, and goes with a withdrawn folder', async () => {
  let other, first;
  const workspace = await withDeletion(
    async (own) => ((first = latestImport(own)), await tag(own), (other = copyWorkspace(own))),
  );
  mergeInto(other, workspace);
  expect([loadContents(other), other.queue().length]).toEqual([loadContents(workspace), 5]);
  withdraw(workspace, first);
  expect(workspace.queue()).toMatchObject([{ label: 1, deletions: [] }]);
});
