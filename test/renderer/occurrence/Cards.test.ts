import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { refresh } from '../../../src-renderer/state/queue.ts';
import { scratchFile } from '../../support/files.ts';
import { ALLOWED_FILE, POSSIBLE_FILE } from '../../support/workspace.ts';
import { openCorpus, press, untilMainSays } from '../support/corpus.ts';

const FORMS = ['חֲבֵרוֹת', 'חֲבֵרוּת', 'חֲבָרוֹת', 'חֶבְרוֹת', 'חַבְרוֹת'].map((form) => form.normalize());
const [FRIENDS, COMPANIES, COMPANIES_OF] = ['חֲבֵרוֹת', 'חֲבָרוֹת', 'חֶבְרוֹת'].map((form) => form.normalize());

const repeat = (count, text) => Array.from({ length: count }, (_, n) => `${n} ${text}\n`).join('');
const phrases = () => [...document.querySelectorAll('.card .typical')].map((list) => list.textContent);

/** The letters that are marked, for each form that has any. */
function marks() {
  const marked = [...document.querySelectorAll('.card .pointed:has(em)')];
  return Object.fromEntries(
    marked.map((form) => [
      form.textContent,
      [...form.querySelectorAll('em')].map(({ textContent }) => textContent[0]).join(''),
    ]),
  );
}

const gold = Object.fromEntries(
  FORMS.map((form, n) => [`חברות/${form}.txt`, repeat(3, `‡חברות‡ ${'אבגדה'[n]}ים`)]),
);

async function openDispute() {
  const window = await openCorpus(gold);
  const sentence = gold[`חברות/${COMPANIES}.txt`].split('\n')[0];
  const sheet = scratchFile('votes.csv', `sentence,A\n${sentence},${COMPANIES_OF}\n`);
  await window.api.call('import', { paths: [sheet] });
  await press('KeyR');
  return window;
}

test('only what separates the readings in contention is marked', async () => {
  await openDispute();
  expect(marks()).toEqual({ [COMPANIES]: 'חב', [COMPANIES_OF]: 'חב' });
  await press('KeyJ');
  expect(document.querySelector('[data-label]')).not.toBeNull();
  expect(marks()).toEqual({});
});

test('a blind reader sees the same marks on every sentence, and no collocations', async () => {
  const { api, sent } = await openDispute();
  await waitFor(() => expect(phrases().join('')).toContain('חברות אים'));
  await api.call('audit.start', { size: 15 });
  await press('KeyA', 'KeyS');
  fireEvent.click(await screen.findByText('Continue'));
  await untilMainSays('0 of 15 answered');
  const [first, asked] = [marks(), sent('inventory.collocations').length];
  expect(first).toMatchObject({ [FRIENDS]: 'בו', [COMPANIES]: 'ב', [COMPANIES_OF]: 'ח' });
  for (let place = 0; place < 15; place++) {
    expect([marks(), phrases()]).toEqual([first, []]);
    await press('KeyJ');
  }
  expect(sent('inventory.collocations')).toHaveLength(asked);
});

test('collocations hold still through decisions, and follow them on the next visit', async () => {
  const { sent, api } = await openCorpus({
    [ALLOWED_FILE]: repeat(4, 'אי ‡אפשר‡') + repeat(1, '‡אפשר‡'),
    [POSSIBLE_FILE]: repeat(2, '‡אפשר‡.'),
  });
  await press('KeyR');
  await waitFor(() => expect(phrases()).toEqual(['אי אפשר', '']));
  const asked = sent('inventory.collocations').length;
  const family = await api.call('concordance.labels', { filter: { text: 'אי' } });
  await api.call('review.decide', {
    ids: family.map(({ id }) => id),
    decision: { kind: 'choose', reading: 2 },
  });
  await press('Digit2', 'Mod+KeyZ');
  await act(refresh);
  expect([phrases(), sent('inventory.collocations').length]).toEqual([['אי אפשר', ''], asked]);
  await press('KeyR');
  await waitFor(() => expect(phrases()).toEqual(['', 'אי אפשר']));
});
