import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { refresh, VISIBLE_AHEAD } from '../../../src-renderer/state/queue.ts';
import {
  key,
  occurrence,
  occurrences,
  openWindow,
  flushRequests,
  showing,
  untilShowing,
} from '../support/window.tsx';

function walk(steps) {
  return Array.from({ length: steps }, () => {
    const id = showing();
    key('KeyJ');
    return id;
  });
}

test('a job that ranks the queue anew leaves the visible sentences where they are', async () => {
  const queue = occurrences(12);
  const visible = queue.slice(1, 2 + VISIBLE_AHEAD).map(({ id }) => id);
  await openWindow(queue);
  key('KeyJ');
  queue.reverse();
  await act(refresh);
  expect(walk(visible.length + 2)).toEqual([...visible, 's11', 's10']);
});

test('pages join without a gap or a repeat, whether sentences are decided or passed over', async () => {
  const queue = occurrences(130);
  await openWindow(queue);
  const seen = [];
  while (showing()) {
    seen.push(showing());
    key(seen.length % 10 ? 'KeyJ' : 'Digit1');
    if (seen.length % 20 === 0) await flushRequests();
  }
  expect(seen).toEqual(queue.map(({ id }) => id));
  expect(screen.getByText('You passed over 117 sentences.')).toBeVisible();
});

test('after the last dispute no key decides, and R reads on', async () => {
  const { sent } = await openWindow([occurrence('disputed'), occurrence('calm', { disputed: false })]);
  for (const code of ['Digit1', 'Digit1', 'Enter']) key(code);
  await flushRequests();
  expect(screen.getByText('Every dispute here is settled')).toBeVisible();
  expect(sent('review.decide')).toHaveLength(1);
  key('KeyR');
  await untilShowing('calm');
});

test('a flag neither decides nor moves on, and the flagged can be listed', async () => {
  await openWindow(occurrences(3));
  key('KeyJ');
  key('KeyF');
  expect(showing()).toBe('s1');
  key('KeyF', { shiftKey: true });
  await flushRequests();
  expect(walk(2)).toEqual(['s1', undefined]);
});
