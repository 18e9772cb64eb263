import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { launch } from '../../../src-renderer/state/corpus.ts';
import { showScreen } from '../../../src-renderer/state/navigation.ts';
import { commitEdit } from '../../../src-renderer/state/writes.ts';
import { openCorpus, press } from '../support/corpus.ts';
import { flushRequests } from '../support/window.tsx';

const TYPED = 'אי אפשר לאבד את זה';

const box = () => screen.queryByLabelText(/^Gloss/) ?? document.querySelector('textarea');
const type = (value) => fireEvent.change(box(), { target: { value } });
const untilClosed = () => waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());

async function escape() {
  fireEvent.keyDown(box(), { key: 'Escape', code: 'Escape' });
  await untilClosed();
}

const inInventory = (button) => async () => {
  await press('KeyI');
  fireEvent.click((await screen.findAllByRole('button', { name: button }))[0]);
};

test.each([
  ['a guideline', () => press('KeyI', 'KeyG'), 'inventory.guideline'],
  ['an analysis', inInventory('Edit'), 'inventory.edit'],
  ['a note', () => press('KeyR', 'KeyN'), 'review.note'],
  ['a text fix', () => press('KeyR', 'Shift+KeyE'), 'review.rewrite'],
])('%s outlasts Esc and a reload, until it is discarded or saved', async (_, open, operation) => {
  const { sent } = await openCorpus();
  await open();
  const saved = box().value;
  type(TYPED);
  await escape();
  expect(screen.getByText(/^Not saved\. What you typed/)).toBeVisible();
  await act(launch);
  await flushRequests();

  await open();
  expect(box()).toHaveValue(TYPED);
  fireEvent.click(screen.getByText('Discard it'));
  expect([box().value, localStorage.length, sent(operation)]).toEqual([saved, 0, []]);

  type(TYPED);
  fireEvent.submit(box().form);
  await untilClosed();
  await flushRequests();
  expect([localStorage.length, sent(operation).length]).toEqual([0, 1]);
});

test('a draft shows the text that was saved since, which it would replace', async () => {
  await openCorpus();
  await press('KeyI', 'KeyG');
  type(TYPED);
  await escape();
  await act(() => commitEdit('inventory.guideline', { homograph: 'אפשר', text: 'A colleague’s rule' }));
  await press('KeyG');
  expect(box()).toHaveValue(TYPED);
  expect(screen.getByRole('dialog')).toHaveTextContent(/saved since:A colleague’s rule/);
});

test('a draft of a gloss leaves alone a respelling that was made since', async () => {
  const { sent } = await openCorpus();
  const respelled = 'אִיפְשֵׁר';
  await inInventory('Edit')();
  type(TYPED);
  await escape();
  await act(() =>
    commitEdit('inventory.edit', {
      homograph: 'אפשר',
      digit: 1,
      description: { pointed: respelled, gloss: '', naturalShare: null },
    }),
  );
  await inInventory('Edit')();
  fireEvent.submit(box().form);
  await untilClosed();
  expect(sent('inventory.edit').at(-1).description).toMatchObject({ pointed: respelled, gloss: TYPED });
});

test('a draft stays with its own sentence', async () => {
  await openCorpus();
  await press('KeyR', 'KeyN');
  type(TYPED);
  await escape();
  await press('KeyJ', 'KeyN');
  expect(box()).toHaveValue('');
});

test('a publication’s description outlasts leaving its screen', async () => {
  await openCorpus();
  const open = async () => {
    act(() => showScreen('publish'));
    await waitFor(() => expect(box()).not.toBeNull());
  };
  await open();
  type(TYPED);
  await press('Escape');
  expect(box()).toBeNull();
  await open();
  expect(box()).toHaveValue(TYPED);
});
