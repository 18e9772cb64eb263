import { hash, randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { removeLeftover, renameWithRetry } from '../util/file-system.ts';

const DRAFT = '.magiah-draft';

/**
 * Atomic replacement: writes a draft beside the file and renames it, so a crash leaves the old file or the new one.
 * `fill` may throw to keep the old file, and so may `confirm`, which runs just before the rename. Follows a link,
 * and keeps permissions.
 */
export function replaceFile(
  path: string,
  fill: (append: (chunk: string | Uint8Array) => void) => void,
  confirm?: () => void,
): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const destination = old ? fs.realpathSync(path) : path;
  const folder = dirname(destination);
  // Renaming would ignore that the file is read-only.
  fs.accessSync(old ? destination : folder, fs.constants.W_OK);

  // The process id shows whether a draft's writer is still running.
  const draft = join(
    folder,
    `${toDraftPrefix(destination)}${process.pid}-${randomBytes(4).toString('hex')}${DRAFT}`,
  );
  clearAbandonedDrafts(destination);
  try {
    useAndFlush(draft, 'wx', (handle) => {
      // A memory stick or a network drive may refuse any change of permissions.
      if (old && old.mode !== fs.fstatSync(handle).mode) fs.fchmodSync(handle, old.mode);
      fill((chunk) => fs.writeFileSync(handle, chunk));
    });
    renameWithRetry(draft, destination, confirm);
  } catch (error) {
    // Report the user's path: an error names the draft, or for a failed write no file at all.
    const { syscall = '', path: named } = error as NodeJS.ErrnoException;
    if (named === draft || ['write', 'fsync', 'close'].includes(syscall))
      Object.assign(error as Error, { path });
    throw error;
  } finally {
    removeLeftover(draft);
  }
  flushFolder(folder);
}

/** A hash keeps the draft's name short. */
const toDraftPrefix = (path: string): string => `.${hash('sha256', basename(path)).slice(0, 12)}-`;

/** Removes the drafts of one file whose writers are no longer running. */
export function clearAbandonedDrafts(path: string): void {
  const [folder, prefix] = [dirname(path), toDraftPrefix(path)];
  for (const name of fs.globSync(`${prefix}*${DRAFT}`, { cwd: folder }))
    if (!isRunning(parseInt(name.slice(prefix.length)))) removeLeftover(join(folder, name));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes every draft in a gold folder's subfolders. The caller must hold the folder's lock. */
export function clearDraftsUnder(folder: string): void {
  for (const name of fs.globSync(`*/.*${DRAFT}`, { cwd: folder })) removeLeftover(join(folder, name));
}

/** Keeps renames in order across a power cut. */
function flushFolder(folder: string): void {
  // Windows cannot flush a folder, and journals renames itself.
  if (process.platform === 'win32') return;
  try {
    useAndFlush(folder, 'r', () => undefined);
  } catch (error) {
    // Some network drives cannot flush a folder.
    if (!['EINVAL', 'ENOTSUP'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

function useAndFlush(path: string, flags: string, use: (handle: number) => void): void {
  const handle = fs.openSync(path, flags);
  try {
    use(handle);
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}
