import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { DECISIONS_PER_REFIT } from '../../../src-renderer/state/models.ts';
import { restartQueue } from '../../../src-renderer/state/queue.ts';
import { key, occurrences, openWindow, flushRequests } from '../support/window.tsx';

const REPORT = { models: ['built-in'], homographs: 1, votes: 3, skipped: [] };

test('running the models starts with the word under review', async () => {
  const { host, sent } = await openWindow(occurrences(3));
  host.check = () => REPORT;
  key('KeyC', { shiftKey: true });
  await screen.findByText('The models cast 3 votes.');
  expect(sent('check')).toEqual([{ first: 'ספר' }]);
});

test('a run of decisions refits the classifier once, and no key waits for it', async () => {
  const { sent, hold } = await openWindow(occurrences(70));
  hold('refit');
  for (let count = 1; count < DECISIONS_PER_REFIT; count++) key('Digit2');
  await flushRequests();
  expect(sent('refit')).toEqual([]);
  for (let count = 0; count < 3; count++) key('Enter');
  await screen.findByText('Saved');
  expect(sent('refit')).toEqual([{ homograph: 'ספר' }]);
});

test.each([
  ['Digit2', 1],
  ['Enter', 0],
])('leaving a word refits it only after a correction: %s', async (code, refits) => {
  const { sent } = await openWindow(occurrences(3));
  key(code);
  act(() => restartQueue({ homograph: 'עם', filter: 'disputed' }));
  await flushRequests();
  expect(sent('refit')).toHaveLength(refits);
});

test('a download that broke off can be resumed, and a model can come from a folder', async () => {
  const { host, bridge, sent } = await openWindow(occurrences(1));
  const model = {
    id: 'small',
    title: 'Small',
    role: 'encoder',
    licence: 'MIT',
    origin: 'Its makers',
    downloadBytes: 21e6,
    downloadedBytes: 0,
    installed: false,
    isTested: true,
    revision: null,
  };
  host['models.list'] = () => [{ ...model }];
  host['models.install'] = ({ from }) => {
    if (from) return (model.installed = true);
    model.downloadedBytes = 1e6;
    throw new Error('The line dropped.');
  };
  bridge.pickPaths = () => Promise.resolve(['/stick']);
  act(() => bridge.onCommand.mock.lastCall[0]('models'));
  expect(await screen.findByRole('listitem', { name: 'Small' })).toHaveTextContent(/21 MB.*MIT.*Its makers/);
  expect(sent('models.install')).toEqual([]);

  fireEvent.click(screen.getByText('Download'));
  await screen.findByText('Resume the download');
  fireEvent.click(screen.getByText('Install from a folder'));
  await waitFor(() => expect(screen.getByText('Installed')).toBeVisible());
  expect(sent('models.install')).toEqual([{ id: 'small' }, { id: 'small', from: '/stick' }]);
});

test("one of the paper's networks waits for its lattices, and then says what they cover", async () => {
  const { host, bridge, sent } = await openWindow(occurrences(1));
  host['models.list'] = () => [];
  host.classify = () => ({ ...REPORT, coverage: { lattices: 0.8 } });
  bridge.pickPaths = () => Promise.resolve(['/words.tsv']);
  act(() => bridge.onCommand.mock.lastCall[0]('classify'));
  for (const label of [/six networks/, /biLSTM\)/, 'Both', 'Run'])
    fireEvent.click(await screen.findByText(label));
  await screen.findByText(/needs to know each word/);
  expect(sent('classify')).toEqual([]);

  fireEvent.click(screen.getByText('Add lattices or a lexicon'));
  await screen.findByText('words');
  fireEvent.click(screen.getByText('Run'));
  await screen.findByText(/The lattices cover 80%/);
  expect(sent('classify')).toEqual([{ model: 'bilstm-both', lattices: ['/words.tsv'], first: 'ספר' }]);
});
