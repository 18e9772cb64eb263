import { fireEvent, screen, waitFor } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { ALLOWED, ALLOWED_FILE, POSSIBLE_FILE } from '../../support/workspace.ts';
import { linesShown, openCorpus, press, untilMainSays } from '../support/corpus.ts';
import { key, flushRequests, showing } from '../support/window.tsx';

afterEach(() => vi.useRealTimers());

const sentences = (count, before, after) =>
  Array.from({ length: count }, (_, index) => `${before} ‡אפשר‡ ${after} ביום ${index}.\n`).join('');

const sentenceSays = (text) => document.querySelector('.sentence-pane').textContent.includes(text);
const outcomes = () => linesShown().map(({ dataset }) => dataset.outcome ?? '-');
const untilOffered = (text) =>
  waitFor(() => expect(document.querySelector('.offer')).toHaveTextContent(text));
const untilOnPage = () => waitFor(() => expect(document.querySelector('.family')).not.toBeNull());
/** Long enough to have read a page. */
const read = () => vi.setSystemTime(Date.now() + 5000);

async function correctNext() {
  while (!sentenceSays('לנסוע')) await press('KeyJ');
  await press('Digit2');
}

/** Analysis 1 is "he allowed". Its sentences with לנסוע are wrong, and the first is corrected. */
async function openWithOffer(wrong) {
  const window = await openCorpus({
    [ALLOWED_FILE]: sentences(wrong, 'לא', 'לנסוע') + sentences(3, 'הוא', 'להם'),
    [POSSIBLE_FILE]: sentences(3, 'אם', 'כבר'),
  });
  await press('KeyR');
  await correctNext();
  await untilOffered(`${wrong - 1} more have אפשר לנסוע under ${ALLOWED}`);
  return window;
}

test('a page is marked line by line and applied as one act, and an undo brings it back as it was marked', async () => {
  const { count, api } = await openWithOffer(6);
  await press('KeyM', 'KeyW', 'KeyE', 'Digit0', 'KeyR', 'Backspace');
  expect(outcomes()).toEqual(['2', '1', 'other', '-', '2']);
  await press('KeyL');
  expect(await count({ states: ['decided'], label: 2 })).toBe(3);
  expect(await count({ states: ['decided'], label: 1 })).toBe(1);
  expect(await count({ states: ['decided'], label: 'other' })).toBe(1);
  const [next] = await api.call('review.occurrences', { ids: [showing()] });
  expect(next.decisions).toEqual([]);

  await press('Mod+KeyZ');
  expect(await count({ states: ['decided'] })).toBe(1);
  expect(outcomes()).toEqual(['2', '1', 'other', '-', '2']);
  await press('Mod+KeyZ');
  expect(await count({ states: ['decided'] })).toBe(0);
  expect(sentenceSays('לנסוע')).toBe(true);
});

test('only the lines in sight are applied, and a bounced key leaves the next page alone', async () => {
  const { count } = await openWithOffer(15);
  await press('KeyM');
  await untilMainSays('1 to 10 of 14');
  read();
  await press('KeyA', 'KeyL', 'KeyL');
  await untilMainSays('11 to 14 of 14');
  expect(await count({ states: ['corrected'] })).toBe(11);
  read();
  await press('KeyL');
  expect(await count({ states: ['corrected'] })).toBe(15);
});

test('a sure family takes its turn, a hand that runs on changes nothing, and once dismissed it stays away', async () => {
  const { count, sent } = await openWithOffer(15);
  await correctNext();
  if (showing()) {
    await untilOffered('Next:');
    await press('Digit2');
  }
  await untilOnPage();
  const decided = await count({ states: ['decided'] });
  await press('Enter', 'Digit1', 'Digit0', 'Shift+Enter', 'Space', 'KeyX', 'KeyM', 'KeyN');
  expect(new Set(outcomes())).toEqual(new Set(['2']));
  expect(await count({ states: ['decided'] })).toBe(decided);

  await press('Escape');
  const searches = sent('family.find').length;
  await correctNext();
  await waitFor(() => expect(sent('family.find').length).toBeGreaterThan(searches));
  await flushRequests();
  expect(document.querySelector('.offer')).toBeEmptyDOMElement();
  await press('KeyM');
  await untilOffered('more have אפשר לנסוע');
});

test('a sentence that is decided while the offer stands is not on its page', async () => {
  const { hold } = await openWithOffer(5);
  while (!sentenceSays('לנסוע')) await press('KeyJ');
  const id = showing();
  hold('review.decide');
  key('Enter');
  key('KeyM');
  expect(linesShown().map(({ dataset }) => dataset.line)).not.toContain(id);
  expect(linesShown()).toHaveLength(3);
});

test('three "other" decisions are offered as an analysis with a pointing, which one undo takes back', async () => {
  const { count, api } = await openCorpus({
    'אם/אֵם.txt':
      'טסנו עם פאן ‡אם‡ לרומא.\nהוא נשא רובה ‡אם‡ 16.\nהוצאת אן ‡אם‡ סי.\nמניית ‡אם‡ סיסטמס עלתה.\n',
  });
  const analyses = async () => (await api.call('corpus.overview', {})).homographs[0].analyses;
  await press('KeyR', 'Digit0', 'Digit0', 'Digit0');
  await untilOffered('3 “other” sentences look like אֶם');
  await press('Shift+KeyM', 'KeyQ', 'KeyL');
  expect(await screen.findByLabelText('Pointed form')).toHaveValue('אֶם');
  fireEvent.click(screen.getByRole('button', { name: /^Save/ }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect((await analyses()).map(({ pointed }) => pointed)).toEqual(['אֵם', 'אֶם']);
  expect(await count({ label: 2 })).toBe(2);
  await press('Mod+KeyZ');
  await waitFor(async () => expect(await count({ label: 'other' })).toBe(3));
  expect(await analyses()).toHaveLength(1);
});
