import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openLines } from '../../../src-renderer/concordance/lines.ts';
import { useLines } from '../../../src-renderer/concordance/store.ts';
import { goldWith, openCorpus, press, untilMainSays } from '../support/corpus.ts';
import { key, flushRequests } from '../support/window.tsx';

async function openList(filter, possible = 4) {
  const window = await openCorpus(goldWith(possible));
  await act(() => openLines({ homograph: 'אפשר', ...filter }));
  await flushRequests();
  await flushRequests();
  return window;
}

const idsOfFirst = (count) =>
  useLines
    .getState()
    .lines.slice(0, count)
    .map(({ id }) => id);

/** Returns the ids that the bulk act took. */
async function decideSelection(sent) {
  await press('Digit2');
  await screen.findByText(/One undo/i);
  fireEvent.click(screen.getByRole('button', { name: /^Decide/ }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  return sent('review.decide').at(-1).ids;
}

test.each([
  [{ states: ['undecided'] }, 4, 7],
  [{ states: ['undecided'] }, 120, 123],
  [{ label: 2 }, 4, 2],
])('under %j, selecting all passes over the lines just decided', async (filter, possible, left) => {
  const { sent } = await openList(filter, possible);
  const decided = idsOfFirst(2);
  // With no wait between them, as a fast hand gives them.
  key('Digit1');
  key('Digit1');
  await press('Mod+KeyA');
  await untilMainSays(`${left} selected`);
  const taken = await decideSelection(sent);
  expect([taken.length, taken.filter((id) => decided.includes(id))]).toEqual([left, []]);
});

test('a line that still matches is taken, and so is one that an undo brought back', async () => {
  await openList({ states: ['undecided'] });
  await press('KeyF', 'KeyJ', 'Digit1', 'Digit1', 'Mod+KeyZ', 'Mod+KeyA');
  await untilMainSays('8 selected');
  await press('Mod+KeyA');
  expect(screen.getByRole('main')).not.toHaveTextContent('selected');
});

test('a range passes over a decided line, which its own tick still selects', async () => {
  await openList({ states: ['undecided'] });
  await press('KeyJ', 'Digit1', 'Shift+ArrowUp', 'Shift+ArrowUp');
  await untilMainSays('2 selected');
  await press('KeyJ', 'Space');
  await untilMainSays('3 selected');
});

test('a selected line that another tab decides meanwhile is left as it is', async () => {
  const { api, sent } = await openList({ states: ['undecided'] });
  await press('Mod+KeyA');
  await api.call('review.decide', { ids: idsOfFirst(1), decision: { kind: 'choose', reading: 1 } });
  expect(await decideSelection(sent)).toHaveLength(8);
});
