import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { Digit } from '../../concepts/index.ts';
import { markAllStale } from './assessments.ts';
import type { Connection } from '../file/connection.ts';
import { HOMOGRAPH_ID, selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import type { VoteRecord } from './votes.ts';

/**
 * An `imported` folder keeps to its own sentences and the taggers' new ones. One that Magiah `created` gets
 * every sentence, and so does an `exported` one, which is not waiting for the next sync.
 */
export type FolderRole = 'imported' | 'created' | 'exported';

export interface GoldFolder {
  /** The name that it votes under. */
  source: string;
  role: FolderRole;
  path: string;
}

/** Where a removed line stood in its file, and the line itself with its ending. */
export interface RemovedLine {
  position: number;
  follows: string | null;
  line: string;
}

/** How a folder's base differs from its vote on one occurrence, and when it was last edited outside. */
export interface GoldLineState {
  added: { digit: Digit; byDecision: boolean; claims: boolean; pending: boolean }[];
  removed: (RemovedLine & { digit: Digit; pending: boolean })[];
  editedAt: number | null;
  /** Where the line was last seen, if a merge has changed the folder's vote since. */
  seen: Digit[] | null;
}

/** What stood around the target when the folder's line was last read or written, and how long the log was then. */
export interface TextBase {
  before: string;
  after: string;
  position: number;
}

/** Someone deleted the line from a gold folder. */
export interface Deletion {
  /** The folder's source name. */
  source: string;
  /** When a sync or an import found that, in ISO 8601. */
  at: string;
}

/** The `how` of an edit that a sync found in a gold folder. Its `who` is the folder's source name. */
export const FROM_GOLD_FOLDER = 'gold folder';

export const EMPTY_LINE_STATE: GoldLineState = { added: [], removed: [], editedAt: null, seen: null };

export const LINE_STATE_TABLES = ['gold_addition', 'gold_removal', 'gold_edit', 'gold_sighting'];
export const SOURCE_ID = '(SELECT id FROM source WHERE name = ?)';

export class GoldStore {
  readonly #db: Connection;
  readonly #corpusFolder: string;

  constructor(db: Connection, corpusPath: string) {
    this.#db = db;
    this.#corpusFolder = dirname(corpusPath);
  }

  /** The latest used first. Where a folder was moved or copied along with the corpus, that one counts. */
  listFolders(): (GoldFolder & { lastPath: string })[] {
    const rows = this.#db.all<Omit<GoldFolder, 'path'> & { lastPath: string; relativePath: string }>(
      `SELECT name AS source, role, path AS lastPath, relative_path AS relativePath
       FROM gold_folder JOIN source ON id = source_id ORDER BY last_use DESC`,
    );
    return rows.map(({ relativePath, ...folder }) => {
      const beside = resolve(this.#corpusFolder, relativePath);
      const cameAlong = existsSync(beside) && !rows.some(({ lastPath }) => lastPath === beside);
      return { ...folder, path: cameAlong ? beside : folder.lastPath };
    });
  }

  /** Its votes stay, and its base too, should it turn up again. */
  forget(source: string): void {
    this.#db.run(`DELETE FROM gold_folder WHERE source_id = ${SOURCE_ID}`, source);
    markAllStale(this.#db);
  }

  /** The folders that changes wait for: not an export, nor one whose import was withdrawn. */
  listSyncedFolders(): GoldFolder[] {
    const withdrawn = this.#db.column<string>(
      'SELECT name FROM gold_folder JOIN source ON id = source_id WHERE withdrawn',
    );
    return this.listFolders().filter(
      ({ source, role }) => role !== 'exported' && !withdrawn.includes(source),
    );
  }

  /** A withdrawn folder is still known by its path, and its lines are news again when it is next read. */
  setWithdrawn(source: string, isWithdrawn: boolean): void {
    this.#db.run(`UPDATE gold_folder SET withdrawn = ? WHERE source_id = ${SOURCE_ID}`, +isWithdrawn, source);
    markAllStale(this.#db);
    if (isWithdrawn) this.#db.run(`DELETE FROM gold_sighting WHERE source_id = ${SOURCE_ID}`, source);
  }

  /** For a folder that is written anew. */
  clearLineStates(source: string): void {
    for (const table of [...LINE_STATE_TABLES, 'gold_text'])
      this.#db.run(`DELETE FROM ${table} WHERE source_id = ${SOURCE_ID}`, source);
  }

  /** Records the folder as the latest used. Another source that had its path is left without a folder. */
  saveFolder({ source, role, path }: GoldFolder): void {
    const before = this.listSyncedFolders().find((folder) => folder.source === source);
    this.#db.run(
      `REPLACE INTO gold_folder (source_id, path, relative_path, role, last_use)
       VALUES (${SOURCE_ID}, ?, ?, ?, (SELECT coalesce(max(last_use), 0) + 1 FROM gold_folder))`,
      [source, path, relative(this.#corpusFolder, path).replaceAll(sep, '/'), role],
    );
    // What awaits sync depends on which folders there are.
    if ((before?.role ?? 'exported') !== role) markAllStale(this.#db);
  }

  /** By occurrence, then by the folder's source name. */
  loadLineStates(scope: Scope): Map<OccurrenceKey, Map<string, GoldLineState>> {
    const [keys, parameter] = selectKeys(scope);
    const traces = new Map<OccurrenceKey, Map<string, GoldLineState>>();
    const traceOf = (key: OccurrenceKey, source: string): GoldLineState => {
      const bySource = traces.get(key) ?? new Map<string, GoldLineState>();
      const trace = bySource.get(source) ?? { ...EMPTY_LINE_STATE, added: [], removed: [] };
      traces.set(key, bySource.set(source, trace));
      return trace;
    };
    const rows = <Columns extends unknown[]>(
      table: string,
      columns: string,
    ): [OccurrenceKey, string, ...Columns][] =>
      this.#db.tuples(
        `SELECT occurrence_id, name, ${columns} FROM ${table} JOIN source ON id = source_id WHERE occurrence_id IN ${keys}`,
        parameter,
      );

    for (const [key, source, digit, byDecision, claims, pending] of rows<[Digit, number, number, number]>(
      'gold_addition',
      'digit, by_decision, claims, pending',
    )) {
      traceOf(key, source).added.push({
        digit,
        byDecision: byDecision > 0,
        claims: claims > 0,
        pending: pending > 0,
      });
    }
    type Removal = [Digit, number, string | null, string, number];
    for (const [key, source, digit, position, follows, line, pending] of rows<Removal>(
      'gold_removal',
      'digit, position, follows, line, pending',
    )) {
      traceOf(key, source).removed.push({ digit, position, follows, line, pending: pending > 0 });
    }
    for (const [key, source, position] of rows<[number]>('gold_edit', 'log_position')) {
      traceOf(key, source).editedAt = position;
    }
    for (const [key, source, digits] of rows<[string]>('gold_sighting', 'digits')) {
      traceOf(key, source).seen = JSON.parse(digits) as Digit[];
    }
    return traces;
  }

  saveLineState(source: string, key: OccurrenceKey, trace: GoldLineState): void {
    this.saveLineStates(source, new Map([[key, trace]]));
  }

  saveLineStates(source: string, traces: ReadonlyMap<OccurrenceKey, GoldLineState>): void {
    if (traces.size === 0) return;
    const keys = JSON.stringify([...traces.keys()]);
    for (const table of LINE_STATE_TABLES)
      this.#db.run(
        `DELETE FROM ${table} WHERE occurrence_id IN (SELECT value FROM json_each(?)) AND source_id = ${SOURCE_ID}`,
        [keys, source],
      );
    for (const [key, trace] of traces) this.#insertTrace(source, key, trace);
  }

  #insertTrace(source: string, key: OccurrenceKey, { added, removed, editedAt, seen }: GoldLineState): void {
    for (const { digit, byDecision, claims, pending } of added) {
      this.#db.run(
        `INSERT INTO gold_addition VALUES (?, ${SOURCE_ID}, ?, ?, ?, ?)`,
        key,
        source,
        digit,
        +byDecision,
        +claims,
        +pending,
      );
    }
    for (const { digit, position, follows, line, pending } of removed) {
      this.#db.run(
        `INSERT INTO gold_removal VALUES (?, ${SOURCE_ID}, ?, ?, ?, ?, ?)`,
        key,
        source,
        digit,
        position,
        follows,
        line,
        +pending,
      );
    }
    if (editedAt !== null)
      this.#db.run(`INSERT INTO gold_edit VALUES (?, ${SOURCE_ID}, ?)`, key, source, editedAt);
    if (seen !== null)
      this.#db.run(
        `INSERT INTO gold_sighting VALUES (?, ${SOURCE_ID}, ?)`,
        key,
        source,
        JSON.stringify(seen),
      );
  }

  /** By occurrence, then by the folder's source name. */
  loadTextBases(scope: Scope): Map<OccurrenceKey, Map<string, TextBase>> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.#db.tuples<[OccurrenceKey, string, string, string, number]>(
      `SELECT occurrence_id, name, text_before, text_after, log_position
       FROM gold_text JOIN source ON id = source_id WHERE occurrence_id IN ${keys}`,
      parameter,
    );
    const bases = new Map<OccurrenceKey, Map<string, TextBase>>();
    for (const [key, source, before, after, position] of rows)
      bases.set(key, new Map(bases.get(key)).set(source, { before, after, position }));
    return bases;
  }

  saveTextBase(source: string, key: OccurrenceKey, { before, after, position }: TextBase): void {
    this.#db.run(`REPLACE INTO gold_text VALUES (?, ${SOURCE_ID}, ?, ?, ?)`, [
      key,
      source,
      before,
      after,
      position,
    ]);
  }

  /** The occurrences that the folder has ever had a line for, also by a withdrawn import or in another copy. */
  findFormerKeys(source: string, homograph: string): Set<OccurrenceKey> {
    const [keys] = selectKeys({ homograph, withWithdrawn: true });
    const sql = `SELECT occurrence_id FROM vote WHERE occurrence_id IN ${keys} AND source_id = ${SOURCE_ID}`;
    return new Set(this.#db.column<OccurrenceKey>(sql, homograph, source));
  }

  /** The folder's last vote on each occurrence, of those that went with a withdrawn import. */
  loadWithdrawnVotes(
    source: string,
    homograph: string,
  ): Map<OccurrenceKey, Pick<VoteRecord, 'answer' | 'probabilities'>> {
    const [keys] = selectKeys({ homograph, withWithdrawn: true });
    const rows = this.#db.tuples<[OccurrenceKey, VoteRecord['answer'], string | null]>(
      `SELECT occurrence_id, answer, probabilities FROM intake CROSS JOIN vote ON intake_id = intake.id
       WHERE withdrawn AND occurrence_id IN ${keys} AND source_id = ${SOURCE_ID} AND NOT echo ORDER BY revision, stamp`,
      homograph,
      source,
    );
    return new Map(
      rows.map(([key, answer, json]) => [
        key,
        { answer, probabilities: JSON.parse(json ?? 'null') as VoteRecord['probabilities'] },
      ]),
    );
  }

  /** The gold folders whose vote in force is null. */
  loadDeletions(scope: Scope): Map<OccurrenceKey, Deletion[]> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.#db.tuples<[OccurrenceKey, string, string]>(
      `SELECT occurrence_id, name, min(at)
       FROM vote v INDEXED BY null_votes CROSS JOIN source ON source.id = source_id
         CROSS JOIN intake ON intake.id = v.intake_id
       WHERE answer IS NULL AND occurrence_id IN ${keys} AND source.kind = 'gold'
         AND NOT echo AND NOT withdrawn AND intake.id <= (SELECT * FROM horizon)
         AND NOT EXISTS (SELECT 1 FROM votes WHERE (occurrence_id, source_id) = (v.occurrence_id, v.source_id))
       GROUP BY occurrence_id, name`,
      parameter,
    );
    const deletions = new Map<OccurrenceKey, Deletion[]>();
    for (const [key, source, at] of rows) deletions.set(key, [...(deletions.get(key) ?? []), { source, at }]);
    return deletions;
  }

  /** What a sync said of the homograph when it last had nothing to do, if that had this fingerprint. */
  restOf(source: string, homograph: string, fingerprint: string): string | undefined {
    return this.#db.column<string>(
      `SELECT summary FROM gold_rest WHERE (source_id, homograph_id, fingerprint) = (${SOURCE_ID}, ${HOMOGRAPH_ID}, ?)`,
      [source, homograph, fingerprint],
    )[0];
  }

  saveRest(source: string, homograph: string, fingerprint: string, summary: string): void {
    this.#db.run(`REPLACE INTO gold_rest VALUES (${SOURCE_ID}, ${HOMOGRAPH_ID}, ?, ?)`, [
      source,
      homograph,
      fingerprint,
      summary,
    ]);
  }

  recordCreatedFile(source: string, homograph: string, digit: Digit): void {
    this.#db.run(
      `REPLACE INTO gold_creation VALUES (${SOURCE_ID}, ${HOMOGRAPH_ID}, ?)`,
      source,
      homograph,
      digit,
    );
  }

  listCreatedFiles(source: string, homograph: string): Digit[] {
    return this.#db.column(
      `SELECT digit FROM gold_creation WHERE source_id = ${SOURCE_ID} AND homograph_id = ${HOMOGRAPH_ID}`,
      source,
      homograph,
    );
  }
}
