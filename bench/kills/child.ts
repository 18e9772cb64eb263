// The process under trial: the real launcher, with the kill hook loaded.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { bundledPath } from '../../src-main/util/paths.ts';
import type { KillPoint } from './kill-hook.ts';

const KILL_HOOK = new URL('kill-hook.ts', import.meta.url).href;
/** Not the launcher, which may run the bundle: the hook wraps the source's own modules. */
const COMMAND_LINE = bundledPath('src-main/hosts/cli/main.ts');

export interface Ending {
  wasKilled: boolean;
  /** The steps that it took, and `answered` after each call of the operation. */
  stepLog: string[];
}

export interface Child {
  output: Readable;
  stop(): void;
  /** Rejects if the process failed by itself. */
  ending: Promise<Ending>;
}

export function startChild(args: readonly string[], killPoint: KillPoint, scratch: string): Child {
  const child = spawn(process.execPath, ['--import', KILL_HOOK, COMMAND_LINE, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    env: {
      NODE_COMPILE_CACHE: join(scratch, 'compiled'),
      ...process.env,
      BROWSER: 'none',
      KILL_POINT: JSON.stringify(killPoint),
    },
  });
  const [, output, errors, stepLog] = child.stdio as unknown as [null, Readable, Readable, Readable];
  const ending = Promise.all([text(errors), text(stepLog), once(child, 'exit')]).then(
    ([complaint, steps]) => {
      if (child.exitCode) throw new Error(`magiah ${args.join(' ')} failed: ${complaint}`);
      return { wasKilled: child.signalCode === 'SIGKILL', stepLog: steps.split('\n').slice(0, -1) };
    },
  );
  return { output, ending, stop: () => void child.kill() };
}
