import { spawnSync } from 'node:child_process';
import { bundledPath } from '../../src-main/util/paths.ts';
import type { Seconds } from '../accuracy/measures.ts';

export type Usage = Seconds & { megabytes: number };

/** Runs a command in a process of its own, and returns what it used and printed. */
export function magiah(...args: string[]): Usage & { output: string } {
  const start = performance.now();
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', import.meta.resolve('./usage.ts'), bundledPath('bin', 'magiah.js'), ...args],
    { stdio: ['ignore', 'pipe', 'pipe', 'pipe'], encoding: 'utf8', maxBuffer: Infinity },
  );
  if (status !== 0) throw new Error(`magiah ${args.join(' ')} failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3] ?? '') as NodeJS.ResourceUsage;
  return {
    wall: (performance.now() - start) / 1e3,
    cpu: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: (maxRSS * 1024) / 1e6,
    output: output[1] ?? '',
  };
}
