// In a file of its own, since operations stay loaded for as long as the process lasts.
import { expect, onTestFinished, test, vi } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { Workspace } from '../support/workspace.ts';

async function openGold(client) {
  const { corpus } = await Workspace.withGold();
  corpus.close();
  const api = new Api(client);
  onTestFinished(() => api.close());
  await api.call('corpus.open', { path: corpus.path });
  return api;
}

test('a call whose code is still loading runs before a later call, and before closing', async () => {
  const api = await openGold('command line');
  const [imports] = await Promise.all([
    api.call('imports.list', {}),
    api.call('corpus.overview', {}),
    api.close(),
  ]);
  expect(imports).toHaveLength(1);
});

test.each([
  ['command line', 0],
  ['window', 1],
])('for the %s, a query starts %i threads', async (client, threads) => {
  const api = await openGold(client);
  const onWorker = vi.fn();
  process.on('worker', onWorker);
  onTestFinished(() => void process.off('worker', onWorker));
  expect((await api.call('corpus.stats', {})).occurrences).toBeGreaterThan(0);
  expect(onWorker).toHaveBeenCalledTimes(threads);
});
