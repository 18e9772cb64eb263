import { hash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import Database from 'better-sqlite3';
import { userPath } from '../paths.ts';
import { isBusy } from './connection.ts';

/**
 * Lets one job at a time change a corpus's votes or gold folders, across threads and processes. The lock is
 * a transaction on an empty database, which the system releases however its holder dies. Returns the
 * function that releases it, or null where another job holds it.
 */
export function tryJobLock(corpusPath: string, waitMilliseconds: number): (() => void) | null {
  mkdirSync(userPath('cache', 'locks'), { recursive: true });
  const lock = new Database(userPath('cache', 'locks', hash('sha256', corpusPath)), {
    timeout: waitMilliseconds,
  });
  try {
    lock.exec('BEGIN IMMEDIATE');
    return () => lock.close();
  } catch (error) {
    lock.close();
    if (isBusy(error)) return null;
    throw error;
  }
}
