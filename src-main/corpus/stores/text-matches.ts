import type { TextMatch } from '../../concepts/mining.ts';
import type { Connection } from '../file/connection.ts';
import type { Changeset } from '../changesets/changeset.ts';
import { selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';

/** With the stamp of the intake that made it. One without a stamp belongs to the intake that adds it. */
export type StampedTextMatch = TextMatch & { intake?: string | undefined };

interface Row extends Pick<TextMatch, 'method' | 'document' | 'genre' | 'spelling'> {
  key: OccurrenceKey;
  sought: string;
  rate: number;
  known: number;
  intake?: string;
}

const COLUMNS = 'occurrence_id AS key, method, sought, rate, was_known AS known, document, genre, spelling';
const WAY = 'occurrence_id, method, sought, rate';

export class TextMatchStore {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /**
   * Each way once, for the occurrences that came from raw text, in the order of their arrival. A withdrawn sample
   * no longer counts. Withdrawn mining does, since a sentence that stays is still one that a model chose.
   */
  load(scope: Scope): Map<OccurrenceKey, TextMatch[]> {
    return this.#select(
      scope,
      COLUMNS,
      `AND (method != 'sample' OR stamp NOT IN (SELECT stamp FROM intake WHERE withdrawn))
       GROUP BY ${WAY} HAVING stamp = min(stamp) ORDER BY ${WAY}`,
    );
  }

  /** Repeated and withdrawn ones too. */
  loadHistory(scope: Scope): Map<OccurrenceKey, StampedTextMatch[]> {
    return this.#select(scope, `${COLUMNS}, stamp AS intake`, `ORDER BY ${WAY}, stamp`);
  }

  loadWithdrawnStamps(): Set<string> {
    return new Set(this.#db.column<string>('SELECT stamp FROM intake WHERE withdrawn'));
  }

  /** Call it from the intake's `stage`. */
  add(changeset: Changeset, key: OccurrenceKey, find: StampedTextMatch): void {
    const way = find.method === 'sample' ? ['', find.rate, +find.wasKnown] : [find.sought, 0, 0];
    this.#db.run(
      `INSERT INTO find SELECT ?, ?, ?, ?, ?, ?, ?, ?, coalesce(?, stamp), id FROM intake WHERE id = ?
       ON CONFLICT DO NOTHING`,
      [key, find.method, ...way, find.document, find.genre, find.spelling, find.intake ?? null, changeset.id],
    );
  }

  #select(scope: Scope, columns: string, clauses: string): Map<OccurrenceKey, StampedTextMatch[]> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.#db.all<Row>(
      `SELECT ${columns} FROM find
       WHERE occurrence_id IN ${keys} AND intake_id <= (SELECT * FROM horizon) ${clauses}`,
      parameter,
    );
    const finds = new Map<OccurrenceKey, StampedTextMatch[]>();
    for (const { key, method, sought, rate, known, ...origin } of rows) {
      const find: StampedTextMatch =
        method === 'sample'
          ? { method, ...origin, rate, wasKnown: known > 0 }
          : { method, ...origin, sought };
      finds.set(key, [...(finds.get(key) ?? []), find]);
    }
    return finds;
  }
}
