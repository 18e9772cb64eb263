import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, it } from 'vitest';
import { tryJobLock } from '../../../src-main/corpus/file/job-lock.ts';
import { showScreen } from '../../../src-renderer/state/navigation.ts';
import { SCREENS } from '../../../src-renderer/state/registry.ts';
import { useReview } from '../../../src-renderer/state/review.ts';
import { useApp } from '../../../src-renderer/state/store.ts';
import { commitEdit } from '../../../src-renderer/state/writes.ts';
import { ALLOWED, POSSIBLE } from '../../support/workspace.ts';
import { goldWith, openCorpus, press } from '../support/corpus.ts';
import { flushRequests } from '../support/window.tsx';

const click = (name, init) => fireEvent.click(screen.getAllByRole('button', { name })[0], init);
const notice = () => useApp.getState().notice?.text;

async function withTwoDecisions() {
  const window = await openCorpus(goldWith(), { votes: [['t1', 'A', ALLOWED]] });
  await press('KeyR', 'Digit2', 'Digit2');
  const decided = async () => (await window.api.call('corpus.stats', {})).decisions;
  return { ...window, decided };
}

it('names what undo and redo did', async () => {
  await withTwoDecisions();
  await press('Mod+KeyZ');
  expect(notice()).toMatch(new RegExp(`^Undone: (Chose|Confirmed) ${POSSIBLE}`));
  await press('Mod+Shift+KeyZ');
  expect(notice()).toMatch(/^Redone: /);
});

it('asks before it takes back a decision from any screen that shows none', async () => {
  const { decided } = await withTwoDecisions();
  const showing = ['review', 'family', 'concordance', 'reading', 'history'];
  for (const [name, { isBlind }] of Object.entries(SCREENS)) {
    if (isBlind || showing.includes(name)) continue;
    act(() => showScreen(name));
    await flushRequests();
    act(() => document.activeElement.blur());
    await press('Mod+KeyZ');
    expect(screen.getByRole('dialog'), name).toHaveTextContent(POSSIBLE);
    click('Leave it');
  }
  expect(await decided()).toBe(2);
  await press('Mod+KeyZ');
  click('Go there and undo it');
  await flushRequests();
  expect([await decided(), useApp.getState().screen]).toEqual([1, 'review']);
});

it('undoes a withdrawal on the Imports screen, and no decision', async () => {
  const { api, decided } = await withTwoDecisions();
  act(() => showScreen('imports'));
  await screen.findAllByRole('button', { name: 'Withdraw' });
  click('Withdraw');
  await screen.findByRole('button', { name: 'Restore' }, { timeout: 20_000 });
  await press('Mod+KeyZ');
  expect(notice()).toBe('Undone: Withdrew the import votes.csv');
  expect([await decided(), (await api.call('imports.list', {}))[0].withdrawn]).toEqual([2, null]);
});

it('takes back one act when an undo is tried again after its answer was lost', async () => {
  const { host, api, decided } = await withTwoDecisions();
  let losses = 1;
  host['review.undo'] = async (input) => {
    const { value } = await api.answer('review.undo', input);
    if (losses-- > 0) throw new Error('No answer.');
    return value;
  };
  await press('Mod+KeyZ');
  click('Try again');
  await flushRequests();
  expect([await decided(), notice()]).toEqual([1, expect.stringMatching(/^Undone/)]);
});

it('reverts one act on a double click, wherever its second half lands', async () => {
  const { decided } = await withTwoDecisions();
  act(() => showScreen('history'));
  await screen.findAllByRole('button', { name: 'Revert' });
  click('Revert', { detail: 1 });
  click('Revert', { detail: 2 });
  await waitFor(
    () => expect(screen.getByRole('button', { name: 'Restore' })).toHaveAttribute('aria-disabled', 'false'),
    { timeout: 20_000 },
  );
  click('Revert', { detail: 2 });
  await flushRequests();
  expect(await decided()).toBe(1);
});

it('undoes once for each quick click on Undo', async () => {
  const { decided } = await withTwoDecisions();
  click(/^Undo/, { detail: 1 });
  click(/^Undo/, { detail: 2 });
  await waitFor(async () => expect(await decided()).toBe(0));
});

it('goes on deciding after an undo whose labels wait for a job, and shows them when it ends', async () => {
  const { decided } = await withTwoDecisions();
  await act(() => commitEdit('inventory.merge', { homograph: 'אפשר', digit: 1, into: 2 }));
  const release = tryJobLock(useApp.getState().overview.path, 5000);
  await press('Mod+KeyZ', 'Digit0');
  expect(await decided()).toBe(3);
  const labels = () =>
    new Set(
      useReview
        .getState()
        .loaded.slice(3)
        .map(({ label }) => label),
    );
  expect(labels()).toEqual(new Set([2]));
  release();
  await waitFor(() => expect(labels()).toEqual(new Set([1, 2])), { timeout: 20_000 });
});
