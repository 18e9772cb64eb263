import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { Digit } from '../../concepts/index.ts';
import type { Connection } from '../file/connection.ts';
import { HOMOGRAPH_ID } from '../scope.ts';
import { Store } from '../store.ts';
import { markAllStale } from './assessments.ts';

/**
 * An `imported` folder gets only its own sentences and the taggers' new ones. One that Magiah `created` gets every
 * sentence. So does an `exported` one, which is not kept in sync.
 */
export type FolderRole = 'imported' | 'created' | 'exported';

export interface GoldFolder {
  /** The source name that the folder votes under. */
  source: string;
  role: FolderRole;
  path: string;
}

export const SOURCE_ID = '(SELECT id FROM source WHERE name = ?)';

export class GoldFolderStore extends Store {
  readonly #corpusFolder: string;

  constructor(db: Connection, corpusPath: string) {
    super(db);
    this.#corpusFolder = dirname(corpusPath);
  }

  /** The last used first. A folder that was moved or copied with the corpus is found by its relative path. */
  list(): (GoldFolder & { lastPath: string })[] {
    const rows = this.db.all<Omit<GoldFolder, 'path'> & { lastPath: string; relativePath: string }>(
      `SELECT name AS source, role, path AS lastPath, relative_path AS relativePath
       FROM gold_folder JOIN source ON id = source_id ORDER BY last_use DESC`,
    );
    return rows.map(({ relativePath, ...folder }) => {
      const besideCorpus = resolve(this.#corpusFolder, relativePath);
      const movedWithCorpus =
        existsSync(besideCorpus) && !rows.some(({ lastPath }) => lastPath === besideCorpus);
      return { ...folder, path: movedWithCorpus ? besideCorpus : folder.lastPath };
    });
  }

  /** Keeps the folder's votes and base, in case it turns up again. */
  forget(source: string): void {
    this.db.run(`DELETE FROM gold_folder WHERE source_id = ${SOURCE_ID}`, source);
    markAllStale(this.db);
  }

  /** The folders that are kept in sync: not an export, nor one whose import was withdrawn. */
  listSynced(): GoldFolder[] {
    const withdrawn = this.db.column<string>(
      'SELECT name FROM gold_folder JOIN source ON id = source_id WHERE withdrawn',
    );
    return this.list().filter(({ source, role }) => role !== 'exported' && !withdrawn.includes(source));
  }

  /** A withdrawn folder is still known by its path, and its lines count as new when it is next read. */
  setWithdrawn(source: string, isWithdrawn: boolean): void {
    this.db.run(`UPDATE gold_folder SET withdrawn = ? WHERE source_id = ${SOURCE_ID}`, +isWithdrawn, source);
    markAllStale(this.db);
    if (isWithdrawn) this.db.run(`DELETE FROM gold_sighting WHERE source_id = ${SOURCE_ID}`, source);
  }

  /** Records the folder as the latest used. Another source that had its path is left without a folder. */
  save({ source, role, path }: GoldFolder): void {
    const before = this.listSynced().find((folder) => folder.source === source);
    this.db.run(
      `REPLACE INTO gold_folder (source_id, path, relative_path, role, last_use)
       VALUES (${SOURCE_ID}, ?, ?, ?, (SELECT coalesce(max(last_use), 0) + 1 FROM gold_folder))`,
      [source, path, relative(this.#corpusFolder, path).replaceAll(sep, '/'), role],
    );
    // What awaits sync depends on which folders there are.
    if ((before?.role ?? 'exported') !== role) markAllStale(this.db);
  }

  /** Reads the sync cache. Undefined if the homograph's entry has another fingerprint. */
  findCachedSummary(source: string, homograph: string, fingerprint: string): string | undefined {
    return this.db.value(
      `SELECT summary FROM gold_rest WHERE (source_id, homograph_id, fingerprint) = (${SOURCE_ID}, ${HOMOGRAPH_ID}, ?)`,
      [source, homograph, fingerprint],
    );
  }

  cacheSummary(source: string, homograph: string, fingerprint: string, summary: string): void {
    const sql = `REPLACE INTO gold_rest VALUES (${SOURCE_ID}, ${HOMOGRAPH_ID}, ?, ?)`;
    this.db.run(sql, source, homograph, fingerprint, summary);
  }

  /** A sync may delete an empty file only if Magiah created it. */
  recordCreatedFile(source: string, homograph: string, digit: Digit): void {
    const sql = `REPLACE INTO gold_creation VALUES (${SOURCE_ID}, ${HOMOGRAPH_ID}, ?)`;
    this.db.run(sql, source, homograph, digit);
  }

  listCreatedFiles(source: string, homograph: string): Digit[] {
    return this.db.column(
      `SELECT digit FROM gold_creation WHERE source_id = ${SOURCE_ID} AND homograph_id = ${HOMOGRAPH_ID}`,
      source,
      homograph,
    );
  }
}
