// Reads what a backup holds without migrating it, so each query must suit every format.
import type Database from 'better-sqlite3';
import { isSqliteError, withDatabase } from '../file/connection.ts';
import { isCorruptionError } from '../file/integrity.ts';
import { TAGGING } from '../stores/journal-index.ts';

export interface BackupSummary {
  occurrences: number;
  decisions: number;
  imports: number;
  lastAct: { who: string; at: string } | null;
}

/** A backup's acts and imports, by ids that are the same in every copy. Unlike a model's run, neither can be redone. */
export interface WorkIds {
  acts: string[];
  imports: string[];
}

/** Format 1 has no stamps, so an import goes by its time and its origin. */
const IMPORTS = `SELECT DISTINCT at || ' ' || origin FROM intake
  WHERE published AND (origin LIKE 'import %' OR origin LIKE 'sample %' OR origin LIKE 'mine %')`;

const TOTALS = `SELECT total(occurrences) AS occurrences, total(decided) AS decisions,
  (SELECT count(*) FROM (${IMPORTS})) AS imports FROM progress`;
const LAST_ACT = 'SELECT who, at FROM log ORDER BY position DESC';

const FORMAT_1_ACTS = `SELECT id FROM log WHERE intake_id NOT IN (SELECT id FROM intake WHERE NOT published)
  UNION ALL SELECT at || seed || place FROM audit JOIN audit_item ON audit_id = id WHERE blind_answer IS NOT NULL`;
/** Format 2 added source acts (the table `ruling`) and tagger mode. */
const ACTS = `${FORMAT_1_ACTS} UNION ALL SELECT stamp FROM ruling
  UNION ALL SELECT stamp FROM intake WHERE published AND origin = '${TAGGING}'`;

/** Null where the backup is damaged. */
export function readBackupSummary(path: string): BackupSummary | null {
  return readBackup(path, (database) => ({
    ...(database.prepare(TOTALS).get() as Omit<BackupSummary, 'lastAct'>),
    lastAct: database.prepare<[], BackupSummary['lastAct']>(LAST_ACT).get() ?? null,
  }));
}

export function readBackupWork(path: string): WorkIds | null {
  return readBackup(path, (database) => ({
    acts: database
      .prepare<[], string>(database.pragma('user_version', { simple: true }) === 1 ? FORMAT_1_ACTS : ACTS)
      .pluck()
      .all(),
    imports: database.prepare<[], string>(IMPORTS).pluck().all(),
  }));
}

function readBackup<Result>(path: string, read: (database: Database.Database) => Result): Result | null {
  try {
    return withDatabase(path, { readonly: true }, read);
  } catch (error) {
    // An emptied file has no tables, and another process may have rotated this one away.
    if (isCorruptionError(error) || isSqliteError(error, 'ERROR', 'CANTOPEN')) return null;
    throw error;
  }
}
