// What the corpus knows of each occurrence's line in each gold folder, beyond the folder's vote.
import type { Digit } from '../../concepts/index.ts';
import { selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { groupRows, Store } from '../store.ts';
import { SOURCE_ID } from './gold-folders.ts';
import { parseProbabilities, type VoteRecord } from './votes.ts';

/** Enough to put a removed line back where it was, byte for byte. */
export interface RemovedLine {
  position: number;
  /** The line above, or null at the top of the file. */
  follows: string | null;
  /** With its line ending. */
  line: string;
}

export interface AddedLine {
  digit: Digit;
  /** Added for an expert's decision, and not for the sources' consensus. */
  byDecision: boolean;
  /** Added to an imported folder, so no other imported folder takes the sentence. */
  claims: boolean;
  /** The file is being written, and may or may not have the change yet. */
  pending: boolean;
}

/** Magiah's own writes to one occurrence's line in one folder. Applied to the folder's vote, they give the base. */
export interface GoldLineState {
  added: AddedLine[];
  removed: (RemovedLine & Pick<AddedLine, 'digit' | 'pending'>)[];
  /** The log's position when an outside edit was last found. Only a later decision overrules that edit. */
  editedAt: number | null;
  /** The files in which this copy last saw the line, if merging another copy has changed the folder's vote since. */
  seen: Digit[] | null;
}

/** The text around the target when the folder's line was last read or written, and the log's position then. */
export interface TextBase {
  before: string;
  after: string;
  position: number;
}

/** Someone deleted the line from a gold folder. */
export interface Deletion {
  /** The folder's source name. */
  source: string;
  /** When a sync or an import found the deletion, in ISO 8601. */
  at: string;
}

/** The `how` of an edit that a sync found in a gold folder. Its `who` is the folder's source name. */
export const FROM_GOLD_FOLDER = 'gold folder';

export const EMPTY_LINE_STATE: GoldLineState = { added: [], removed: [], editedAt: null, seen: null };

export const LINE_STATE_TABLES = ['gold_addition', 'gold_removal', 'gold_edit', 'gold_sighting'];

export class GoldLineStore extends Store {
  /** Forgets every line of a folder that is about to be written from scratch. */
  clear(source: string): void {
    for (const table of [...LINE_STATE_TABLES, 'gold_text'])
      this.db.run(`DELETE FROM ${table} WHERE source_id = ${SOURCE_ID}`, source);
  }

  /** By occurrence, then by the folder's source name. */
  loadStates(scope: Scope): Map<OccurrenceKey, Map<string, GoldLineState>> {
    const [keys, parameter] = selectKeys(scope);
    const states = new Map<OccurrenceKey, Map<string, GoldLineState>>();
    const stateOf = (key: OccurrenceKey, source: string): GoldLineState => {
      const bySource = states.get(key) ?? new Map<string, GoldLineState>();
      const state = bySource.get(source) ?? { ...EMPTY_LINE_STATE, added: [], removed: [] };
      states.set(key, bySource.set(source, state));
      return state;
    };
    const rows = <Columns extends unknown[]>(table: string, columns: string) =>
      this.db.tuples<[OccurrenceKey, string, ...Columns]>(
        `SELECT occurrence_id, name, ${columns} FROM ${table} JOIN source ON id = source_id WHERE occurrence_id IN ${keys}`,
        parameter,
      );

    const additions = rows<[Digit, number, number, number]>(
      'gold_addition',
      'digit, by_decision, claims, pending',
    );
    for (const [key, source, digit, byDecision, claims, pending] of additions) {
      const line = { digit, byDecision: byDecision > 0, claims: claims > 0, pending: pending > 0 };
      stateOf(key, source).added.push(line);
    }
    type Removal = [Digit, number, string | null, string, number];
    const removals = rows<Removal>('gold_removal', 'digit, position, follows, line, pending');
    for (const [key, source, digit, position, follows, line, pending] of removals)
      stateOf(key, source).removed.push({ digit, position, follows, line, pending: pending > 0 });
    for (const [key, source, position] of rows<[number]>('gold_edit', 'log_position'))
      stateOf(key, source).editedAt = position;
    for (const [key, source, digits] of rows<[string]>('gold_sighting', 'digits'))
      stateOf(key, source).seen = JSON.parse(digits) as Digit[];
    return states;
  }

  saveState(source: string, key: OccurrenceKey, state: GoldLineState): void {
    this.saveStates(source, new Map([[key, state]]));
  }

  saveStates(source: string, states: ReadonlyMap<OccurrenceKey, GoldLineState>): void {
    if (states.size === 0) return;
    const keys = JSON.stringify([...states.keys()]);
    for (const table of LINE_STATE_TABLES)
      this.db.run(
        `DELETE FROM ${table} WHERE occurrence_id IN (SELECT value FROM json_each(?)) AND source_id = ${SOURCE_ID}`,
        [keys, source],
      );
    for (const [key, state] of states) this.#insert(source, key, state);
  }

  #insert(source: string, key: OccurrenceKey, { added, removed, editedAt, seen }: GoldLineState): void {
    const insert = (table: string, ...values: unknown[]) =>
      this.db.run(
        `INSERT INTO ${table} VALUES (?, ${SOURCE_ID}${', ?'.repeat(values.length)})`,
        key,
        source,
        values,
      );
    for (const { digit, byDecision, claims, pending } of added)
      insert('gold_addition', digit, +byDecision, +claims, +pending);
    for (const { digit, position, follows, line, pending } of removed)
      insert('gold_removal', digit, position, follows, line, +pending);
    if (editedAt !== null) insert('gold_edit', editedAt);
    if (seen !== null) insert('gold_sighting', JSON.stringify(seen));
  }

  /** Whether a vote was ever read from a file with this path within its folder. */
  hasReadFile(file: string): boolean {
    return this.db.exists('SELECT 1 FROM gold_position WHERE file = ? LIMIT 1', file);
  }

  /** By occurrence, then by the folder's source name. */
  loadTextBases(scope: Scope): Map<OccurrenceKey, Map<string, TextBase>> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<[OccurrenceKey, string, string, string, number]>(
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
    const sql = `REPLACE INTO gold_text VALUES (?, ${SOURCE_ID}, ?, ?, ?)`;
    this.db.run(sql, key, source, before, after, position);
  }

  /** The occurrences that the folder has ever had a line for, also by a withdrawn import or in another copy. */
  findFormerKeys(source: string, homograph: string): Set<OccurrenceKey> {
    const [keys] = selectKeys({ homograph, withWithdrawn: true });
    const sql = `SELECT occurrence_id FROM vote WHERE occurrence_id IN ${keys} AND source_id = ${SOURCE_ID}`;
    return new Set(this.db.column<OccurrenceKey>(sql, homograph, source));
  }

  /** For each occurrence, the folder's last vote in a withdrawn import. */
  loadWithdrawnVotes(
    source: string,
    scope: Scope,
  ): Map<OccurrenceKey, Pick<VoteRecord, 'answer' | 'probabilities'>> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<[OccurrenceKey, VoteRecord['answer'], string | null]>(
      `SELECT occurrence_id, answer, probabilities FROM intake CROSS JOIN vote ON intake_id = intake.id
       WHERE withdrawn AND occurrence_id IN ${keys} AND source_id = ${SOURCE_ID} AND NOT echo ORDER BY revision, stamp`,
      parameter,
      source,
    );
    return new Map(
      rows.map(([key, answer, json]) => [key, { answer, probabilities: parseProbabilities(json) }]),
    );
  }

  /** A gold folder's null vote records a deletion. */
  loadDeletions(scope: Scope): Map<OccurrenceKey, Deletion[]> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<[OccurrenceKey, string, string]>(
      `SELECT occurrence_id, name, min(at)
       FROM vote v INDEXED BY null_votes CROSS JOIN source ON source.id = source_id
         CROSS JOIN intake ON intake.id = v.intake_id
       WHERE answer IS NULL AND occurrence_id IN ${keys} AND source.kind = 'gold'
         AND NOT echo AND NOT withdrawn AND intake.id <= (SELECT * FROM horizon)
         AND NOT EXISTS (SELECT 1 FROM votes WHERE (occurrence_id, source_id) = (v.occurrence_id, v.source_id))
       GROUP BY occurrence_id, name`,
      parameter,
    );
    return groupRows(rows, ([key, source, at]) => [key, { source, at }]);
  }
}
