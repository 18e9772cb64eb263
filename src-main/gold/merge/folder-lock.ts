// Lets one writer at a time into a gold folder, whichever corpus, process or user it belongs to.
import { chmodSync, existsSync, mkdirSync, rmdirSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tryFileLock } from '../../corpus/file/job-lock.ts';
import { removeFile } from '../../util/file-system.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { sleep } from '../../util/sleep.ts';

const POLL_MS = 50;
/** An attempt fails now and then because the last holder is removing the lock. If all fail, there can be no lock. */
const ATTEMPTS = 20;

/** The lock lies inside the folder, which is all that two users share. It exists while held, and after a kill. */
const lockPathOf = (folder: string): string => join(folder, '.magiah-lock', 'lock');
const gitignorePathOf = (path: string): string => join(dirname(path), '.gitignore');

/** Waits for the lock. `report` may throw, to cancel the wait. */
export function withFolderLock<Result>(folder: string, report: ReportProgress, work: () => Result): Result {
  let release = tryFolderLock(folder);
  while (!release) {
    pause(report);
    release = tryFolderLock(folder);
  }
  try {
    return work();
  } finally {
    release();
  }
}

/**
 * Returns the function that releases the lock, or null where another writer holds it. A folder that cannot be
 * locked, such as a read-only one, counts as free.
 */
export function tryFolderLock(folder: string): (() => void) | null {
  const path = lockPathOf(folder);
  const readInode = (): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    let release: (() => void) | null = null;
    try {
      // Whoever may write in the folder may take over a lock that a killed sync left.
      const { mode } = statSync(folder);
      createIfMissing(dirname(path), mode & 0o7777, mkdirSync);
      const createFile = (file: string, text: string): void =>
        createIfMissing(file, mode & 0o666, () => writeFileSync(file, text, { flag: 'wx' }));
      createFile(path, '');
      const inode = readInode();
      release = tryFileLock(path, 0);
      if (!release) return null;
      // A lock on a file that its last holder has removed keeps no one out.
      if (inode !== undefined && readInode() === inode) {
        createFile(gitignorePathOf(path), '*\n');
        return removeLock.bind(null, path, release);
      }
    } catch {
      // Any fault of the folder itself is reported when it is read or written.
    }
    release?.();
  }
  return () => removeLock(path, () => undefined);
}

/** For a reader, which takes no lock, since it writes nothing into the folder. */
export function waitForWriter(folder: string, report: ReportProgress): void {
  while (isFolderLocked(folder)) pause(report);
}

export function isFolderLocked(folder: string): boolean {
  try {
    const release = tryFileLock(lockPathOf(folder), 0, { fileMustExist: true });
    release?.();
    return !release;
  } catch {
    return false;
  }
}

function pause(report: ReportProgress): void {
  report('waiting', 0, 1);
  sleep(POLL_MS);
}

/** A memory stick or a network drive may refuse the change of permissions, which is ignored. */
function createIfMissing(path: string, mode: number, create: (path: string) => void): void {
  try {
    create(path);
    // Explorer marks a customized folder as read-only, and a lock file that took that mode could lock nothing.
    if (process.platform !== 'win32') chmodSync(path, mode);
  } catch (error) {
    if (!existsSync(path)) throw error;
  }
}

/** Deletes the file while it is still locked, except on Windows, which deletes no open file. */
function removeLock(path: string, release: () => void): void {
  try {
    removeFile(gitignorePathOf(path));
    if (process.platform === 'win32') release();
    unlinkSync(path);
    rmdirSync(dirname(path));
  } catch {
    // The next writer has taken the lock already, and will remove it.
  } finally {
    release();
  }
}
