import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import {
  ensureElectronBinary,
  ElectronUnavailable,
  requireDisplay,
  runElectron,
  WINDOW_SHOWN,
} from '../../src-main/hosts/electron-process.ts';
import { scratchFolder, writeTree } from '../support/files.ts';

const never = new AbortController().signal;
const HANG = 'setInterval(() => {}, 1000);';
const SHOW = `console.log('${WINDOW_SHOWN}');`;
const because = (message) => new ElectronUnavailable(message);
/** Node stands in for the binary. */
const run = (script, stop = never, timeout = undefined) =>
  runElectron(process.execPath, ['-e', script], stop, timeout);

let said;
beforeEach(() => {
  said = vi.spyOn(console, 'error').mockImplementation(() => {});
  return () => said.mockRestore();
});

test('only Linux can lack a display', () => {
  expect(() => requireDisplay('linux', {})).toThrow(because('there is no display'));
  expect(() => requireDisplay('linux', { WAYLAND_DISPLAY: 'wayland-0' })).not.toThrow();
  expect(() => requireDisplay('darwin', {})).not.toThrow();
});

test('the download happens once, and is announced', async () => {
  const folder = writeTree({
    'install.js': `require('fs').writeFileSync(__dirname + '/path.txt', 'electron')`,
  });
  expect(await ensureElectronBinary(folder, never)).toBe(join(folder, 'dist', 'electron'));
  expect(await ensureElectronBinary(folder, never)).toBe(join(folder, 'dist', 'electron'));
  expect(said).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('Downloading Electron'));
});

test('a download that fails or hangs is given up', async () => {
  await expect(ensureElectronBinary(writeTree({ 'install.js': 'process.exit(1)' }), never)).rejects.toThrow(
    because("Electron's download failed"),
  );
  await expect(ensureElectronBinary(writeTree({ 'install.js': HANG }), never, 1)).rejects.toThrow(
    because("Electron's download took too long"),
  );
});

test("death before a window gives Chromium's fatal line as the cause", async () => {
  const log =
    '[7:ERROR:bus.cc:1] No bus\n[7:FATAL:setuid_sandbox_host.cc:2] The sandbox helper is not set up\n#0 0x1';
  await expect(run(`console.error(${JSON.stringify(log)}); process.exitCode = 1`)).rejects.toThrow(
    because('Electron stopped at its start: The sandbox helper is not set up'),
  );
  expect(said).not.toHaveBeenCalled();
});

test('a binary that is missing, or shows no window, is unavailable', async () => {
  await expect(runElectron(join(scratchFolder(), 'electron'), [], never)).rejects.toThrow(/ENOENT/);
  await expect(run(HANG, never, 1)).rejects.toThrow(because('Electron showed no window'));
});

test('once a window has shown, the exit code is passed on', async () => {
  expect(await run(`${SHOW} process.exitCode = 5`)).toBe(5);
});

test.skipIf(process.platform === 'win32')('stopping asks Electron to quit, and waits for it', async () => {
  const stop = new AbortController();
  said.mockImplementation(() => stop.abort());
  expect(await run(`process.on('SIGTERM', () => process.exit(6)); ${SHOW} ${HANG}`, stop.signal)).toBe(6);
});
