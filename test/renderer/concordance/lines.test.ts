import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { openLines } from '../../../src-renderer/concordance/lines.ts';
import { useLines } from '../../../src-renderer/concordance/store.ts';
import { goldWith, linesShown, openCorpus, press, untilMainSays } from '../support/corpus.ts';
import { key, flushRequests } from '../support/window.tsx';

async function applyPreview(...texts) {
  for (const text of texts) await waitFor(() => expect(screen.getByRole('dialog')).toHaveTextContent(text));
  fireEvent.click(screen.getByRole('button', { name: /^Decide/ }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
}

test('selecting all reaches the lines not yet fetched, spares the exceptions, and is one step of undo', async () => {
  const { count } = await openCorpus(goldWith(120));
  await press('KeyC', 'Mod+KeyA', 'Space', 'Digit1');
  expect(await count({ states: ['decided'] })).toBe(0);
  await applyPreview('4 sentences', '120 sentences');
  expect(await count({ states: ['decided'], label: 1 })).toBe(124);
  await press('Mod+KeyZ');
  expect(await count({ states: ['decided'] })).toBe(0);
  expect(screen.getByText(/^Undone on 124 sentences: /)).toBeVisible();
  expect(document.querySelector('.lines [data-resolved]')).toBeNull();
});

test('lines that stop matching keep their places, and later ones are neither skipped nor repeated', async () => {
  const { count } = await openCorpus(goldWith(160));
  await act(() => openLines({ homograph: 'אפשר', states: ['undecided'] }));
  await flushRequests();
  for (let step = 0; step < 30; step++) key('Enter');
  await flushRequests();
  while (!useLines.getState().isComplete) await press('PageDown');
  const { lines } = useLines.getState();
  expect(new Set(lines.map(({ id }) => id)).size).toBe(165);
  expect(lines.findLastIndex(({ decisions }) => decisions.length > 0)).toBe(29);
  expect(await count({ states: ['decided'] })).toBe(30);
});

test('no key decides a line of the list that is being replaced', async () => {
  const { hold, sent } = await openCorpus();
  await press('KeyC');
  const release = hold('concordance.page');
  key('BracketLeft');
  key('Digit2');
  release();
  await flushRequests();
  expect(sent('review.decide')).toEqual([]);
});

test('a filter is found by typing, a search that matches nothing says so, and digits in the box decide nothing', async () => {
  const { sent } = await openCorpus();
  await press('KeyC', 'KeyF', 'KeyQ');
  await userEvent.keyboard('flag');
  fireEvent.click(await screen.findByRole('option', { name: 'Flagged' }));
  await waitFor(() => expect(linesShown()).toHaveLength(1));
  await press('Backspace', 'Slash');
  await userEvent.type(screen.getByRole('searchbox'), '12');
  await untilMainSays('No sentence matches');
  expect(sent('review.decide')).toEqual([]);
});

test('a read-through confirms only the page in sight, flags the odd, and undo turns the page back', async () => {
  const { count } = await openCorpus(goldWith(25));
  await press('KeyP', 'Period');
  await untilMainSays('1 to 10 of 25');
  await press('Space', 'Digit1', ...Array(12).fill('KeyJ'), 'Enter');
  await untilMainSays('11 to 20 of 25');
  expect(await count({ states: ['flagged', 'undecided'] })).toBe(1);
  expect(await count({ states: ['decided'], label: 2 })).toBe(8);
  expect(await count({ states: ['corrected'] })).toBe(1);
  await press('Mod+KeyZ');
  await untilMainSays('1 to 10 of 25');
  await press('Enter', 'Enter', 'Enter', 'Enter');
  await untilMainSays('That was the last page');
  expect(await count({ states: ['decided'] })).toBe(24);
});
