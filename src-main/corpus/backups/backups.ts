// Backups live with the user's own data, so that they outlast the corpus's folder.
import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { join, parse } from 'node:path';
import type Database from 'better-sqlite3';
import { say } from '../../i18n/say.ts';
import { toFailure, UserError } from '../../util/errors.ts';
import { removeLeftover, renameWithRetry } from '../../util/file-system.ts';
import { userPath } from '../../util/paths.ts';
import { isCorruptionError } from '../file/integrity.ts';
import { DRAFT_SUFFIX, snapshot, snapshotOpenDatabase } from '../file/snapshot.ts';
import { readBackupWork } from './contents.ts';
import { findSurplus } from './rotation.ts';

const BACKUP_REASONS = ['periodic', 'manual', 'migration', 'merge', 'restore', 'rescue', 'damaged'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  path: string;
  /** Where the corpus was. */
  corpus: string;
  at: string;
  /**
   * A `rescue` is of a corpus that was moved, deleted or replaced while open. A `damaged` one could not be read
   * when a restore replaced it, and is kept byte for byte.
   */
  reason: BackupReason;
  bytes: number;
}

const DRAFT_LIFE_MS = 600_000;
const SHARE_OF_DISK = 0.05;
const MAX_TOTAL_BYTES = 10e9;
const SPARE_BYTES = 100e6;

/** Holds the corpus's path, beside its backups. */
const PATH_FILE = 'corpus.txt';
const BACKUP_NAME = new RegExp(`^(.{13})(\\d\\d)(\\d\\d\\.\\d{3}Z) (${BACKUP_REASONS.join('|')})\\.magiah$`);

function toBackupFolder(corpus: string): string {
  const name = parse(corpus).name.slice(0, 40);
  return userPath('data', 'backups', `${name}-${hash('sha256', corpus).slice(0, 8)}`);
}

function readBackupFolder(folder: string): Backup[] {
  if (!fs.existsSync(join(folder, PATH_FILE))) return [];
  const corpus = fs.readFileSync(join(folder, PATH_FILE), 'utf8');
  return fs.readdirSync(folder).flatMap((name) => {
    const [, hour, minute, second, reason] = BACKUP_NAME.exec(name) ?? [];
    const path = join(folder, name);
    const bytes = fs.statSync(path, { throwIfNoEntry: false })?.size;
    if (!reason || bytes === undefined) return [];
    return [{ path, corpus, at: [hour, minute, second].join(':'), reason: reason as BackupReason, bytes }];
  });
}

/** Newest first: those of the corpus that is, or was, at a real path; or those of every corpus. */
export function listBackups(corpus?: string): Backup[] {
  const root = userPath('data', 'backups');
  const listFolders = (): string[] =>
    fs.existsSync(root) ? fs.readdirSync(root).map((name) => join(root, name)) : [];
  return (corpus === undefined ? listFolders() : [toBackupFolder(corpus)])
    .flatMap(readBackupFolder)
    .sort((a, b) => b.at.localeCompare(a.at));
}

/** `spared` is a backup that must outlive the rotation, since it is about to be restored. */
export function backUp(corpus: string, reason: BackupReason, spared?: string): Backup {
  const { bavail, bsize } = fs.statfsSync(prepareFolder(corpus));
  if (bavail * bsize < fs.statSync(corpus).size + SPARE_BYTES) throw noRoomError(corpus);
  const copy = reason === 'damaged' ? copyBytes : snapshot;
  return addBackup(corpus, reason, (path) => copy(corpus, path), spared);
}

/** For a corpus that is no longer at its path. It skips the check for free space, since this may be the only copy. */
export function backUpOpenDatabase(corpus: string, database: Database.Database): Backup {
  prepareFolder(corpus);
  return addBackup(corpus, 'rescue', (path) => snapshotOpenDatabase(database, path));
}

/** Keeps a write-ahead log that was written for a file which is no longer at the path. No rotation touches it. */
export function archiveStaleWal(corpus: string, wal: string): void {
  const name = `${toFileName(new Date().toISOString())} stale.wal`;
  withBackupErrors(corpus, () => fs.copyFileSync(wal, join(prepareFolder(corpus), name)));
}

const toFileName = (at: string): string => at.replaceAll(':', '');

function noRoomError(corpus: string): UserError {
  return new UserError(
    say`There is no room for a backup in ${toBackupFolder(corpus)}. Free some space on that disk.`,
  );
}

/** Rewords a system error to say that the backup failed, lest the user think that the corpus did. */
function withBackupErrors<Result>(corpus: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (['ENOSPC', 'SQLITE_FULL'].includes(code)) throw noRoomError(corpus);
    const { kind, message } = toFailure(error);
    throw kind === 'user' && !isCorruptionError(error)
      ? new UserError(say`The corpus could not be backed up. ${message}`)
      : error;
  }
}

function prepareFolder(corpus: string): string {
  const folder = toBackupFolder(corpus);
  withBackupErrors(corpus, () => {
    fs.mkdirSync(folder, { recursive: true });
    fs.accessSync(folder, fs.constants.W_OK);
    if (!fs.existsSync(join(folder, PATH_FILE)) || fs.statSync(join(folder, PATH_FILE)).size === 0)
      fs.writeFileSync(join(folder, PATH_FILE), corpus, { flush: true });
    clearDrafts(folder);
  });
  return folder;
}

function addBackup(
  corpus: string,
  reason: BackupReason,
  write: (path: string) => void,
  spared?: string,
): Backup {
  const folder = toBackupFolder(corpus);
  const [latest] = listBackups(corpus);
  const at = new Date(Math.max(Date.now(), latest ? Date.parse(latest.at) + 1 : 0)).toISOString();
  const path = join(folder, `${toFileName(at)} ${reason}.magiah`);
  withBackupErrors(corpus, () => write(path));

  const { blocks, bsize } = fs.statfsSync(folder);
  const budget = Math.min(MAX_TOTAL_BYTES, blocks * bsize * SHARE_OF_DISK);
  for (const old of findSurplus(listBackups(), budget, (backup) => readBackupWork(backup.path)))
    if (old.path !== spared) removeLeftover(old.path);
  return { path, corpus, at, reason, bytes: fs.statSync(path).size };
}

function copyBytes(corpus: string, path: string): void {
  if (fs.existsSync(`${corpus}-wal`)) fs.copyFileSync(`${corpus}-wal`, `${path}-wal`);
  fs.copyFileSync(corpus, path + DRAFT_SUFFIX);
  renameWithRetry(path + DRAFT_SUFFIX, path);
}

/** Deletes the drafts of killed backups. A recent draft stays, since another process may still be writing it. */
function clearDrafts(folder: string): void {
  for (const path of fs.globSync(`*${DRAFT_SUFFIX}*`, { cwd: folder }).map((name) => join(folder, name))) {
    const written = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > DRAFT_LIFE_MS) removeLeftover(path);
  }
}
