import { act, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useReview } from '../../../src-renderer/state/review.ts';
import { useApp } from '../../../src-renderer/state/store.ts';
import {
  key,
  occurrence,
  occurrences,
  openWindow,
  flushRequests,
  showing,
  untilShowing,
} from '../support/window.tsx';

/** Each decision outdates the word until the host has been asked to learn, which runs `learn`. */
async function openLearningWindow(queue, learn, word = {}) {
  const window = await openWindow(queue);
  const { host } = window;
  const [decide, overview] = [host['review.decide'], host['corpus.overview']];
  let isOutdated = false;
  const marked = (reply) => ({
    ...reply,
    homographs: reply.homographs.map((one) => ({ ...one, ...word, isOutdated })),
  });
  host['review.decide'] = (input) => ((isOutdated = true), marked(decide(input)));
  host['corpus.overview'] = () => marked(overview());
  host['review.learn'] = () => (learn(), (isOutdated = false), null);
  return window;
}

const run = () => useReview.getState().loaded.map(({ id }) => id);

test('what is learnt reorders only the sentences beyond those on the screen, and no key waits for it', async () => {
  const queue = occurrences(12);
  const { hold, sent } = await openLearningWindow(queue, () => {
    queue.forEach((view, at) => (queue[at] = { ...view, risk: 0.1 }));
    queue.reverse();
  });
  const release = hold('review.learn');
  for (let count = 0; count < 3; count++) key('Digit2');
  await flushRequests();
  await waitFor(() => expect([showing(), sent('review.learn')]).toEqual(['s3', [{ homograph: 'ספר' }]]));

  release();
  await waitFor(() =>
    expect(run().slice(3)).toEqual(['s3', 's4', 's5', 's6', 's7', 's8', 's11', 's10', 's9']),
  );
  expect(screen.getByText('80% chance that the label is wrong.')).toBeVisible();
  await waitFor(() => expect(screen.getAllByText('10%')).toHaveLength(5));
});

test("a sentence that is suspected at the queue's end is offered, and not put under the hand", async () => {
  const queue = occurrences(1);
  const { hold, sent } = await openLearningWindow(
    queue,
    () => queue.length === 1 && queue.push(occurrence('new')),
  );
  const release = hold('review.learn');
  key('Digit2');
  await screen.findByText('Learning from your decisions…');
  act(release);
  await screen.findByText('One more sentence is worth reading');
  key('Enter');
  await flushRequests();
  expect(sent('review.decide')).toHaveLength(1);
  key('KeyD');
  await untilShowing('new');
});

test('what is learnt about one word is fetched for that word alone, and a word that has gone is not learnt again', async () => {
  const { host, sent } = await openLearningWindow(occurrences(3), () => {
    host['corpus.overview'] = () => ({ homographs: [] });
  });
  key('Digit2');
  await waitFor(() => expect(sent('family.find')).toHaveLength(1));
  expect([sent('corpus.overview').at(-1), sent('review.learn').length]).toEqual([{ homograph: 'ספר' }, 1]);
});

test('the overview is counted again once, however many words are learnt meanwhile', async () => {
  const { host, hold, sent } = await openWindow(occurrences(3));
  const { overview } = useApp.getState();
  const words = ['ספר', 'עם', 'חברה'].map((form) => ({ ...overview.homographs[0], form }));
  host['corpus.overview'] = ({ homograph }) => ({
    homographs: words.filter(({ form }) => form === homograph),
  });
  host['corpus.census'] = () => [];
  host['review.learn'] = () => null;
  const release = hold('review.learn');
  key('KeyA');
  key('KeyO');
  await waitFor(() => expect(sent('corpus.census')).toHaveLength(1));
  const homographs = words.map((word) => ({ ...word, isOutdated: true }));
  act(() => useApp.setState({ overview: { ...overview, homographs } }));
  release();
  await waitFor(() => expect(sent('review.learn')).toHaveLength(3));
  await flushRequests();
  await waitFor(() => expect(sent('corpus.census')).toHaveLength(2));
});

test('a failure to learn is told once, and deciding goes on', async () => {
  const { sent } = await openLearningWindow(occurrences(3), () => {
    throw new Error('The disk is full.');
  });
  key('Digit2');
  await screen.findByText('The disk is full.');
  await flushRequests();
  expect([showing(), sent('review.learn').length]).toEqual(['s1', 1]);
  await waitFor(() => expect(sent('family.find')).toHaveLength(1));
  for (let count = 0; count < 2; count++) key('Digit2');
  expect(await screen.findByText('Every dispute here is settled')).toBeVisible();
});

test('the header calls the range a guess before any decision, and then gives the hit rate', async () => {
  const progress = {
    occurrences: 900,
    disputed: 9,
    disputesLeft: 9,
    corrected: 13,
    errorsLeft: 30,
    errorsSuspected: 25,
  };
  const recent = Array.from({ length: 20 }, (_, position) => ({ position, wasError: position < 13 }));
  const word = { progress: { ...progress, decided: 0, corrected: 0 } };
  await openLearningWindow(occurrences(9), () => undefined, word);
  key('Digit2');
  await screen.findByText(/^0 to \d+ errors: a rough guess/);
  Object.assign(word, { progress: { ...progress, decided: 20 }, recent });
  key('Digit2');
  await screen.findByText(/^about 30 errors left \([1-9]\d* to \d+\)$/);
  expect(screen.getByText('13 of your last 20 were errors')).toBeVisible();
});

test.each([
  [2, 'A good place to stop'],
  [3, 'Every dispute here is settled'],
])('with no label suspected and %i errors in the last 20, the queue ends in "%s"', async (errors, title) => {
  const recent = Array.from({ length: 20 }, (_, position) => ({ position, wasError: position < errors }));
  await openLearningWindow([occurrence('last'), occurrence('calm', { disputed: false })], () => undefined, {
    recent,
  });
  key('Enter');
  expect(await screen.findByText(title)).toBeVisible();
});
