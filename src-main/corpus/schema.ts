import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { UserError } from '../errors.ts';
import { bundledPath } from '../paths.ts';
import { say } from '../wording/say.ts';
import { Connection } from './connection.ts';

/** "MGIH", in the file's header. */
const APPLICATION_ID = 0x4d474948;

export function readMigrations(folder: string = bundledPath('db', 'migrations')): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}

/** What is published, and to the job that is staging an intake, that intake too. Queries read these. */
const VIEWS = `
  CREATE TEMP TABLE staging (intake_id INTEGER);
  CREATE TEMP VIEW horizon AS
    SELECT coalesce((SELECT intake_id FROM staging), (SELECT id FROM intake WHERE published ORDER BY id DESC LIMIT 1), 0);
  CREATE TEMP VIEW homographs AS SELECT * FROM homograph WHERE intake_id <= (SELECT * FROM horizon);
  CREATE TEMP VIEW analyses AS SELECT * FROM analysis WHERE intake_id <= (SELECT * FROM horizon);
  CREATE TEMP VIEW occurrences AS SELECT * FROM occurrence WHERE intake_id <= (SELECT * FROM horizon);
  CREATE TEMP VIEW sources AS SELECT * FROM source WHERE intake_id <= (SELECT * FROM horizon);
  CREATE TEMP VIEW entries AS SELECT * FROM log WHERE intake_id <= (SELECT * FROM horizon);
  CREATE TEMP VIEW votes AS
    SELECT * FROM vote WHERE answer IS NOT NULL AND intake_id = (
      SELECT max(intake_id) FROM vote AS cast_vote
      WHERE (cast_vote.occurrence_id, cast_vote.source_id) = (vote.occurrence_id, vote.source_id)
        AND cast_vote.intake_id <= (SELECT * FROM horizon));`;

/** Opens a corpus and brings it to the newest format. Any other file is refused before anything is written. */
export function connect(path: string, create: boolean, migrations: string[] = readMigrations()): Connection {
  if (!existsSync(create ? dirname(path) : path)) {
    throw new UserError(
      create ? say`There is no folder ${dirname(path)}.` : say`There is no corpus at ${path}.`,
    );
  }
  const found = statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new UserError(say`${path} is a folder, not a Magiah corpus.`);

  const connection = new Connection(path, { fileMustExist: !create });
  try {
    const version = versionOf(connection, create, migrations.length);
    connection.database.exec(
      'PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY',
    );
    if (version < migrations.length) migrate(connection, create, migrations);
    connection.database.pragma('journal_mode = WAL');
    // An import rewrites the same index pages in every chunk, and a longer log lets one checkpoint serve many.
    connection.database.pragma('wal_autocheckpoint = 8000');
    connection.database.exec(VIEWS);
    return connection;
  } catch (error) {
    connection.database.close();
    throw error instanceof Database.SqliteError && error.code === 'SQLITE_NOTADB' ? notACorpus(path) : error;
  }
}

function notACorpus(path: string): UserError {
  return new UserError(say`${path} is not a Magiah corpus.`);
}

function versionOf(connection: Connection, create: boolean, newest: number): number {
  const path = connection.database.name;
  const [application, version = 0, tables] = connection.column<number>(
    `SELECT * FROM pragma_application_id UNION ALL SELECT * FROM pragma_user_version
     UNION ALL SELECT count(*) FROM sqlite_schema`,
  );
  const isBlank = application === 0 && version === 0 && tables === 0;
  if (application !== APPLICATION_ID && !(create && isBlank)) throw notACorpus(path);
  if (version > newest) {
    throw new UserError(
      say`${path} was saved by a newer Magiah (format ${version}; this one reads up to ${newest}). Update Magiah to open it.`,
    );
  }
  return version;
}

function migrate(connection: Connection, create: boolean, migrations: string[]): void {
  connection.write(() => {
    // Asked again under the lock, since a second opener may have got here first.
    for (const sql of migrations.slice(versionOf(connection, create, migrations.length))) {
      connection.database.exec(sql);
    }
    connection.database.pragma(`application_id = ${APPLICATION_ID}`);
    connection.database.pragma(`user_version = ${migrations.length}`);
  });
}
