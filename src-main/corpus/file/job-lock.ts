import { existsSync } from 'node:fs';
import { removeLeftover } from '../../util/file-system.ts';
import { isSqliteError, openDatabase } from './connection.ts';

/** Lets one job at a time change a corpus's votes or gold folders, across threads, processes and users. */
export function tryJobLock(corpusPath: string, waitMilliseconds: number): (() => void) | null {
  return tryFileLock(`${corpusPath}-lock`, waitMilliseconds);
}

/**
 * The lock is a transaction on an empty database, which the system releases however its holder dies. Returns the
 * function that releases it, or null where another holds it.
 */
export function tryFileLock(
  path: string,
  waitMilliseconds: number,
  { fileMustExist = false } = {},
): (() => void) | null {
  const lock = openDatabase(path, { timeout: waitMilliseconds, fileMustExist });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if (isSqliteError(error, 'BUSY')) return null;
    throw error;
  }
}

/** For after closing. The write-ahead log goes with the last connection, and then no job can be running. */
export function tidyJobLock(corpusPath: string): void {
  if (!existsSync(`${corpusPath}-wal`)) removeLeftover(`${corpusPath}-lock`);
}
