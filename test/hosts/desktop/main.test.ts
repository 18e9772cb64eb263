import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setImmediate as flush } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import ts from 'typescript';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WINDOW_SHOWN } from '../../../src-main/hosts/electron-process.ts';
import { setLanguage } from '../../../src-main/i18n/say.ts';
import { removeTree } from '../../../src-main/util/file-system.ts';
import { bundledPath } from '../../../src-main/util/paths.ts';
import { scratchFile, writeTree } from '../../support/files.ts';
import { fakeElectron, isPrevented } from './fake-electron.ts';

const PRELOAD = ts.transpile(readFileSync(bundledPath('src-main/hosts/desktop/preload.cts'), 'utf8'), {
  module: ts.ModuleKind.CommonJS,
});

/** Runs the real main process and the real preload, with a fake Electron between them. */
async function launch({ args = [], beforeReady = () => {}, isFirst = true } = {}) {
  const fake = fakeElectron();
  for (const argument of args) fake.switches.add(argument.replace(/^--/, ''));
  fake.app.requestSingleInstanceLock.mockReturnValue(isFirst);
  const api = {
    call: async () => ({ preferences: { language: 'system' } }),
    answer: vi.fn(async (name, input) => {
      if (name === 'app.speak') setLanguage(input.language);
      return { ok: true, value: [name, input] };
    }),
    close: vi.fn(async () => {}),
  };
  const stop = new AbortController();
  const page = writeTree({ 'index.html': 'page' });

  vi.resetModules();
  vi.doMock('electron', () => fake.electron);
  vi.doMock('../../../src-main/api/api.ts', () => ({
    Api: vi.fn(function (_client, fetch) {
      api.fetch = fetch;
      return api;
    }),
  }));
  vi.doMock('../../../src-main/hosts/stop.ts', () => ({ stopSignal: () => stop.signal }));
  vi.doMock('../../../src-main/hosts/page.ts', async (original) => ({
    ...(await original()),
    RENDERER_FOLDER: page,
  }));
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['magiah', ...args]);
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => {
    vi.restoreAllMocks();
    setLanguage('en');
  });

  await import('../../../src-main/hosts/desktop/main.ts');
  beforeReady(fake);
  fake.becomeReady();
  await flush();
  compileFunction(PRELOAD, ['require', 'exports'])((name) => ({ electron: fake.electron })[name], {});
  const [, bridge] = fake.contextBridge.exposeInMainWorld.mock.lastCall;
  return { ...fake, api, bridge, printed, stop };
}

/** The user presses this button in every question. */
function press(dialog, button) {
  dialog.showMessageBox.mockImplementation(async (...args) => {
    expect(args.at(-1).buttons).toContain(button);
    return { response: args.at(-1).buttons.indexOf(button) };
  });
}

test('the window loads from our own protocol, sandboxed and under the policy', async () => {
  const { app, BrowserWindow, window, protocol, printed } = await launch();
  expect(app.enableSandbox).toHaveBeenCalled();
  expect(BrowserWindow.mock.lastCall[0].webPreferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    webSecurity: true,
    nodeIntegration: false,
  });
  const response = await protocol.handle.mock.lastCall[1](new Request(window.loadURL.mock.lastCall[0]));
  expect(await response.text()).toBe('page');
  expect(response.headers.get('Content-Security-Policy')).toContain("script-src 'self'");
  expect(printed).toHaveBeenCalledWith(WINDOW_SHOWN);
});

test('navigation, new windows, permissions, the network and dictionaries are all denied', async () => {
  const { webContents, session } = await launch();
  expect(isPrevented(webContents, 'will-frame-navigate', { url: 'file:///dropped.html' })).toBe(true);
  expect(isPrevented(webContents, 'will-frame-navigate', { url: 'app://magiah/' })).toBe(false);
  expect(webContents.setWindowOpenHandler.mock.lastCall[0]()).toEqual({ action: 'deny' });
  expect(session.setPermissionCheckHandler.mock.lastCall[0]()).toBe(false);
  expect(session.setSpellCheckerLanguages).toHaveBeenCalledWith([]);

  const answer = vi.fn();
  session.setPermissionRequestHandler.mock.lastCall[0](webContents, 'media', answer);
  for (const url of ['https://site.example/', 'app://magiah/assets/a.js'])
    session.webRequest.onBeforeRequest.mock.lastCall[0]({ url }, answer);
  expect(answer.mock.calls.flat()).toEqual([false, { cancel: true }, { cancel: false }]);
});

