import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { key, occurrences, openWindow, flushRequests, showing } from '../support/window.tsx';

test('the name is asked for before any key decides, and only once', async () => {
  const { sent } = await openWindow(occurrences(2), { expert: null });
  await userEvent.keyboard('Reader 2{Enter}');
  await flushRequests();
  expect(sent('app.prefer')).toEqual([{ expert: 'Reader 2' }]);
  expect(sent('review.decide')).toEqual([]);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('an empty corpus says what to do', async () => {
  await openWindow([]);
  expect(screen.getByRole('main')).toHaveTextContent('Import a gold folder');
});

test('a job shows its progress and can be cancelled, while reviewing goes on', async () => {
  const { host } = await openWindow(occurrences(3));
  const job = Promise.withResolvers();
  host.check = () => job.promise;
  host['jobs.list'] = () => [{ id: 7, operation: 'check', progress: { stage: 'voting', done: 1, total: 4 } }];
  host['jobs.cancel'] = ({ id }) => {
    host['jobs.list'] = () => [];
    job.reject(new Error(`Job ${id} stopped.`));
  };
  key('KeyC', { shiftKey: true });
  expect(await screen.findByRole('progressbar', { name: 'Running the models' })).toHaveAttribute(
    'value',
    '0.25',
  );
  key('Digit1');
  expect(showing()).toBe('s1');
  fireEvent.click(screen.getByText('Cancel'));
  expect(await screen.findByText('Job 7 stopped.')).toBeVisible();
});
