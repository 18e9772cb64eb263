// File operations that also work on Windows. There Node 24's `rmSync` skips a path with Hebrew letters in it, or
// crashes.
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  unlinkSync,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { sleep } from './sleep.ts';

const RETRY_TIMEOUT_MS = 2000;
const RETRY_DELAY_MS = 20;

const IN_USE = ['EPERM', 'EACCES', 'EBUSY'];
const MISSING = ['ENOENT', 'ENOTDIR'];

const hasCode = (error: unknown, codes: string[]): boolean =>
  codes.includes((error as NodeJS.ErrnoException).code ?? '');

function ignoreErrors(codes: string[], work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!hasCode(error, codes)) throw error;
  }
}

/** On Windows a file can be neither renamed nor deleted while a virus scanner, an indexer or Dropbox has it open. */
export function retryWhileInUse(change: () => void): void {
  const deadline = performance.now() + RETRY_TIMEOUT_MS;
  for (;;) {
    try {
      change();
      return;
    } catch (error) {
      if (!hasCode(error, IN_USE) || performance.now() > deadline) throw error;
      sleep(RETRY_DELAY_MS);
    }
  }
}

/** For cleaning up, which must not fail work that is already done. */
export function skipIfInUse(remove: () => void): void {
  ignoreErrors(IN_USE, remove);
}

/** An editor may be saving the file meanwhile, so `assertUnchanged`, which may throw, runs before each attempt. */
export function renameWithRetry(from: string, to: string, assertUnchanged?: () => void): void {
  retryWhileInUse(() => {
    assertUnchanged?.();
    renameSync(from, to);
  });
}

/** Deletes a file or a link, if it is there. */
export function removeFile(path: string): void {
  ignoreErrors(MISSING, () => unlinkSync(path));
}

/** Deletes a folder with all that it holds, or a file, if it is there. Links are deleted and never followed. */
export function removeTree(path: string): void {
  ignoreErrors(MISSING, () => {
    if (lstatSync(path).isDirectory()) {
      for (const name of readdirSync(path)) removeTree(join(path, name));
      rmdirSync(path);
    } else {
      unlinkSync(path);
    }
  });
}

/** For a draft, a lock or an old backup. A file that another program has open is left for a later cleanup. */
export function removeLeftover(path: string): void {
  skipIfInUse(() => removeTree(path));
}

/**
 * Makes a folder that the user named, with its parents, and returns the first that it made. It may be a memory
 * stick's root, for which Windows refuses even a recursive `mkdirSync`.
 */
export function makeFolder(path: string): string | undefined {
  return dirname(path) === path ? undefined : mkdirSync(path, { recursive: true });
}

/** The one spelling of a path, with links followed and in the disk's own case. It need not exist yet. */
export function toCanonicalPath(given: string): string {
  const path = resolve(given);
  if (!existsSync(path))
    return dirname(path) === path ? path : join(toCanonicalPath(dirname(path)), basename(path));
  try {
    return realpathSync.native(path);
  } catch {
    // Windows cannot name the volume of some RAM disks and virtual drives.
    return realpathSync(path);
  }
}

/** Whether one canonical path is the other, or lies inside it. The root of a drive ends in a separator already. */
export function isWithin(inner: string, outer: string): boolean {
  return join(inner, sep).startsWith(join(outer, sep));
}
