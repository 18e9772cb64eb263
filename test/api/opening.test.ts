import { unlinkSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { Workspace } from '../support/workspace.ts';

const TAGGING = { kind: 'tagging', homograph: 'אפשר', tagger: 'student' };

async function goldCorpus() {
  const { corpus } = await Workspace.withGold();
  corpus.close();
  return corpus.path;
}

async function openTab(given?: string) {
  const path = given ?? (await goldCorpus());
  const api = new Api('window');
  onTestFinished(() => api.close());
  await api.call('corpus.open', { path });
  const opening = await api.call('app.opening', {});
  return { api, path, opening, ask: (name, input = {}) => api.answer(name, input, opening.id) };
}

it.each([
  ['opened another corpus', async (api) => api.call('corpus.open', { path: await goldCorpus() })],
  ['opened the same one again', (api, path) => api.call('corpus.open', { path })],
  ['closed it', (api) => api.call('corpus.close', {})],
  ['restored it', (api, path) => api.call('backups.restore', { path })],
  ['started tagger mode', (api) => api.call('corpus.setBlindMode', { mode: TAGGING })],
])('a tab neither reads nor acts once another has %s', async (_, takeOver) => {
  const { api, path, ask } = await openTab();
  await api.call('backups.make', {});
  const [{ id }] = (await ask('review.queue', { limit: 1 })).value;
  await takeOver(api, path);

  for (const [name, input] of [
    ['review.decide', { ids: [id], decision: { kind: 'choose', reading: 2 } }],
    ['review.queue', {}],
    ['corpus.stats', {}],
    ['corpus.close', {}],
  ]) {
    expect(await ask(name, input)).toMatchObject({ failure: { kind: 'superseded' } });
  }
  expect(await ask('corpus.open', { path })).toMatchObject({ ok: true });
});

it('a tab goes on when another fails to open a file, or starts an audit', async () => {
  const { api, ask } = await openTab();
  await api.answer('corpus.open', { path: '/no/such.magiah' });
  await api.call('corpus.setBlindMode', { mode: { kind: 'audit', audit: 1 } });
  expect(await ask('review.queue')).toMatchObject({ ok: true });
});

it('no tab is blamed for a corpus whose file has gone', async () => {
  const { path, ask } = await openTab();
  unlinkSync(path);
  expect(await ask('review.queue')).toMatchObject({ failure: { kind: 'user' } });
});

it('tagger mode outlasts a restart, on its own corpus only, until it is ended', async () => {
  const { api, path } = await openTab();
  await api.call('corpus.setBlindMode', { mode: TAGGING });
  await api.close();

  expect((await openTab()).opening.blindMode).toBeNull();
  const next = await openTab(path);
  expect(next.opening.blindMode).toEqual(TAGGING);
  expect((await next.ask('corpus.setBlindMode', { mode: null })).value.blindMode).toBeNull();
});
