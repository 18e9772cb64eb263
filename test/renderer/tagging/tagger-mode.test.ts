import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { startTagging } from '../../../src-renderer/tagging/tagger-mode.ts';
import { goldWith, openCorpus, press, untilMainSays } from '../support/corpus.ts';

test('a tagger’s keys cast votes and take them back, and none leads to a label or a decision', async () => {
  const { sent, count } = await openCorpus(goldWith(), {
    votes: ['u1', 'u2', 'u3'].map((tag) => [tag, '', '']),
  });
  await startTagging('אפשר', 'Dana');
  await untilMainSays('0 of 3 answered');
  await press(
    'Digit1',
    'Backspace',
    'Mod+KeyZ',
    'KeyC',
    'KeyD',
    'KeyH',
    'KeyX',
    'Slash',
    'Mod+KeyS',
    'Enter',
  );
  await untilMainSays('0 of 3 answered');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(document.querySelector('[data-label], .voters, [data-occurrence], .unsynced')).toBeNull();

  await press('Digit2', 'KeyK', 'Digit1', 'Backspace', 'KeyJ', 'Digit0', 'KeyU');
  await untilMainSays('Every sentence is answered');
  expect(sent('tagging.answer').map(({ answer }) => answer)).toEqual([1, null, 2, 1, 2, 'other', 'unsure']);
  expect([sent('review.undo'), sent('review.decide')]).toEqual([[], []]);

  await press('Escape');
  fireEvent.click(screen.getByText(/Leave, as/));
  await waitFor(async () => expect(await count({ label: 'other' })).toBe(1), { timeout: 30_000 });
});

test('answers that were not saved leave the screen once they are given up', async () => {
  const { host, sent } = await openCorpus(goldWith(), {
    votes: ['u1', 'u2', 'u3'].map((tag) => [tag, '', '']),
  });
  await startTagging('אפשר', 'Dana');
  await untilMainSays('0 of 3 answered');
  await press('Digit1');
  const answer = host['tagging.answer'];
  host['tagging.answer'] = () => Promise.reject(new Error('The disk is full.'));
  await press('Digit2');
  host['tagging.answer'] = answer;
  fireEvent.click(screen.getByText('Discard and go back'));
  await untilMainSays('1 of 3 answered');
  await press('Backspace');
  expect(sent('tagging.answer').at(-1)).toEqual({ ...sent('tagging.answer')[0], answer: null });
});
