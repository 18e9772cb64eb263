import { hash, randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { removeLeftover, renameWithRetry } from '../util/file-system.ts';

const DRAFT = '.magiah-draft';

/**
 * Writes beside the file and then takes its place, so that a crash or a cancel leaves the old file or the
 * new one, whole. `fill` may throw to keep the old one, and so may `confirm`, which is asked at the last moment.
 * A link is followed, and permissions are kept.
 */
export function replaceFile(
  path: string,
  fill: (append: (chunk: string | Uint8Array) => void) => void,
  confirm?: () => void,
): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const destination = old ? fs.realpathSync(path) : path;
  // Renaming would ignore that the file is read-only.
  fs.accessSync(old ? destination : dirname(path), fs.constants.W_OK);

  // Short beside any name. It tells which file it is for, and which process is writing it.
  const prefix = `.${hash('sha256', basename(destination)).slice(0, 12)}-`;
  const draft = join(
    dirname(destination),
    `${prefix}${process.pid}-${randomBytes(4).toString('hex')}${DRAFT}`,
  );
  clearAbandonedDrafts(dirname(destination), prefix);
  try {
    withHandle(draft, 'wx', (handle) => {
      // A memory stick or a network drive may refuse any change of permissions.
      if (old && old.mode !== fs.fstatSync(handle).mode) fs.fchmodSync(handle, old.mode);
      fill((chunk) => fs.writeFileSync(handle, chunk));
    });
    renameWithRetry(draft, destination, confirm);
  } catch (error) {
    // The user knows the file by its own name, and a failed write names none.
    const { syscall = '', path: named } = error as NodeJS.ErrnoException;
    if (named === draft || ['write', 'fsync', 'close'].includes(syscall))
      Object.assign(error as Error, { path });
    throw error;
  } finally {
    removeLeftover(draft);
  }
  flushFolder(dirname(destination));
}

/** Removes what killed attempts at one file left. Another writer's draft stays. */
function clearAbandonedDrafts(folder: string, prefix: string): void {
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
    withHandle(folder, 'r', () => undefined);
  } catch (error) {
    // Nor can some network drives.
    if (!['EINVAL', 'ENOTSUP'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}

function withHandle(path: string, flags: string, use: (handle: number) => void): void {
  const handle = fs.openSync(path, flags);
  try {
    use(handle);
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}
