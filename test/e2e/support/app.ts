// Magiah as its users run it: a process of its own, which prints its address.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { bundledPath } from '../../../src-main/util/paths.ts';

const LAUNCHER = bundledPath('bin', 'magiah.js');

export interface RunningApp {
  url: string;
  pid: number;
  /** SIGKILL gives it no chance to tidy up. */
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Builds the window first if it is stale. Settings come from `MAGIAH_HOME`. */
export async function launchApp(corpus?: string, launcher = LAUNCHER): Promise<RunningApp> {
  const child = spawn(process.execPath, [launcher, 'open', ...(corpus ? [corpus] : []), '--browser'], {
    env: { ...process.env, BROWSER: 'none' },
  });
  const exited = once(child, 'exit');
  let complaints = '';
  child.stderr.on('data', (chunk: Buffer) => (complaints += chunk.toString()));
  for await (const url of createInterface(child.stdout)) {
    return {
      url,
      pid: child.pid ?? 0,
      stop: async (signal = 'SIGTERM') => {
        child.kill(signal);
        await exited;
      },
    };
  }
  throw new Error(`Magiah did not start:\n${complaints}`);
}

/** Runs the command line, and returns what it printed. */
export async function magiah(...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(process.execPath, [LAUNCHER, ...args], { maxBuffer: 2 ** 28 });
  return stdout;
}
