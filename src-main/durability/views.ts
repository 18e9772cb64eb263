import type { Backup } from '../corpus/backups/backups.ts';
import type { BackupSummary } from '../corpus/backups/contents.ts';

/** What a corpus file lacks of the acts that were made in it. */
export interface MissingActs {
  count: number;
  decisions: number;
  /** Given in tagger mode, or blind in an audit. */
  answers: number;
  /** Undos, notes, flags, edits, withdrawals and the like. */
  others: number;
  people: string[];
  /** When the first and the last were made. */
  from: string;
  to: string;
}

export interface JournalStatus {
  missing: MissingActs | null;
  /** Also missing, but the user chose to go on without them. */
  leftOut: MissingActs | null;
  /** Why the latest acts could not be journalled. */
  failure: string | null;
}

export interface RecoveryReport {
  /** Null where nothing was missing. */
  recovered: MissingActs | null;
  /** Acts of audits whose sentences the corpus lacks. They are left out. */
  unmatched: number;
  backup: string | null;
}

export interface Problem {
  /** Only a `derived` problem can be mended. For the others, restore a backup. */
  kind: 'file' | 'reference' | 'derived';
  message: string;
}

export interface CheckReport {
  path: string;
  /** What is wrong now. */
  problems: Problem[];
  mended: Problem[];
}

export interface ListedBackup extends Backup {
  /** Null for a damaged backup. */
  holds: BackupSummary | null;
}

export interface Backups {
  /** Newest first. */
  backups: ListedBackup[];
  /** Why the open corpus's last periodic backup could not be made. */
  failure: string | null;
}

export interface RestoreReport {
  corpus: string;
  restored: string;
  /** A backup of what was replaced; null where there was no file, or an empty one. */
  replaced: string | null;
}
