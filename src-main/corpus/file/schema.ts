import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { toCanonicalPath } from '../../util/file-system.ts';
import { bundledPath } from '../../util/paths.ts';
import { backUp, listBackups } from '../backups/backups.ts';
import { advanceCommitToken } from './commit-token.ts';
import { Connection, isSqliteError } from './connection.ts';
import { defineMigrationFunctions } from './migration-functions.ts';
import { recoverOwnWal, setAsideStaleWal } from './stale-wal.ts';

/** "MGIH", in the file's header. */
const APPLICATION_ID = 0x4d474948;
/** On Unix SQLite takes 512, and the files beside a corpus have longer names than it. */
const LONGEST_PATH_BYTES = 498;

export function readMigrations(folder: string = bundledPath('db', 'migrations')): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}

const isCounted = (vote: string): string => `NOT ${vote}.echo AND ${vote}.intake_id <= (SELECT * FROM horizon)
  AND ${vote}.intake_id NOT IN (SELECT id FROM intake WHERE withdrawn)`;

/** Where one sheet has two names of one tagger, the name that remains comes first. */
const selectRank = (vote: string, source: string): string => `(${vote}.revision,
  (SELECT stamp FROM intake WHERE id = ${vote}.intake_id), ${source}.id = ${source}.counts_as, ${source}.name)`;

/**
 * Queries read these views, which show only published changesets (the table `intake`), and to a job also the one
 * that it is staging. `horizon` is the id of the last changeset that is visible.
 */
const VIEWS = `
  CREATE TEMP TABLE staging (intake_id INTEGER);
  CREATE TEMP VIEW horizon AS
    SELECT coalesce((SELECT intake_id FROM staging), (SELECT id FROM intake WHERE published ORDER BY id DESC LIMIT 1), 0);
  CREATE TEMP VIEW homographs AS SELECT * FROM homograph WHERE intake_id <= (SELECT * FROM horizon) AND NOT withdrawn;
  CREATE TEMP VIEW analyses AS SELECT * FROM analysis WHERE intake_id <= (SELECT * FROM horizon);
  CREATE TEMP VIEW occurrences AS SELECT * FROM occurrence WHERE intake_id <= (SELECT * FROM horizon) AND NOT withdrawn;
  CREATE TEMP VIEW sources AS SELECT * FROM source WHERE intake_id <= (SELECT * FROM horizon);
  CREATE TEMP VIEW entries AS SELECT * FROM log WHERE intake_id <= (SELECT * FROM horizon);
  CREATE TEMP VIEW votes AS
    SELECT v.occurrence_id, voter.counts_as AS source_id, v.intake_id, v.answer, v.probabilities, v.revision,
      v.source_id AS signer_id
    FROM vote v CROSS JOIN source voter ON voter.id = v.source_id
    WHERE v.answer IS NOT NULL AND ${isCounted('v')} AND NOT EXISTS (
      SELECT 1 FROM source alias CROSS JOIN vote rival ON (rival.occurrence_id, rival.source_id) = (v.occurrence_id, alias.id)
      WHERE alias.counts_as = voter.counts_as AND CASE
        WHEN rival.intake_id = v.intake_id AND alias.id = voter.id THEN 0
        ELSE ${isCounted('rival')} AND ${selectRank('rival', 'alias')} > ${selectRank('v', 'voter')} END);`;

export interface OpenOptions {
  create?: boolean;
  /** A copy that will be thrown away, and so needs no backup before it is migrated. */
  isScratch?: boolean;
  /**
   * The path of the corpus that this copy stands in for. All writes to the copy share one transaction that is never
   * committed. That spares the commits, and keeps what a file staged before it failed, so a preview can go on.
   */
  previewOf?: string;
}

/** Opens a corpus and brings it to the newest format. Any other file is refused before anything is written. */
export function connect(
  path: string,
  { create = false, isScratch = false, previewOf }: OpenOptions,
  migrations: string[] = readMigrations(),
): Connection {
  if (create && !existsSync(dirname(path))) throw new UserError(say`There is no folder ${dirname(path)}.`);
  if (!create && !existsSync(path)) throw new UserError(say`There is no corpus at ${path}.`);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new UserError(say`${path} is a folder, not a Magiah corpus.`);
  const realPath = toCanonicalPath(path);
  refuseIfTooLong(realPath);
  // SQLite takes an empty file for a new database, but a failed copy or a full disk leaves one too.
  if (stats?.size === 0 && listBackups(realPath).length > 0) throw new UserError(say`${path} is empty.`);
  setAsideStaleWal(realPath);
  if (!isScratch) recoverOwnWal(realPath);

  const connection = new Connection(path, { fileMustExist: !create });
  try {
    const version = readVersion(connection, create, migrations.length);
    connection.database.exec(
      'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY',
    );
    if (version > 0 && version < migrations.length && !isScratch) backUp(realPath, 'migration');
    if (version < migrations.length) migrate(connection, create, migrations);
    connection.useWriteAheadLog();
    connection.beforeCommit = () => advanceCommitToken(connection);
    // An import rewrites the same index pages in every chunk, and a longer log lets one checkpoint serve many.
    connection.database.pragma('wal_autocheckpoint = 8000');
    connection.database.exec(VIEWS);
    if (previewOf !== undefined) connection.run('BEGIN');
    return connection;
  } catch (error) {
    connection.database.close();
    throw isSqliteError(error, 'NOTADB') ? notACorpusError(path) : error;
  }
}

function refuseIfTooLong(path: string): void {
  const bytes = Buffer.byteLength(path);
  if (process.platform === 'win32' || bytes <= LONGEST_PATH_BYTES) return;
  throw new UserError(
    say`The path ${path} is too long for a corpus: ${bytes} bytes, where ${LONGEST_PATH_BYTES} is the most. Use a shorter name, or a folder nearer the top.`,
  );
}

function notACorpusError(path: string): UserError {
  return new UserError(say`${path} is not a Magiah corpus.`);
}

function readVersion(connection: Connection, create: boolean, newest: number): number {
  const path = connection.path;
  const [application, version = 0, tables] = connection.column<number>(
    `SELECT * FROM pragma_application_id UNION ALL SELECT * FROM pragma_user_version
     UNION ALL SELECT count(*) FROM sqlite_schema`,
  );
  const isBlank = application === 0 && version === 0 && tables === 0;
  if (application !== APPLICATION_ID && !(create && isBlank)) throw notACorpusError(path);
  if (version > newest) {
    throw new UserError(
      say`${path} was saved by a newer Magiah (format ${version}; this one reads up to ${newest}). Update Magiah to open it.`,
    );
  }
  return version;
}

function migrate(connection: Connection, create: boolean, migrations: string[]): void {
  defineMigrationFunctions(connection.database);
  try {
    connection.write(() => {
      // The version is read again under the lock, since another process may have migrated the file meanwhile.
      const version = readVersion(connection, create, migrations.length);
      for (const sql of migrations.slice(version)) connection.database.exec(sql);
      connection.database.pragma(`application_id = ${APPLICATION_ID}`);
      connection.database.pragma(`user_version = ${migrations.length}`);
    });
    // Until the file itself has a commit token, no WAL can be matched with it.
    connection.checkpointWal();
  } catch (error) {
    if (!isSqliteError(error, 'READONLY')) throw error;
    throw new UserError(
      say`${connection.path} is read-only, and must be upgraded to this Magiah's format. Open a copy that you can write to.`,
    );
  }
}
