import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { Api } from '../../src-main/api/api.ts';
import { Settings } from '../../src-main/api/settings.ts';
import { copyWorkspace, mergeInto } from '../replication/support.ts';
import { scratchFolder } from '../support/files.ts';
import { Workspace } from '../support/workspace.ts';

const user = (whoId) => ({ who: 'user', whoId, systemUser: 'user', how: 'test' });

async function open(carrier, workspace) {
  const api = new Api(carrier);
  onTestFinished(() => api.close());
  await api.call('corpus.open', { path: workspace.corpus.path });
  return api;
}

it.each([
  ['with ids', 'a', 'b'],
  ['from before ids', undefined, undefined],
])('keeps apart the undo of two experts with the default name: entries %s', async (_, mine, theirs) => {
  const workspace = await Workspace.withGold();
  const other = copyWorkspace(workspace);
  workspace.choose('a1', 2, user(mine));
  other.choose('a2', 2, user(theirs));
  mergeInto(workspace, other);
  while (workspace.undo(user('a')));
  expect([workspace.view('a1').label, workspace.view('a2').label]).toEqual([1, 2]);
});

it('carries the id in JSONL', async () => {
  const [workspace, other] = [await Workspace.withGold(), new Workspace()];
  workspace.choose('a1', 2, user('a'));
  const path = join(scratchFolder(), 'all.jsonl');
  await workspace.export(path);
  await other.import(path);
  expect(other.undo(user('b'))).toBeNull();
  other.undo({ ...user('a'), who: 'renamed' });
  expect(other.view('a1').label).toBe(1);
});

it('keeps undo and the bookmark through a corrected name, in the window and on the command line', async () => {
  const workspace = await Workspace.withGold();
  const { id } = workspace.view('a2');
  workspace.choose('a1', 2, { who: 'Exprt', how: 'before ids' });
  workspace.corpus.bookmarks.save({ who: 'Exprt' }, { homograph: 'אפשר', occurrence: null });
  const window = await open('window', workspace);
  await window.call('app.prefer', { expert: 'Exprt' });
  await window.call('review.decide', { ids: [id], decision: { kind: 'choose', reading: 2 } });
  await window.call('app.prefer', { expert: 'Exper' });
  expect((await window.call('corpus.overview', {})).bookmark).toEqual({
    homograph: 'אפשר',
    occurrence: null,
  });
  await window.call('review.bookmark', { homograph: null, occurrence: id });
  await window.call('app.prefer', { expert: 'Expert' });

  const commandLine = await open('command line', workspace);
  expect((await commandLine.call('corpus.overview', {})).bookmark.occurrence).toBe(id);
  while (await commandLine.call('review.undo', {}));
  expect([workspace.view('a1').label, workspace.view('a2').label]).toEqual([1, 1]);
});

it('gives one id to processes that start at once', async () => {
  const settings = new URL('../../src-main/api/settings.ts', import.meta.url);
  const script = `console.log(new (await import('${settings}')).Settings().person.whoId)`;
  const start = () => promisify(execFile)(process.execPath, ['--input-type=module', '-e', script]);
  const ids = (await Promise.all([start(), start(), start()])).map(({ stdout }) => stdout.trim());
  expect(ids).toEqual(Array(3).fill(new Settings().person.whoId));
});
