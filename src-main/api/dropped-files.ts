// A browser gives a dropped file's content but not its path, so the server keeps a copy until it has been used.
import { globSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { tryJobLock } from '../corpus/file/job-lock.ts';
import { LIMITS, MEGABYTE } from '../formats/limits.ts';
import { removeLeftover, removeTree } from '../util/file-system.ts';
import { userPath } from '../util/paths.ts';

export const MAX_REQUEST_BYTES = LIMITS.requestMegabytes * MEGABYTE;

/** This process's folder. Its lock tells other servers that it is in use, and a crash releases it. */
let ownFolder: { path: string; unlock: (() => void) | null } | undefined;
const received = new Set<string>();

const tryLock = (folder: string) => tryJobLock(join(folder, 'server'), 0);

function claimFolder(): string {
  if (!ownFolder) {
    mkdirSync(userPath('cache', 'dropped'), { recursive: true, mode: 0o700 });
    const folder = mkdtempSync(userPath('cache', 'dropped', 'server-'));
    ownFolder = { path: folder, unlock: tryLock(folder) };
  }
  // The user may have emptied the cache meanwhile.
  mkdirSync(ownFolder.path, { recursive: true });
  return ownFolder.path;
}

/** Returns the copy's path. It keeps its name, which may be a tagger's. */
export function receiveFile(name: string, base64: string): string {
  const path = join(mkdtempSync(join(claimFolder(), 'drop-')), basename(name));
  writeFileSync(path, base64, 'base64');
  received.add(path);
  return path;
}

/** Passes over any path that `receiveFile` did not return. */
export function discardFiles(paths: readonly string[]): void {
  for (const path of paths) if (received.delete(path)) removeLeftover(dirname(path));
}

/** Deletes this process's copies, and those of every server that is no longer running. */
export function clearDroppedFiles(): void {
  ownFolder?.unlock?.();
  ownFolder = undefined;
  received.clear();
  for (const name of globSync('*', { cwd: userPath('cache', 'dropped') })) {
    const folder = userPath('cache', 'dropped', name);
    try {
      const unlock = tryLock(folder);
      unlock?.();
      if (unlock) removeTree(folder);
    } catch {
      // Another server is clearing it too, or a scanner has it open. The next start tries again.
    }
  }
}
