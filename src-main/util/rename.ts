import { renameSync } from 'node:fs';
import { retryWhileInUse } from './in-use.ts';

/** An editor may be saving the file meanwhile, so `confirm`, which may throw, is asked before each attempt. */
export function renameWithRetry(from: string, to: string, confirm?: () => void): void {
  retryWhileInUse(() => {
    confirm?.();
    renameSync(from, to);
  });
}
