import { sleep } from './sleep.ts';

const PATIENCE_MS = 2000;
const PAUSE_MS = 20;

const isInUse = (error: unknown): boolean =>
  ['EPERM', 'EACCES', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '');

/** On Windows a file can be neither renamed nor deleted while a virus scanner, an indexer or Dropbox has it open. */
export function retryWhileInUse(change: () => void): void {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      change();
      return;
    } catch (error) {
      if (!isInUse(error) || performance.now() > deadline) throw error;
      sleep(PAUSE_MS);
    }
  }
}

/** For tidying up, which must not fail the work that is done. */
export function skipIfInUse(remove: () => void): void {
  try {
    remove();
  } catch (error) {
    if (!isInUse(error)) throw error;
  }
}