test('downloads go through a session of their own, which alone may reach the web', async () => {
  const { api, session, partitions } = await launch();
  expect(partitions.size).toBe(0);
  const options = { headers: { range: 'bytes=5-' }, signal: AbortSignal.any([]) };
  await api.fetch('https://hub.example/a', options);
  const [[name, downloads]] = partitions;
  expect(name).not.toMatch(/^persist:/);
  expect(downloads.fetch).toHaveBeenCalledWith('https://hub.example/a', options);

  const isCancelled = ({ webRequest }, url) => {
    const respond = vi.fn();
    webRequest.onBeforeRequest.mock.lastCall[0]({ url }, respond);
    return respond.mock.lastCall[0].cancel;
  };
  expect(isCancelled(downloads, 'https://hub.example/a')).toBe(false);
  expect(isCancelled(downloads, 'file:///a')).toBe(true);
  expect(isCancelled(session, 'https://hub.example/a')).toBe(true);
});

test('a page that fails to load ends the app, after a box with the cause', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { app, dialog } = await launch({
    beforeReady: ({ window }) => window.loadURL.mockRejectedValue(new Error('ERR_FAILED (-2)')),
  });
  expect(dialog.showErrorBox).toHaveBeenCalledWith('Magiah could not start.', 'ERR_FAILED (-2)');
  expect(logged).toHaveBeenCalledWith('ERR_FAILED (-2)');
  expect(app.exit).toHaveBeenCalledWith(1);
});

test("a profile that cannot be made is named once a box can be shown, in the system's language", async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  process.env.MAGIAH_HOME = scratchFile('home', '');
  const { app, dialog } = await launch({
    beforeReady({ app, dialog }) {
      expect(dialog.showErrorBox).not.toHaveBeenCalled();
      app.getLocale.mockReturnValue('he');
    },
  });
  expect(dialog.showErrorBox).toHaveBeenCalledWith(
    'לא ניתן להפעיל את מגיה.',
    expect.stringContaining(process.env.MAGIAH_HOME),
  );
  expect(app.exit).toHaveBeenCalledWith(1);
});

test('the bridge carries operations, for our own top frame only', async () => {
  const { bridge, handlers, webContents } = await launch();
  expect(await bridge.call('review.undo', {})).toEqual({ ok: true, value: ['review.undo', {}] });
  for (const handler of handlers.values()) {
    for (const senderFrame of [null, { origin: 'app://magiah' }])
      expect(() => handler({ senderFrame })).toThrow("other than Magiah's window");
  }
  webContents.mainFrame.origin = 'https://site.example';
  await expect(bridge.call('review.undo', {})).rejects.toThrow("other than Magiah's window");
});

test('a menu item sends its command, and nothing of the event, until the window unsubscribes', async () => {
  const { bridge, Menu } = await launch();
  const listener = vi.fn();
  const unsubscribe = bridge.onCommand(listener);
  bridge.setMenu([
    { id: 'review', label: 'Review', items: [{ command: 'flag', label: 'Flag', enabled: true }] },
  ]);
  const [item] = Menu.setApplicationMenu.mock.lastCall[0].find((menu) => menu.label === 'Review').submenu;
  item.click();
  unsubscribe();
  item.click();
  expect(listener.mock.calls).toEqual([['flag']]);
});

test('dialogs give paths, and none when cancelled', async () => {
  const { bridge, dialog } = await launch();
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: ['gold'] });
  expect(await bridge.pickPaths({ title: 'Sync', kind: 'folder', extensions: [] })).toEqual(['gold']);
  expect(dialog.showOpenDialog.mock.lastCall[1]).toMatchObject({
    properties: ['openDirectory', 'createDirectory'],
    filters: [],
  });
  dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' });
  expect(await bridge.pickPaths({ title: 'Export', kind: 'save', extensions: ['csv'] })).toEqual([]);
});

test('a dialog starts in the folder of the last choice, after a restart too, while that folder exists', async () => {
  const folder = join(writeTree({ 'עבודה/a.csv': '' }), 'עבודה');
  const first = await launch();
  first.dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [join(folder, 'a.csv')] });
  await first.bridge.pickPaths({ title: 'Import', kind: 'files', extensions: [] });
  expect(first.dialog.showOpenDialog.mock.lastCall[1]).not.toHaveProperty('defaultPath');

  const { bridge, dialog } = await launch();
  dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
  dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' });
  const findSavingPath = async () => {
    await bridge.pickPaths({ title: 'Export', kind: 'save', extensions: ['csv'], defaultPath: 'b.csv' });
    return dialog.showSaveDialog.mock.lastCall[1].defaultPath;
  };
  await bridge.pickPaths({ title: 'Sync', kind: 'folder', extensions: [] });
  expect(dialog.showOpenDialog.mock.lastCall[1].defaultPath).toBe(folder);
  expect(await findSavingPath()).toBe(join(folder, 'b.csv'));
  removeTree(folder);
  expect(await findSavingPath()).toBe('b.csv');
});

