import { closeSync, fsyncSync, openSync } from 'node:fs';
import { toNamespacedPath } from 'node:path';
import type Database from 'better-sqlite3';
import { removeFile, removeLeftover } from '../../util/remove.ts';
import { renamePatiently } from '../../util/rename.ts';
import { renewCommitToken } from './commit-token.ts';
import { openDatabase } from './connection.ts';

export const DRAFT = '.draft';

/**
 * Copies a database as it stood at one moment, while others go on writing it, and changes nothing in it. The
 * copy gets its name only once it is whole and on the disk.
 */
export function snapshot(path: string, copy: string, beforeNaming?: () => void): void {
  const database = openDatabase(path, { readonly: true, fileMustExist: true });
  try {
    snapshotOpen(database, copy, beforeNaming);
  } finally {
    database.close();
  }
}

export function snapshotOpen(database: Database.Database, copy: string, beforeNaming?: () => void): void {
  const draft = copy + DRAFT;
  try {
    removeFile(draft);
    database.prepare('VACUUM INTO ?').run(toNamespacedPath(draft));
    const vacuumed = openDatabase(draft, { fileMustExist: true });
    try {
      renewCommitToken(vacuumed);
    } finally {
      vacuumed.close();
    }
    const handle = openSync(draft, 'r+');
    try {
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    beforeNaming?.();
    renamePatiently(draft, copy);
  } finally {
    for (const leftover of [draft, `${draft}-journal`]) removeLeftover(leftover);
  }
}
