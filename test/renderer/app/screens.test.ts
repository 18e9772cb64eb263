import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { refresh } from '../../../src-renderer/state/queue.ts';
import { ALLOWED, lines, POSSIBLE, POSSIBLE_FILE } from '../../support/workspace.ts';
import { goldWith, linesShown, openCorpus, press, untilMainSays } from '../support/corpus.ts';
import { showing } from '../support/window.tsx';

const SCREEN_KEYS = ['KeyO', 'KeyC', 'KeyP', 'KeyE', 'KeyT', 'KeyS', 'KeyI', 'KeyH'];

test.each([
  ['one analysis', { [POSSIBLE_FILE]: lines('p1') }, 'en'],
  ['no sentences', { [POSSIBLE_FILE]: '' }, 'he'],
])('with %s, every screen has something to say, and never NaN', async (_, files, language) => {
  await openCorpus(files, { language });
  for (const scope of ['KeyA', 'Shift+KeyJ']) {
    for (const key of SCREEN_KEYS) {
      await press('KeyD', scope, key);
      await waitFor(() => expect(document.querySelector('[aria-busy=true]')).toBeNull());
      expect(screen.getByRole('main').innerHTML).not.toMatch(/NaN|Infinity|∞|undefined|\{\{|role="alert"/);
      expect(screen.getByRole('main').textContent.length).toBeGreaterThan(20);
    }
  }
});

test('a figure of the overview opens its sentences, and follows a decision and its undo', async () => {
  await openCorpus();
  const figure = (count) => screen.findByRole('button', { name: new RegExp(`^${ALLOWED} ?${count}$`) });
  await press('KeyO');
  fireEvent.click(await figure(5));
  await waitFor(() => expect(linesShown()).toHaveLength(5));
  await press('Digit2', 'Escape');
  expect(await figure(4)).toHaveFocus();
  await press('Mod+KeyZ');
  fireEvent.click(screen.getByRole('button', { name: 'Go there and undo it' }));
  await press('Escape');
  expect(await figure(5)).toBeVisible();
});

const VOTES = [
  ['t1', 'A', POSSIBLE],
  ['t1', 'B', POSSIBLE],
  ['t1', 'C', ALLOWED],
  ['t2', 'A', POSSIBLE],
  ['t2', 'B', POSSIBLE],
];

test('a cell of the confusion matrix opens its sentences, which can enter the hard set', async () => {
  const { count } = await openCorpus(goldWith(), { votes: VOTES });
  await press('KeyE');
  fireEvent.click(screen.getByRole('button', { name: /^Source/ }));
  fireEvent.click(await screen.findByRole('option', { name: /C/ }));
  fireEvent.click(await screen.findByTitle(new RegExp(`${POSSIBLE}.*Vote: .${ALLOWED}`)));
  await waitFor(() => expect(linesShown()).toHaveLength(1));
  await press('Shift+Enter', 'Escape');
  expect(await count({ states: ['hard', 'decided'], text: 't1' })).toBe(1);
  await untilMainSays('Hard set 1');
});

test("the classifier's first run is compared with its latest, and a correction counts for the labels", async () => {
  const { api } = await openCorpus();
  await api.call('classify', { model: 'lexical' });
  await refresh();
  await press('KeyA', 'KeyR');
  const [{ label }] = await api.call('review.occurrences', { ids: [showing()] });
  await press(label === 1 ? 'Digit2' : 'Digit1', 'KeyE');
  fireEvent.click(await screen.findByRole('button', { name: 'First run against latest' }));
  const { first } = await api.call('runs.compare', {});
  expect(first.corrected.misses).not.toBe(first.imported.misses);
  await untilMainSays(`${first.corrected.macroF1.toFixed(3)}misses ${first.corrected.misses} of`);
  await untilMainSays('0.000 from the model');
});

test('a kappa that is undefined is called so', async () => {
  await openCorpus(goldWith(), { votes: VOTES });
  await press('KeyT');
  const row = await screen.findByRole('row', { name: /A · B/ });
  expect(
    within(row)
      .getAllByRole('cell')
      .map(({ textContent }) => textContent),
  ).toEqual(['2', '2', '2.0', 'undefined']);
});

test('a sentence’s history reverts a bulk act for it alone, and restores it', async () => {
  const { api, count } = await openCorpus();
  const ids = (await api.call('concordance.labels', { filter: {} })).map(({ id }) => id);
  await api.call('review.confirm', { ids });
  await press('KeyC', 'Shift+KeyH');
  fireEvent.click(await screen.findByRole('button', { name: 'Revert' }));
  const restore = await screen.findByRole('button', { name: 'Restore' });
  expect(await count({ states: ['undecided'] })).toBe(1);
  await waitFor(() => expect(restore).toHaveAttribute('aria-disabled', 'false'));
  fireEvent.click(restore);
  await screen.findByRole('button', { name: 'Revert' });
  expect(await count({ states: ['undecided'] })).toBe(0);
});
