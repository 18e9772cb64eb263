import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { key, occurrence, openWindow, flushRequests, showing, vote } from '../support/window.tsx';

const textOf = (selector) => document.querySelector(selector).textContent.replace(/[\u2068\u2069]/g, '');

test('each vote shows under its answer, and a line says why the sentence is here', async () => {
  const votes = [...occurrence('').votes, vote('Bet', 'tagger', 'other'), vote('Gimel', 'tagger', 'unsure')];
  await openWindow([occurrence('s0', { votes })]);
  expect(textOf('[data-reading="1"]')).toMatch(/Label.*bookA$/);
  expect(textOf('[data-reading="2"]')).toMatch(/Likeliest.*barberclassifier97%$/);
  expect(textOf('[data-reading="other"]')).toContain('Bet');
  expect(textOf('.unsure')).toContain('Gimel');
  expect(textOf('.explanation')).toMatch(
    /^80% chance that the label is wrong\. 2 of 3 votes are against it\..*A\s96% · classifier\s90%$/,
  );
  expect(screen.getByText('A barber cuts hair.')).toBeVisible();
});

test('a conflict names both decisions', async () => {
  const signed = (who, reading) => ({ who, at: '2026-01-01', decision: { kind: 'choose', reading } });
  const decisions = [signed('First', 1), signed('Second', 2)];
  const { host } = await openWindow([occurrence('s0')]);
  host['review.queue'] = () => [occurrence('s1', { decisions, conflicts: ['decisions'], label: null })];
  key('KeyD');
  await flushRequests();
  expect(textOf('.explanation')).toMatch(/^Two decisions disagree\. First chose .* Second chose /);
});

test.each([
  ['Enter', /no label to confirm/],
  ['Digit7', /no analysis 7/],
])('%s explains itself where it cannot decide', async (code, message) => {
  const { sent } = await openWindow([occurrence('tie', { label: null, consensus: null })]);
  key(code);
  await flushRequests();
  expect(screen.getByText(message)).toBeVisible();
  expect([showing(), sent('review.decide')]).toEqual(['tie', []]);
});

test('what is typed in a note is only a note, and so is the Enter that saves it', async () => {
  const { sent } = await openWindow([occurrence('s0')]);
  await userEvent.keyboard('nx 12 <b>{Enter}');
  await flushRequests();
  expect(sent('review.note')).toEqual([{ id: 's0', text: 'x 12 <b>' }]);
  expect(sent('review.decide')).toEqual([]);
  expect(textOf('.flags-and-notes')).toContain('x 12 <b>');
});
