// A colleague deletes a gold line.
import { expect, it } from 'vitest';
import { confirm } from '../../src-main/review/acts.ts';
import { historyOf } from '../../src-main/review/history.ts';
import { ALLOWED, ALLOWED_FILE, Desk, EXPERT, GOLD, lines } from '../support/workspace.ts';
import { readTree, writeTree } from '../support/files.ts';
import { contentsOf, copyOf, latestImport, mergeInto, problemsIn, withdraw } from '../replication/support.ts';
import { newFolder, NOTHING } from './support.ts';

const WITHOUT = { ...GOLD, [ALLOWED_FILE]: lines('a1', 'a3') };
const idsOf = (views) => views.map(({ id }) => id);
const confirmAll = (desk) => confirm(desk.corpus, EXPERT, idsOf(desk.views()), []);

function withDeletion(prepare = () => undefined) {
  const desk = Desk.withGold();
  prepare(desk);
  writeTree(WITHOUT, desk.folder);
  desk.sync();
  return desk;
}
const tag = (desk) =>
  desk.importVotes([
    ['a2', 'A', ALLOWED],
    ['a2', 'B', ALLOWED],
  ]);

it.each([
  ['only gold had', undefined],
  ['taggers voted on', tag],
])('a line that %s leaves the queue, and confirming everything does not write it back', (_, prepare) => {
  const desk = withDeletion(prepare);
  const { id, ...view } = desk.view('a2');
  expect(view).toMatchObject({ label: null, disputed: false, deletions: [{ source: 'gold' }] });
  expect(idsOf(desk.queue())).not.toContain(id);
  expect(desk.corpus.concordance.count({ states: ['undecided'] })).toBe(5);
  expect(historyOf(desk.corpus, { id, offset: 0, limit: 9 })).toMatchObject([
    { who: 'gold', text: 'Its line was deleted from the gold folder' },
  ]);
  confirmAll(desk);
  expect(desk.progress()).toMatchObject({ occurrences: 5, decided: 5, disputesLeft: 0, unsynced: 0 });
  expect([desk.sync().counts, readTree(desk.folder)]).toEqual([NOTHING, WITHOUT]);
  expect([desk.sync(newFolder()).sentences, problemsIn(desk.corpus.path)]).toEqual([5, []]);
});

it('a chosen analysis puts it back, and undoing that takes it out again', () => {
  const desk = withDeletion();
  desk.choose('a2', 1);
  expect([desk.view('a2').deletions, desk.sync().counts.added]).toEqual([[], 1]);
  desk.undo();
  desk.sync();
  expect([readTree(desk.folder), desk.queue().length]).toEqual([WITHOUT, 5]);
});

it('a line that is put back by hand is in the queue again', () => {
  const desk = withDeletion();
  writeTree(GOLD, desk.folder);
  desk.sync();
  expect([desk.view('a2'), desk.queue().length]).toMatchObject([{ label: 1, deletions: [] }, 6]);
});

it('a decided line is a conflict, which confirming in bulk leaves to the expert', () => {
  const desk = withDeletion((own) => own.choose('a2', 1));
  confirmAll(desk);
  expect(desk.sync().counts).toEqual({ ...NOTHING, conflicts: 1 });
  desk.choose('a2', 1);
  expect(desk.sync().counts).toEqual({ ...NOTHING, added: 1 });
});

it('a line that another folder still has is reviewed for that one alone', () => {
  const desk = Desk.withGold();
  const other = newFolder();
  desk.sync(other);
  writeTree(WITHOUT, other);
  desk.sync(other);
  expect(desk.queue()).toHaveLength(6);
  desk.choose('a2', 2);
  expect([desk.sync(other).counts, desk.sync().counts.moved]).toEqual([NOTHING, 1]);
});

it('the deletion travels to another copy, and goes with a withdrawn folder', () => {
  let other, first;
  const desk = withDeletion((own) => ((first = latestImport(own)), tag(own), (other = copyOf(own))));
  mergeInto(other, desk);
  expect([contentsOf(other), other.queue().length]).toEqual([contentsOf(desk), 5]);
  withdraw(desk, first);
  expect(desk.queue()).toMatchObject([{ label: 1, deletions: [] }]);
});
