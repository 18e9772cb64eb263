import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { Settings } from '../../src-main/api/settings.ts';
import { Desk } from '../support/workspace.ts';
import { scratchFolder } from '../support/files.ts';
import { copyOf, mergeInto } from '../replication/support.ts';

const user = (whoId) => ({ who: 'user', whoId, systemUser: 'user', how: 'test' });

async function open(carrier, desk) {
  const api = new Api(carrier);
  onTestFinished(() => api.close());
  await api.call('corpus.open', { path: desk.corpus.path });
  return api;
}

it.each([
  ['with ids', 'a', 'b'],
  ['from before ids', undefined, undefined],
])('keeps apart the undo of two experts with the default name: entries %s', (_, mine, theirs) => {
  const desk = Desk.withGold();
  const other = copyOf(desk);
  desk.choose('a1', 2, user(mine));
  other.choose('a2', 2, user(theirs));
  mergeInto(desk, other);
  while (desk.undo(user('a')));
  expect([desk.view('a1').label, desk.view('a2').label]).toEqual([1, 2]);
});

it('carries the id in JSONL', async () => {
  const [desk, other] = [Desk.withGold(), new Desk()];
  desk.choose('a1', 2, user('a'));
  const path = join(scratchFolder(), 'all.jsonl');
  await desk.export(path);
  other.import(path);
  expect(other.undo(user('b'))).toBeNull();
  other.undo({ ...user('a'), who: 'renamed' });
  expect(other.view('a1').label).toBe(1);
});

it('keeps undo and the bookmark through a corrected name, in the window and on the command line', async () => {
  const desk = Desk.withGold();
  const { id } = desk.view('a2');
  desk.choose('a1', 2, { who: 'Exprt', how: 'before ids' });
  desk.corpus.bookmarks.save({ who: 'Exprt' }, { homograph: 'אפשר', occurrence: null });
  const window = await open('window', desk);
  await window.call('app.prefer', { expert: 'Exprt' });
  await window.call('review.decide', { ids: [id], decision: { kind: 'choose', reading: 2 } });
  await window.call('app.prefer', { expert: 'Exper' });
  expect((await window.call('corpus.overview', {})).bookmark).toEqual({
    homograph: 'אפשר',
    occurrence: null,
  });
  await window.call('review.bookmark', { homograph: null, occurrence: id });
  await window.call('app.prefer', { expert: 'Expert' });

  const commandLine = await open('command line', desk);
  expect((await commandLine.call('corpus.overview', {})).bookmark.occurrence).toBe(id);
  while (await commandLine.call('review.undo', {}));
  expect([desk.view('a1').label, desk.view('a2').label]).toEqual([1, 1]);
});

it('gives one id to processes that start at once', async () => {
  const settings = new URL('../../src-main/api/settings.ts', import.meta.url);
  const script = `console.log(new (await import('${settings}')).Settings().person.whoId)`;
  const start = () => promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]);
  const ids = (await Promise.all([start(), start(), start()])).map(({ stdout }) => stdout.trim());
  expect(ids).toEqual(Array(3).fill(new Settings().person.whoId));
});
