// SQLite goes on writing to a file that has been moved, deleted or replaced, and says nothing. It also leaves the
// write-ahead log at the old path, where it is applied to whatever file comes next.
import { existsSync, statSync, truncateSync } from 'node:fs';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { removeLeftover } from '../../util/file-system.ts';
import { backUpOpenDatabase, type Backup } from '../backups/backups.ts';
import { isSqliteError, type Connection } from './connection.ts';
import { isCorruptionError } from './integrity.ts';
import { tidyJobLock } from './job-lock.ts';

/** A file that has `left` its path can still be read through the connection. One that was `overwritten` cannot. */
export type Displacement = 'left' | 'overwritten';

/** The state at the last check (no WAL checkpoint). It only grows, so a file that is behind it has been overwritten. */
interface Checkpoint {
  pages: number;
  commits: number;
  lastAct: string | null;
  lastChangeset: string | null;
}

/** The device and inode, which stay with a renamed file and differ for a file that takes its place. */
export function readFileIdentity(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ino}`;
}

/** Detects that the file which a connection opened has been moved, deleted, replaced or overwritten. */
export class FileIdentityGuard {
  readonly #db: Connection;
  readonly #path: string;
  readonly #identities: { file: string | undefined; index: string | undefined };
  #checkpoint: Checkpoint = { pages: 0, commits: 0, lastAct: null, lastChangeset: null };
  #verifiedAt = 0n;

  constructor(db: Connection, realPath: string) {
    this.#db = db;
    this.#path = realPath;
    // The first read makes the files beside the corpus.
    db.database.pragma('user_version');
    this.#identities = { file: readFileIdentity(realPath), index: readFileIdentity(`${realPath}-shm`) };
    db.assertWritable = () => {
      if (this.#hasLeft())
        throw new UserError(say`${realPath} was moved, deleted or replaced while it was open.`);
    };
  }

  get identity(): string {
    return this.#identities.file ?? '';
  }

  detectDisplacement(): Displacement | null {
    if (this.#hasLeft()) return 'left';
    const changedAt = statSync(this.#path, { bigint: true }).ctimeNs;
    if (changedAt === this.#verifiedAt) return null;
    if (!this.#includesCheckpoint()) return 'overwritten';
    this.#verifiedAt = changedAt;
    this.saveCheckpoint();
    return null;
  }

  /** From now on, a file that lacks what has been written so far counts as overwritten. */
  saveCheckpoint(): void {
    this.#checkpoint = this.#readCheckpoint();
  }

  /** How long the write-ahead log is, and how long ago it was written. */
  measureWal(): { bytes: number; ageMs: number } {
    const { size = 0, mtimeMs = 0 } = statSync(`${this.#path}-wal`, { throwIfNoEntry: false }) ?? {};
    return { bytes: size, ageMs: Date.now() - mtimeMs };
  }

  /** Backs up what the connection sees, wherever the file is by now. */
  rescue(): Backup {
    return backUpOpenDatabase(this.#path, this.#db.database);
  }

  /** Closes the connection so that a moved file is whole, and the file now at the path gets none of its WAL. */
  abandon(displacement: Displacement): void {
    const [wal, index] = [`${this.#path}-wal`, `${this.#path}-shm`];
    const areOurs = (): boolean => [this.#identities.index, undefined].includes(readFileIdentity(index));
    if (displacement === 'left') this.#db.checkpointWal();
    // Closing would checkpoint the WAL into the file that overwrote ours.
    else if (areOurs() && existsSync(wal)) truncateSync(wal);
    const isSameFile = displacement === 'left' && readFileIdentity(this.#path) === this.#identities.file;
    this.#db.database.close();
    if (!isSameFile && areOurs()) for (const file of [wal, index]) removeLeftover(file);
    tidyJobLock(this.#path);
  }

  /** Tests the WAL's existence and not its inode, which on a memory stick changes whenever the WAL is empty. */
  #hasLeft(): boolean {
    const { file, index } = this.#identities;
    const hasLostWal = index !== undefined && !existsSync(`${this.#path}-wal`);
    return (
      hasLostWal || readFileIdentity(this.#path) !== file || readFileIdentity(`${this.#path}-shm`) !== index
    );
  }

  #readCheckpoint(): Checkpoint {
    return this.#db.first(
      `SELECT page_count AS pages, (SELECT number FROM commit_token) AS commits,
         (SELECT id FROM entries ORDER BY position DESC LIMIT 1) AS lastAct,
         (SELECT stamp FROM intake WHERE id = (SELECT max(id) FROM intake WHERE published)) AS lastChangeset
       FROM pragma_page_count`,
    ) as Checkpoint;
  }

  #includesCheckpoint(): boolean {
    const { pages, commits, lastAct, lastChangeset } = this.#checkpoint;
    try {
      // The pages in memory are the old file's.
      this.#db.database.pragma('shrink_memory');
      const has = (rows: string, id: string | null): boolean =>
        id === null || this.#db.exists(`SELECT 1 FROM ${rows} = ?`, id);
      const now = this.#readCheckpoint();
      return (
        now.pages >= pages &&
        now.commits >= commits &&
        has('log WHERE id', lastAct) &&
        has('intake WHERE stamp', lastChangeset)
      );
    } catch (error) {
      if (isCorruptionError(error) || isSqliteError(error, 'ERROR')) return false;
      throw error;
    }
  }
}
