// A crash leaves a write-ahead log at the corpus's path. SQLite applies it to whichever file is there next, and opens
// a file that was moved without it as if it were whole.
import * as fs from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { removeFile, renameWithRetry } from '../../util/file-system.ts';
import { sleep } from '../../util/sleep.ts';
import { archiveStaleWal } from '../backups/backups.ts';
import { findCommitTokens } from './commit-token.ts';
import { findEarlierPaths } from './journal.ts';
import { DRAFT_SUFFIX } from './snapshot.ts';
import { readWalFrames } from './wal-frames.ts';

/** A live writer may checkpoint between the reading of the log and of the file, so a mismatch must last. */
const RECHECK_MS = 50;

/** `unknown` is for a log with no commit token, as in formats before 4. */
type Match = 'fits' | 'unknown' | { inFile: string | null; inLog: string };

/** Whether the write-ahead log beside a corpus was written for another file. Ask before SQLite opens the path. */
export function hasStaleWal(realPath: string): boolean {
  const wal = `${realPath}-wal`;
  if (!fs.existsSync(wal) || isOpenInThisProcess(realPath)) return false;
  const match = matchWal(realPath, wal);
  if (typeof match === 'string') return false;
  sleep(RECHECK_MS);
  return isDeepStrictEqual(match, matchWal(realPath, wal));
}

/** Moves a stale WAL to the backups. The acts in it can be recovered from the journal. */
export function setAsideStaleWal(realPath: string): void {
  if (!hasStaleWal(realPath)) return;
  archiveStaleWal(realPath, `${realPath}-wal`);
  removeWal(realPath);
}

/** Brings over the WAL that a moved file left at an earlier path. Without it, a half-done checkpoint is corruption. */
export function recoverOwnWal(realPath: string): void {
  const wal = `${realPath}-wal`;
  if (fs.existsSync(wal) || !fs.existsSync(realPath)) return;
  const origin = findEarlierPaths(realPath).find(
    (path) =>
      fs.existsSync(`${path}-wal`) &&
      !isOpenInThisProcess(realPath) &&
      matchWal(realPath, `${path}-wal`) === 'fits' &&
      hasStaleWal(path),
  );
  if (origin === undefined) return;
  fs.writeFileSync(wal + DRAFT_SUFFIX, fs.readFileSync(`${origin}-wal`), { flush: true });
  renameWithRetry(wal + DRAFT_SUFFIX, wal);
  removeWal(origin);
}

function removeWal(path: string): void {
  for (const suffix of ['-wal', '-shm']) removeFile(path + suffix);
}

/** The file fits if its token is the one that the log starts from, or one that a checkpoint has copied from the log. */
function matchWal(path: string, wal: string): Match {
  let match = 'unknown' as Exclude<Match, 'fits'>;
  for (const { page, pageNumber } of readWalFrames(wal)) {
    const tokens = findCommitTokens(page);
    if (!tokens) continue;
    if (match === 'unknown')
      match = { inFile: readToken(path, pageNumber, page.length), inLog: tokens.current };
    if (match.inFile === tokens.previous || match.inFile === tokens.current) return 'fits';
  }
  return match;
}

function readToken(path: string, pageNumber: number, pageSize: number): string | null {
  if (!fs.existsSync(path)) return null;
  const [file, page] = [fs.openSync(path, 'r'), Buffer.alloc(pageSize)];
  try {
    fs.readSync(file, page, 0, pageSize, (pageNumber - 1) * pageSize);
    return findCommitTokens(page)?.current ?? null;
  } finally {
    fs.closeSync(file);
  }
}

/** On Unix, closing any descriptor of a file drops every lock that the process holds on it, SQLite's included. */
function isOpenInThisProcess(path: string): boolean {
  const file = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  if (!file || process.platform === 'win32' || !fs.existsSync('/dev/fd')) return false;
  return fs.readdirSync('/dev/fd').some((descriptor) => {
    try {
      const { dev, ino } = fs.fstatSync(Number(descriptor), { bigint: true });
      return dev === file.dev && ino === file.ino;
    } catch {
      // It was closed since the listing, as the listing's own is.
      return false;
    }
  });
}