test.each([
  ['the command line', { args: ['a.magiah'] }],
  [
    'macOS before `ready`',
    { beforeReady: ({ app }) => isPrevented(app, 'open-file', {}, resolve('a.magiah')) },
  ],
])('a corpus from %s waits until the window listens, and arrives once', async (_, options) => {
  const { bridge } = await launch(options);
  const listener = vi.fn();
  bridge.onOpenFile(listener)();
  bridge.onOpenFile(listener);
  await flush();
  expect(listener.mock.calls).toEqual([[resolve('a.magiah')]]);
});

test('a second launch hands its corpus to the first, and quits', async () => {
  const first = await launch();
  const listener = vi.fn();
  first.bridge.onOpenFile(listener);
  const second = await launch({ args: ['b.magiah'], isFirst: false });
  expect(second.app.quit).toHaveBeenCalled();
  expect(second.BrowserWindow).not.toHaveBeenCalled();

  first.app.emit('second-instance', {}, [], '', second.app.requestSingleInstanceLock.mock.lastCall[0]);
  await flush();
  expect(listener.mock.calls).toEqual([[resolve('b.magiah')]]);
  expect(first.window.focus).toHaveBeenCalled();
});

test.each([
  ['Stay', 0],
  ['Close anyway', 1],
])('with unsaved writes, "%s" closes the window %i times', async (button, times) => {
  const { webContents, dialog, window } = await launch();
  press(dialog, button);
  expect(isPrevented(webContents, 'will-prevent-unload')).toBe(false);
  await flush();
  expect(window.destroy).toHaveBeenCalledTimes(times);
});

test.each([
  ['Reopen the window', 1, 0],
  ['Quit', 0, 1],
])('after a crash, "%s" reloads %i times and closes %i', async (button, reloads, closes) => {
  const { webContents, dialog, window } = await launch();
  press(dialog, button);
  webContents.emit('render-process-gone', {}, { reason: 'clean-exit' });
  webContents.emit('render-process-gone', {}, { reason: 'oom' });
  await flush();
  expect(dialog.showMessageBox.mock.lastCall[1].message).toContain('oom');
  expect(webContents.reload).toHaveBeenCalledTimes(reloads);
  expect(window.destroy).toHaveBeenCalledTimes(closes);
});

test('a hung window is ended and reloaded after one question', async () => {
  const { webContents, dialog } = await launch();
  press(dialog, 'Reopen the window');
  webContents.emit('unresponsive');
  webContents.emit('unresponsive');
  await flush();
  webContents.emit('render-process-gone', {}, { reason: 'killed' });
  await flush();
  expect(webContents.forcefullyCrashRenderer).toHaveBeenCalledBefore(webContents.reload);
  expect(webContents.reload).toHaveBeenCalledOnce();
  expect(dialog.showMessageBox).toHaveBeenCalledOnce();
});

test('the question goes when a hung window answers again', async () => {
  const { webContents, dialog } = await launch();
  dialog.showMessageBox.mockReturnValue(new Promise(() => {}));
  webContents.emit('unresponsive');
  webContents.emit('responsive');
  expect(dialog.showMessageBox.mock.lastCall[1].signal.aborted).toBe(true);
});

test.each([
  ['en-US', 'Quit', 0],
  ['he', 'פתיחה בלי ארגז החול', 1],
])('without the sandbox it asks first, in %s, and "%s" opens %i windows', async (locale, button, windows) => {
  const { app, BrowserWindow } = await launch({
    args: ['--no-sandbox'],
    beforeReady({ app, dialog }) {
      app.getLocale.mockReturnValue(locale);
      press(dialog, button);
    },
  });
  expect(BrowserWindow).toHaveBeenCalledTimes(windows);
  expect(app.quit).toHaveBeenCalledTimes(1 - windows);
});

test("the system's menu items and questions follow the window's language", async () => {
  const { bridge, Menu, webContents, dialog } = await launch();
  await bridge.call('app.speak', { language: 'he' });
  expect(Menu.setApplicationMenu.mock.lastCall[0].map(({ label }) => label)).toContain('קובץ');
  press(dialog, 'להישאר');
  webContents.emit('will-prevent-unload');
  await dialog.showMessageBox.mock.results[0].value;
});

test('a signal quits, and the app exits only after the corpus has closed', async () => {
  const { app, api, stop } = await launch();
  const closing = Promise.withResolvers();
  api.close.mockReturnValue(closing.promise);
  stop.abort();
  expect(app.quit).toHaveBeenCalled();
  expect(isPrevented(app, 'will-quit')).toBe(true);
  await flush();
  expect(app.exit).not.toHaveBeenCalled();
  closing.resolve();
  await flush();
  expect(app.exit).toHaveBeenCalled();
});
