// Starts the desktop host from a terminal. Importing `electron` here would download it, unasked and unbounded.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

/** The desktop host prints this once the user has a window. */
export const WINDOW_SHOWN = 'Magiah is open.';

const DOWNLOAD_MS = 180_000;
const START_MS = 60_000;
const PIPE_DRAIN_MS = 1000;

/** Its message says why, in a few words. */
export class ElectronUnavailable extends Error {
  override name = 'ElectronUnavailable';
}

export function requireDisplay(platform = process.platform, env = process.env): void {
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    throw new ElectronUnavailable('there is no display');
  }
}

export function findElectronPackage(): string {
  try {
    // eslint-disable-next-line no-restricted-syntax -- Any place in the package finds the same Electron.
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  } catch {
    throw new ElectronUnavailable('Electron is not installed; "npm install electron" beside Magiah adds it');
  }
}

/** The path of Electron's binary, which the package's own script downloads the first time. */
export async function ensureElectronBinary(
  folder: string,
  stop: AbortSignal,
  timeout = DOWNLOAD_MS,
): Promise<string> {
  const pathFile = join(folder, 'path.txt');
  if (!existsSync(pathFile)) {
    console.error('Downloading Electron for the desktop window, once. "--browser" does without it.');
    const installer = spawn(process.execPath, [join(folder, 'install.js')], { stdio: 'ignore', timeout });
    await waitForExit(installer, stop);
    if (!existsSync(pathFile)) {
      throw new ElectronUnavailable(`Electron's download ${installer.killed ? 'took too long' : 'failed'}`);
    }
  }
  return join(folder, 'dist', readFileSync(pathFile, 'utf8'));
}

/** Runs Electron until it ends, and gives its exit code. Throws if it never showed a window. */
export async function runElectron(
  binary: string,
  args: string[],
  stop: AbortSignal,
  timeout = START_MS,
): Promise<number> {
  // Editors' terminals set the first, which turns Electron into a bare Node. The second is this Node's.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, NODE_OPTIONS: undefined };
  const electron = spawn(binary, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const deadline = setTimeout(() => electron.kill('SIGKILL'), timeout);

  const start = { shown: false, errorLines: [] as string[] };
  onLine(electron.stdout, (line) => {
    if (line !== WINDOW_SHOWN) return;
    start.shown = true;
    clearTimeout(deadline);
    console.error(line);
  });
  onLine(electron.stderr, (line) => (start.shown ? console.error(line) : start.errorLines.push(line)));

  await waitForExit(electron, stop)
    .catch((error: unknown) => start.errorLines.push(String(error)))
    .finally(() => clearTimeout(deadline));
  if (start.shown) return electron.exitCode ?? 1;
  if (electron.killed) throw new ElectronUnavailable('Electron showed no window');
  throw new ElectronUnavailable(`Electron stopped at its start: ${findCause(start.errorLines)}`);
}

/** Chromium logs harmless errors too, and starts each line with `[process:time:LEVEL:file]`. */
function findCause(lines: string[]): string {
  const cause = lines.find((line) => line.includes(':FATAL:')) ?? lines.findLast((line) => line.trim());
  return cause?.replace(/^\[.*?\] /, '') ?? 'it gave no reason';
}

function onLine(input: Readable, listener: (line: string) => unknown): void {
  createInterface({ input }).on('line', listener);
}

/** On Windows `kill` leaves no time to close the corpus. `taskkill` closes the windows, and fails if there is none. */
function askToEnd(child: ChildProcess): void {
  if (process.platform !== 'win32') child.kill();
  else execFile('taskkill', ['/pid', String(child.pid)], (error) => error && child.kill());
}

async function waitForExit(child: ChildProcess, stop: AbortSignal): Promise<void> {
  const kill = () => askToEnd(child);
  if (stop.aborted) kill();
  stop.addEventListener('abort', kill);
  // Electron's helper processes can outlive it and hold its pipes open.
  child.on('exit', () =>
    setTimeout(() => child.stdio.forEach((pipe) => pipe?.destroy()), PIPE_DRAIN_MS).unref(),
  );
  await once(child, 'close').finally(() => stop.removeEventListener('abort', kill));
}
