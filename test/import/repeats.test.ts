import { expect, it } from 'vitest';
import { listImports } from '../../src-main/replication/withdraw-import.ts';
import { withdraw } from '../replication/support.ts';
import { Workspace, POSSIBLE } from '../support/workspace.ts';

it('keeps the votes and sentences that a later sheet repeats when the earlier one is withdrawn', async () => {
  const workspace = new Workspace();
  const rows = [
    ['voted', 'A', POSSIBLE],
    ['blank', 'A', ''],
  ];
  await workspace.importVotes([...rows, ['dropped', 'A', POSSIBLE]]);
  expect(await workspace.importVotes([...rows, ['added', 'A', POSSIBLE]])).toMatchObject({
    occurrences: 1,
    votes: 1,
  });
  withdraw(workspace, listImports(workspace.corpus).at(-1).id);
  expect(workspace.stats()).toMatchObject({ occurrences: 3, votes: { A: 2 } });
  expect(workspace.view('dropped')).toBeUndefined();
});
