// The process under trial: the real launcher, with the tripwire loaded.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { bundledPath } from '../../src-main/util/paths.ts';
import type { Tripwire } from './tripwire.ts';

const TRIPWIRE = new URL('tripwire.ts', import.meta.url).href;
/** Not the launcher, which may run the bundle: the tripwire wraps the source's own modules. */
const COMMAND_LINE = bundledPath('src-main/hosts/cli/main.ts');

export interface Ending {
  wasKilled: boolean;
  /** The steps that it took, and `answered` after each call of the operation. */
  trail: string[];
}

export interface Victim {
  output: Readable;
  stop(): void;
  /** Rejects if the process failed by itself. */
  ending: Promise<Ending>;
}

export function startVictim(args: readonly string[], tripwire: Tripwire, scratch: string): Victim {
  const child = spawn(process.execPath, ['--import', TRIPWIRE, COMMAND_LINE, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    env: {
      NODE_COMPILE_CACHE: join(scratch, 'compiled'),
      ...process.env,
      BROWSER: 'none',
      TRIPWIRE: JSON.stringify(tripwire),
    },
  });
  const [, output, errors, trail] = child.stdio as unknown as [null, Readable, Readable, Readable];
  const ending = Promise.all([text(errors), text(trail), once(child, 'exit')]).then(([complaint, steps]) => {
    if (child.exitCode) throw new Error(`magiah ${args.join(' ')} failed: ${complaint}`);
    return { wasKilled: child.signalCode === 'SIGKILL', trail: steps.split('\n').slice(0, -1) };
  });
  return { output, ending, stop: () => void child.kill() };
}
