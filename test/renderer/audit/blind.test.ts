import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { computeTicks } from '../../../src-renderer/audit/StoppingChart.tsx';
import { DocumentWorkspace } from '../../support/documents.ts';
import { ALLOWED, ALLOWED_FILE, line, POSSIBLE, POSSIBLE_FILE } from '../../support/workspace.ts';
import { openCorpus, openWorkspace, press, untilMainSays } from '../support/corpus.ts';

async function startBlind() {
  const window = await openCorpus({
    [ALLOWED_FILE]: line('a', ALLOWED),
    [POSSIBLE_FILE]: line('p', POSSIBLE),
  });
  await window.api.call('audit.start', { size: 2 });
  await press('KeyA', 'KeyS');
  fireEvent.click(await screen.findByText('Continue'));
  await untilMainSays('0 of 2 answered');
  return window;
}

test('a blind reading shows no label and no points, and no key leads to one or undoes a decision', async () => {
  const { sent } = await startBlind();
  await press('Digit1', 'Mod+KeyZ', 'KeyC', 'KeyD', 'KeyH', 'Slash', 'Mod+KeyS', 'Enter');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(document.querySelector('.sentence-pane mark').textContent).toBe('אפשר');
  expect(document.querySelector('[data-label], .voters, [data-occurrence]')).toBeNull();
  expect(screen.getByRole('button', { pressed: true })).toHaveTextContent(ALLOWED);
  expect(sent('review.undo')).toEqual([]);
});

test('the labels stay hidden until every sentence is answered', async () => {
  const { sent } = await startBlind();
  await press('KeyJ', 'Digit1', 'Enter');
  expect(document.querySelector('[data-place]')).toHaveAttribute('data-place', '0');
  expect(sent('audit.open')).toEqual([]);
  await press('Digit1', 'Enter');
  await untilMainSays('Mismatch 1 of 1');
});

async function startBlindOnText(text) {
  const window = await openWorkspace(await DocumentWorkspace.withDocuments({ 'a.txt': text }));
  await window.api.call('audit.start', { size: 2 });
  await press('KeyA', 'KeyS');
  fireEvent.click(await screen.findByText('Continue'));
  await untilMainSays('0 of 2 answered');
  return window;
}

test('a word’s only pointing stands beside a foil, which counts as “other” and stays chosen', async () => {
  const { sent } = await startBlindOnText('דָּג דָּג.\n');
  await press('Digit1', 'Digit2', 'KeyK', 'KeyK');
  expect(sent('audit.answer').map(({ answer }) => answer)).toEqual(['other', 1]);
  expect(screen.getByRole('button', { pressed: true })).toHaveTextContent('דַּג'.normalize());
});

test('an analysis beyond the ninth is answered from the list', async () => {
  const vowels = [...'\u05B4\u05B5\u05B6\u05B7'];
  const forms = vowels.flatMap((first) => vowels.slice(1).map((second) => `ס${first}פ${second}ר`));
  const { sent } = await startBlindOnText(`${forms.join(' ')}.\n`);
  await press('Minus');
  fireEvent.click(await screen.findByRole('option', { name: /^12/ }));
  await untilMainSays('1 of 2 answered');
  await waitFor(() => expect(sent('audit.answer')).toMatchObject([{ answer: 12 }]));
});

test('an axis has round whole ticks, even with nothing to show', () => {
  expect([0, 2.4, 8600].map(computeTicks)).toEqual([
    [0, 1],
    [0, 1, 2, 3],
    [0, 2000, 4000, 6000, 8000, 10_000],
  ]);
});
