import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { backUp, listBackups, type Backup } from '../corpus/backups/backups.ts';
import { readBackupSummary } from '../corpus/backups/contents.ts';
import { quickCheck } from '../corpus/file/integrity.ts';
import { withScratchCopy } from '../corpus/file/scratch-copy.ts';
import { snapshot } from '../corpus/file/snapshot.ts';
import { setAsideStaleWal } from '../corpus/file/stale-wal.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';
import { makeFolder, removeFile, toCanonicalPath } from '../util/file-system.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { ListedBackup, RestoreReport } from './views.ts';

/** The backups of the corpus that is or was at a path, or of every corpus. Newest first. */
export function findBackups(path: string | undefined): Backup[] {
  return listBackups(path === undefined ? undefined : toCanonicalPath(path));
}

export function describeBackups(path: string | undefined): ListedBackup[] {
  return findBackups(path).map((backup) => ({
    ...backup,
    holds: backup.reason === 'damaged' ? null : readBackupSummary(backup.path),
  }));
}

/** Whether the corpus has changes that no backup has, and the last backup, or else the corpus, is old enough. */
export function isBackupDue(corpus: string, intervalMs: number): boolean {
  const [file, log] = [corpus, `${corpus}-wal`].map((path) => statSync(path, { throwIfNoEntry: false }));
  if (!file) return false;
  const latest = listBackups(corpus).find(({ reason }) => reason !== 'damaged');
  if (!latest) return Date.now() - file.birthtimeMs >= intervalMs;
  const changed = Math.max(file.mtimeMs, log?.size ? log.mtimeMs : 0);
  return changed > Date.parse(latest.at) && Date.now() - Date.parse(latest.at) >= intervalMs;
}

/**
 * Puts a backup in the corpus's place, whether that holds a sound corpus, a damaged one or none. Without a
 * `backup`, the newest. This process must not have the corpus open.
 */
export function restore(
  request: { path: string; backup?: string | undefined },
  report: ReportProgress,
): RestoreReport {
  const corpus = toCanonicalPath(request.path);
  const backups = listBackups(corpus);
  const chosen = request.backup ?? backups.find(({ reason }) => reason !== 'damaged')?.path;
  if (chosen === undefined) throw new UserError(say`There is no backup of ${corpus}.`);
  if (!existsSync(chosen)) throw new UserError(say`There is no corpus at ${chosen}.`);
  const restored = toCanonicalPath(chosen);
  if (restored === corpus) throw new UserError(say`A corpus cannot be restored from itself.`);
  if (backups.length === 0 && !/\.magiah$/i.test(corpus))
    throw new UserError(say`${corpus} is not a Magiah corpus.`);

  report('checking', 0, 1);
  return withScratchCopy(restored, corpus, (copy) => {
    report('copying', 0, 1);
    setAsideStaleWal(corpus);
    const replaced = statSync(corpus, { throwIfNoEntry: false })?.size
      ? backUpReplacedFile(corpus, restored)
      : null;
    makeFolder(dirname(corpus));
    // SQLite would apply the old file's log to the new one.
    snapshot(copy.path, corpus, () => {
      for (const suffix of ['-wal', '-shm']) removeFile(corpus + suffix);
    });
    return { corpus, restored, replaced };
  });
}

function backUpReplacedFile(corpus: string, spared: string): string {
  if (quickCheck(corpus) !== 'sound') return backUp(corpus, 'damaged', spared).path;
  // The check has just closed the file, so a write-ahead log that remains belongs to another connection.
  if (existsSync(`${corpus}-wal`))
    throw new UserError(say`${corpus} is open in another window or command. Close that first.`);
  return backUp(corpus, 'restore', spared).path;
}
