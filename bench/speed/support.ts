import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder that goes when the benchmark ends. It also keeps the user's own settings out of the run. */
export function benchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'magiah-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  process.env.MAGIAH_HOME = folder;
  return folder;
}

export function quantile(values: readonly number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))] ?? NaN
  );
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
