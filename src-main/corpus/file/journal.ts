// The journal is an append-only second copy of every act in the corpora that this user opens. It lies in the user's
// data folder, so it survives the loss of a corpus file.
import { existsSync, mkdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { userPath } from '../../util/paths.ts';
import type { JournalRef } from '../stores/journal-index.ts';
import { Connection } from './connection.ts';
import { readFileIdentity } from './file-identity.ts';

const FORMAT = 1;
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS file (
    id INTEGER PRIMARY KEY, path TEXT NOT NULL, lineage TEXT NOT NULL, identity TEXT NOT NULL, UNIQUE (path, lineage)
  ) STRICT;
  CREATE TABLE IF NOT EXISTS act (
    serial INTEGER PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, revision INTEGER NOT NULL, body TEXT NOT NULL,
    UNIQUE (name, kind, revision)
  ) STRICT;
  -- The file has held the act, or lacked it and the user chose to leave it out.
  CREATE TABLE IF NOT EXISTS file_act (
    file_id INTEGER NOT NULL, serial INTEGER NOT NULL, left_out INTEGER NOT NULL, PRIMARY KEY (file_id, serial)
  ) STRICT, WITHOUT ROWID;
  PRAGMA user_version = ${FORMAT};`;

/** A corpus at one path. `lineage` is the same for its copies, and `identity` tells its file from any other. */
export interface JournalledFile {
  path: string;
  lineage: string;
  identity: string;
}

export type ActVersion = Pick<JournalRef, 'kind' | 'name' | 'revision'>;

export interface JournalledAct extends ActVersion {
  /** The act's position in the journal. */
  serial: number;
  isLeftOut: boolean;
}

const FILE_ID = '(SELECT id FROM file WHERE path = @path AND lineage = @lineage)';

/** The paths that the file may have had. A move keeps its identity on one disk, and usually its name between disks. */
export function findEarlierPaths(path: string): string[] {
  const store = new JournalStore();
  try {
    const identity = readFileIdentity(path);
    const isSameFile = (file: JournalledFile): boolean =>
      file.identity === identity || basename(file.path) === basename(path);
    return store.listFiles().flatMap((file) => (file.path !== path && isSameFile(file) ? [file.path] : []));
  } catch {
    // A failure of the journal stops no work, and is reported when acts are appended.
    return [];
  } finally {
    store.close();
  }
}

/** Creates its file only when there is an act to append. */
export class JournalStore {
  readonly path = userPath('data', 'journal.sqlite');
  #opened: Connection | undefined;

  /** The files that were at this path, or are copies of this corpus. */
  findRelatives({ path, lineage }: JournalledFile): JournalledFile[] {
    const sql = 'SELECT path, lineage, identity FROM file WHERE path = ? OR lineage = ?';
    return this.#exists() ? this.#db.all(sql, path, lineage) : [];
  }

  listFiles(): JournalledFile[] {
    return this.#exists() ? this.#db.all('SELECT path, lineage, identity FROM file') : [];
  }

  listActs(file: JournalledFile): JournalledAct[] {
    return this.#db
      .tuples<[number, JournalRef['kind'], string, number, number]>(
        `SELECT serial, kind, name, revision, left_out FROM file_act JOIN act USING (serial) WHERE file_id = ${FILE_ID}`,
        file,
      )
      .map(([serial, kind, name, revision, leftOut]) => ({
        serial,
        kind,
        name,
        revision,
        isLeftOut: leftOut > 0,
      }));
  }

  /** Loads the act's latest revision, unless one is given. */
  loadBody({ kind, name, revision }: Omit<ActVersion, 'revision'> & { revision?: number }): unknown {
    const [body = 'null'] = this.#db.column<string>(
      `SELECT body FROM act WHERE name = ? AND kind = ? AND revision = coalesce(?, revision) ORDER BY revision DESC LIMIT 1`,
      [name, kind, revision ?? null],
    );
    return JSON.parse(body);
  }

  /** The acts are flushed to the disk before this returns. */
  add(file: JournalledFile, acts: Iterable<ActVersion & { body: unknown }>): void {
    this.#db.write(() => {
      this.#saveFile(file);
      for (const { kind, name, revision, body } of acts) {
        const act = { kind, name, revision, body: JSON.stringify(body) };
        this.#db.run(
          'INSERT INTO act VALUES (NULL, @kind, @name, @revision, @body) ON CONFLICT DO NOTHING',
          act,
        );
        this.#db.run(
          `REPLACE INTO file_act SELECT ${FILE_ID}, serial, 0 FROM act WHERE (name, kind, revision) = (@name, @kind, @revision)`,
          { ...file, ...act },
        );
      }
    });
  }

  leaveOut(file: JournalledFile, acts: readonly JournalledAct[]): void {
    this.#db.write(() => {
      this.#saveFile(file);
      for (const { serial } of acts)
        this.#db.run(`REPLACE INTO file_act VALUES (${FILE_ID}, @serial, 1)`, { ...file, serial });
    });
  }

  close(): void {
    this.#opened?.database.close();
    this.#opened = undefined;
  }

  #exists(): boolean {
    return this.#opened !== undefined || existsSync(this.path);
  }

  #saveFile(file: JournalledFile): void {
    this.#db.run(
      `INSERT INTO file VALUES (NULL, @path, @lineage, @identity)
       ON CONFLICT DO UPDATE SET identity = @identity WHERE identity != @identity`,
      file,
    );
  }

  get #db(): Connection {
    if (this.#opened) return this.#opened;
    mkdirSync(dirname(this.path), { recursive: true });
    const db = new Connection(this.path, { fileMustExist: false });
    try {
      const format = db.database.pragma('user_version', { simple: true }) as number;
      if (format > FORMAT) throw new UserError(say`It was written by a newer Magiah.`);
      db.useWriteAheadLog();
      db.database.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON');
      if (format === 0) db.write(() => db.database.exec(SCHEMA));
      return (this.#opened = db);
    } catch (error) {
      db.database.close();
      throw error;
    }
  }
}
