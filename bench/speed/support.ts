import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Api } from '../../src-main/api/api.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import { CHALLENGE_SETS, dataPath } from '../data.ts';

/** A folder that goes when the benchmark ends. It also keeps the user's own settings out of the run. */
export function benchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'magiah-bench-'));
  process.on('exit', () => removeTree(folder));
  process.env.MAGIAH_HOME = folder;
  return folder;
}

export function quantile(values: readonly number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? NaN
  );
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** A process's resident memory. */
export const megabytesOf = (pid: number): number =>
  Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024);

/** Opens a new corpus of both challenge sets, with the built-in classifier's votes and its risks. Returns its path. */
export async function bothSets(api: Api, path: string): Promise<string> {
  await api.call('corpus.create', { path });
  await api.call('import', { paths: CHALLENGE_SETS.map((set) => dataPath(set)) });
  await api.call('classify', { model: 'built-in' });
  await api.call('review.learn', {});
  return path;
}
