import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { key, occurrence, occurrences, openWindow, flushRequests, showing } from '../support/window.tsx';

const wouldWarn = () => !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
const summary = ({ ids, decision }) => `${ids} ${decision.kind} ${decision.reading ?? decision.reason}`;

test('the screen runs ahead of slow writes, which go one at a time, in order, and only then count as saved', async () => {
  const { sent, hold } = await openWindow(occurrences(9));
  const release = hold('review.decide');
  for (const code of ['Digit2', 'Enter', 'Digit0', 'KeyX', 'Digit4']) key(code);

  expect(showing()).toBe('s4');
  await expect.poll(() => sent('review.decide')).toHaveLength(1);
  expect(screen.getByText('Saving')).toBeVisible();
  expect(wouldWarn()).toBe(true);

  release();
  await screen.findByText('Saved');
  expect(sent('review.decide').map(summary)).toEqual([
    's0 choose 2',
    's1 confirm 1',
    's2 choose other',
    's3 exclude fragment',
  ]);
  expect(wouldWarn()).toBe(false);
});

test('a failed write stops those behind it, blocks the keys, and is rolled back', async () => {
  const { host, sent } = await openWindow(occurrences(5));
  host['review.decide'] = () => Promise.reject(new Error('The disk is full.'));
  key('Digit2');
  key('Digit2');
  key('KeyZ', { ctrlKey: true });

  expect(await screen.findByRole('alertdialog')).toHaveTextContent('The disk is full.');
  key('Digit1');
  await flushRequests();
  expect(sent('review.decide')).toHaveLength(1);
  expect(sent('review.undo')).toEqual([]);
  expect(wouldWarn()).toBe(true);

  fireEvent.click(screen.getByText('Discard and go back'));
  expect(showing()).toBe('s0');
  expect(document.querySelector('[data-label]')).toHaveTextContent('book');
});

test('the corpus is not left while a write that failed is unanswered', async () => {
  const { host, bridge, sent } = await openWindow(occurrences(2));
  host['review.decide'] = () => Promise.reject(new Error('The disk is full.'));
  key('Digit2');
  act(() => bridge.onCommand.mock.lastCall[0]('close'));
  await flushRequests();
  expect(screen.getByRole('alertdialog')).toBeVisible();
  expect(sent('corpus.close')).toEqual([]);
});

test('trying again sends the failed writes, each once', async () => {
  const { host, sent } = await openWindow(occurrences(5));
  const decide = host['review.decide'];
  host['review.decide'] = () => Promise.reject(new Error('The disk is full.'));
  key('Digit2');
  key('Digit1');
  const retry = await screen.findByText('Try again');
  host['review.decide'] = decide;
  fireEvent.click(retry);

  await screen.findByText('Saved');
  expect(sent('review.decide').slice(1).map(summary)).toEqual(['s0 choose 2', 's1 choose 1']);
  expect(showing()).toBe('s2');
});

test('a key right after an undo acts on the undone sentence, as it was before', async () => {
  const { host, sent } = await openWindow(occurrences(5));
  host['review.undo'] = () => ({ occurrences: [occurrence('s0')], homographs: [] });
  key('Digit2');
  key('KeyZ', { metaKey: true });
  key('Enter');
  await flushRequests();
  expect(sent('review.decide').map(summary)).toEqual(['s0 choose 2', 's0 confirm 1']);
  expect(showing()).toBe('s1');
});

test('an undo goes where the corpus says, when that is not where the window expected', async () => {
  const { host } = await openWindow(occurrences(5));
  host['review.undo'] = () => ({
    occurrences: [occurrence('elsewhere')],
    homographs: [],
    isApplied: true,
    text: 'Undone',
  });
  key('Digit2');
  key('KeyZ', { ctrlKey: true });
  await flushRequests();
  expect(showing()).toBe('elsewhere');
});
