import { expect, it } from 'vitest';
import { importsOf } from '../../src-main/replication/imports.ts';
import { Desk, POSSIBLE } from '../support/workspace.ts';
import { withdraw } from '../replication/support.ts';

it('keeps the votes and sentences that a later sheet repeats when the earlier one is withdrawn', () => {
  const desk = new Desk();
  const rows = [
    ['voted', 'A', POSSIBLE],
    ['blank', 'A', ''],
  ];
  desk.importVotes([...rows, ['dropped', 'A', POSSIBLE]]);
  expect(desk.importVotes([...rows, ['added', 'A', POSSIBLE]])).toMatchObject({ occurrences: 1, votes: 1 });
  withdraw(desk, importsOf(desk.corpus).at(-1).id);
  expect(desk.stats()).toMatchObject({ occurrences: 3, votes: { A: 2 } });
  expect(desk.view('dropped')).toBeUndefined();
});
