import { closeSync, fsyncSync, openSync } from 'node:fs';
import { toNamespacedPath } from 'node:path';
import type Database from 'better-sqlite3';
import { removeFile, removeLeftover, renameWithRetry } from '../../util/file-system.ts';
import { renewCommitToken } from './commit-token.ts';
import { withDatabase } from './connection.ts';

export const DRAFT_SUFFIX = '.draft';

/**
 * Copies a database as it stood at one moment, while others go on writing it, and changes nothing in it. The
 * copy gets its name only once it is whole and on the disk.
 */
export function snapshot(path: string, copy: string, beforeRename?: () => void): void {
  withDatabase(path, { readonly: true }, (database) => snapshotOpenDatabase(database, copy, beforeRename));
}

export function snapshotOpenDatabase(
  database: Database.Database,
  copy: string,
  beforeRename?: () => void,
): void {
  const draft = copy + DRAFT_SUFFIX;
  try {
    removeFile(draft);
    database.prepare('VACUUM INTO ?').run(toNamespacedPath(draft));
    withDatabase(draft, { readonly: false }, renewCommitToken);
    const handle = openSync(draft, 'r+');
    try {
      fsyncSync(handle);
    } finally {
      closeSync(handle);
    }
    beforeRename?.();
    renameWithRetry(draft, copy);
  } finally {
    for (const leftover of [draft, `${draft}-journal`]) removeLeftover(leftover);
  }
}
