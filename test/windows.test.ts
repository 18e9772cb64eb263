// What Windows does otherwise and Wine does not show, simulated. packaging/checks/windows.test.ts runs the rest.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Settings } from '../src-main/api/settings.ts';
import { withFolderLock } from '../src-main/gold/merge/folder-lock.ts';
import { openPool } from '../src-main/jobs/pool.ts';
import { isWithin, makeFolder } from '../src-main/util/file-system.ts';
import { bundledPath, userPath } from '../src-main/util/paths.ts';
import { scratchFolder, writeTree } from './support/files.ts';
import { Workspace } from './support/workspace.ts';

vi.mock('piscina', () => ({
  Piscina: vi.fn(function () {
    this.on = vi.fn();
  }),
}));

function pretendWindows() {
  const { platform } = process;
  Object.defineProperty(process, 'platform', { value: 'win32' });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }));
}

function refuse(owner, name, code, isRefused = (path) => Boolean(path)) {
  const original = owner[name];
  const spy = vi.spyOn(owner, name).mockImplementation((path, ...rest) => {
    if (isRefused(path)) throw Object.assign(new Error(code), { code, path });
    return original(path, ...rest);
  });
  syncBuiltinESMExports();
  onTestFinished(() => (spy.mockRestore(), syncBuiltinESMExports()));
}

it("gives the models' threads one of Windows's priorities below normal", async () => {
  pretendWindows();
  await openPool(new URL('file:///worker.js'));
  expect([-15, -2, -1]).toContain(Piscina.mock.lastCall[0].niceIncrement);
});

it('loads no library that listens for Ctrl+C, and would end the process before the corpus is closed', () => {
  const script = `
    import { Api } from '${pathToFileURL(bundledPath('src-main/api/api.ts'))}';
    const api = new Api('window');
    await api.call('corpus.open', { path: process.argv[1], create: true });
    await api.call('app.state', {});
    console.log(process.listenerCount('SIGINT'));
    await api.close();`;
  const args = ['--input-type=module', '-e', script, join(scratchFolder(), 'a.magiah')];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' }).trim()).toBe('0');
});

it('imports and syncs on a drive whose real paths the system cannot give', async () => {
  refuse(fs.realpathSync, 'native', 'EISDIR');
  const workspace = await Workspace.withGold();
  workspace.choose('a1', 2);
  expect(workspace.progress().unsynced).toBe(1);
  workspace.sync();
  expect([workspace.progress().unsynced, workspace.overview().goldFolders]).toEqual([0, [workspace.folder]]);
});

it("takes a drive's root for a folder like any other", () => {
  const { root } = parse(process.cwd());
  refuse(fs, 'mkdirSync', 'EPERM', (path) => path === root);
  expect(makeFolder(root)).toBeUndefined();
  expect(isWithin(join(root, 'gold'), root)).toBe(true);
  expect(isWithin(join(root, 'golden'), join(root, 'gold'))).toBe(false);
});

it('closes a corpus while a scanner has its lock file open', async () => {
  const { corpus } = await Workspace.withGold();
  refuse(fs, 'unlinkSync', 'EBUSY');
  corpus.close();
  expect(fs.readdirSync(dirname(corpus.path)).sort()).toEqual(['test.magiah', 'test.magiah-lock']);
});

it("does not pass a folder's read-only mark on to its lock", () => {
  const folder = scratchFolder();
  const { mode } = fs.statSync(folder);
  const original = fs.statSync;
  const marked = vi
    .spyOn(fs, 'statSync')
    .mockImplementation((path, options) =>
      path === folder ? { mode: mode & ~0o222 } : original(path, options),
    );
  syncBuiltinESMExports();
  onTestFinished(() => (marked.mockRestore(), syncBuiltinESMExports()));
  pretendWindows();
  const readMode = () => original(join(folder, '.magiah-lock', 'lock')).mode;
  expect(withFolderLock(folder, vi.fn(), readMode) & 0o200).toBe(0o200);
});

it.each([
  ['saved by Notepad', '\uFEFF{\r\n"preferences": {"theme": "dark"}\r\n}', 'dark'],
  ['cut short', '{"preferences": {"the', 'system'],
  ['no object', 'null', 'system'],
])('reads and rewrites settings that are %s', (_, text, theme) => {
  writeTree({ 'settings.json': text }, userPath('config'));
  new Settings().update({ expert: 'רות' });
  expect(new Settings().preferences).toMatchObject({ expert: 'רות', theme });
});
