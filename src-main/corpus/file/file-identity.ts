// SQLite goes on writing to a file that has been moved, deleted or replaced, and says nothing. It also leaves the
// write-ahead log at the old path, where it is applied to whatever file comes next.
import { existsSync, statSync, truncateSync } from 'node:fs';
import Database from 'better-sqlite3';
import { UserError } from '../../util/errors.ts';
import { removeLeftover } from '../../util/file-system.ts';
import { say } from '../../i18n/say.ts';
import { backUpOpenDatabase, type Backup } from '../backups/backups.ts';
import type { Connection } from './connection.ts';
import { isCorruptionError } from './integrity.ts';
import { tidyJobLock } from './job-lock.ts';

/** A file that has `left` its path can still be read through the connection. One that was `overwritten` cannot. */
export type Displacement = 'left' | 'overwritten';

/** What a corpus can only gain, so that a file which lacks it is another. */
interface Checkpoint {
  pages: number;
  commits: number;
  lastAct: string | null;
  lastIntake: string | null;
}

/** It stays with a file that is renamed, and differs for one that takes its place. */
export function readFileIdentity(path: string): string | undefined {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  return found && `${found.dev} ${found.ino}`;
}

/** Ties a connection to the file that it opened. */
export class FileIdentityGuard {
  readonly #db: Connection;
  readonly #path: string;
  readonly #identities: { file: string | undefined; index: string | undefined };
  #witness: Checkpoint = { pages: 0, commits: 0, lastAct: null, lastIntake: null };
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
    if (!this.#bearsWitness()) return 'overwritten';
    this.#verifiedAt = changedAt;
    this.saveCheckpoint();
    return null;
  }

  /** From now on, a file without what has been written so far is another. */
  saveCheckpoint(): void {
    this.#witness = this.#witnessNow();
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

  /** Closes so that a file which has left is whole, and the one at the path gets none of this one's log. */
  abandon(displacement: Displacement): void {
    const [log, index] = [`${this.#path}-wal`, `${this.#path}-shm`];
    const areOurs = (): boolean => [this.#identities.index, undefined].includes(readFileIdentity(index));
    if (displacement === 'left') this.#db.checkpointWal();
    // Closing would fold it.
    else if (areOurs() && existsSync(log)) truncateSync(log);
    const isSameFile = displacement === 'left' && readFileIdentity(this.#path) === this.#identities.file;
    this.#db.database.close();
    if (!isSameFile && areOurs()) for (const file of [log, index]) removeLeftover(file);
    tidyJobLock(this.#path);
  }

  /** On a memory stick the log has no lasting identity, since it is often empty. */
  #hasLeft(): boolean {
    const { file, index } = this.#identities;
    const hasLostLog = index !== undefined && !existsSync(`${this.#path}-wal`);
    return (
      hasLostLog || readFileIdentity(this.#path) !== file || readFileIdentity(`${this.#path}-shm`) !== index
    );
  }

  #witnessNow(): Checkpoint {
    return this.#db.all<Checkpoint>(
      `SELECT page_count AS pages, (SELECT number FROM commit_token) AS commits,
         (SELECT id FROM entries ORDER BY position DESC LIMIT 1) AS lastAct,
         (SELECT stamp FROM intake WHERE id = (SELECT max(id) FROM intake WHERE published)) AS lastIntake
       FROM pragma_page_count`,
    )[0] as Checkpoint;
  }

  #bearsWitness(): boolean {
    const { pages, commits, lastAct, lastIntake } = this.#witness;
    try {
      // The pages in memory are the old file's.
      this.#db.database.pragma('shrink_memory');
      const has = (rows: string, id: string | null): boolean =>
        id === null || this.#db.column(`SELECT 1 FROM ${rows} = ?`, id).length > 0;
      const now = this.#witnessNow();
      return (
        now.pages >= pages &&
        now.commits >= commits &&
        has('log WHERE id', lastAct) &&
        has('intake WHERE stamp', lastIntake)
      );
    } catch (error) {
      if (
        isCorruptionError(error) ||
        (error instanceof Database.SqliteError && error.code === 'SQLITE_ERROR')
      )
        return false;
      throw error;
    }
  }
}
