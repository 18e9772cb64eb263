import type { TextMatch } from '../../concepts/mining.ts';
import type { Changeset } from '../changesets/changeset.ts';
import { selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { groupRows, Store } from '../store.ts';

/** `intake` is the stamp of the changeset that made the match. It defaults to the changeset that adds the match. */
export type StampedTextMatch = TextMatch & { intake?: string | undefined };

interface Row extends Pick<TextMatch, 'method' | 'document' | 'genre' | 'spelling'> {
  key: OccurrenceKey;
  sought: string;
  rate: number;
  known: number;
  intake?: string;
}

const COLUMNS = 'occurrence_id AS key, method, sought, rate, was_known AS known, document, genre, spelling';
const MATCH_KEY = 'occurrence_id, method, sought, rate';

/** How each occurrence was found in raw text, by sampling or by mining. The table is called `find`. */
export class TextMatchStore extends Store {
  /**
   * Each distinct match once, for the occurrences that came from raw text, in the order of their arrival. A
   * withdrawn sample no longer counts. Withdrawn mining does, since a sentence that stays is still one that a model
   * chose.
   */
  load(scope: Scope): Map<OccurrenceKey, TextMatch[]> {
    return this.#select(
      scope,
      COLUMNS,
      `AND (method != 'sample' OR stamp NOT IN (SELECT stamp FROM intake WHERE withdrawn))
       GROUP BY ${MATCH_KEY} HAVING stamp = min(stamp) ORDER BY ${MATCH_KEY}`,
    );
  }

  /** Includes repeated and withdrawn matches. */
  loadHistory(scope: Scope): Map<OccurrenceKey, StampedTextMatch[]> {
    return this.#select(scope, `${COLUMNS}, stamp AS intake`, `ORDER BY ${MATCH_KEY}, stamp`);
  }

  hasAny(): boolean {
    return this.db.exists('SELECT 1 FROM find');
  }

  loadWithdrawnStamps(): Set<string> {
    return new Set(this.db.column<string>('SELECT stamp FROM intake WHERE withdrawn'));
  }

  /** Call it from the changeset's `stage`. */
  add(changeset: Changeset, key: OccurrenceKey, match: StampedTextMatch): void {
    const { method, document, genre, spelling, intake } = match;
    const details = match.method === 'sample' ? ['', match.rate, +match.wasKnown] : [match.sought, 0, 0];
    this.db.run(
      `INSERT INTO find SELECT ?, ?, ?, ?, ?, ?, ?, ?, coalesce(?, stamp), id FROM intake WHERE id = ?
       ON CONFLICT DO NOTHING`,
      [key, method, ...details, document, genre, spelling, intake, changeset.id],
    );
  }

  #select(scope: Scope, columns: string, clauses: string): Map<OccurrenceKey, StampedTextMatch[]> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.all<Row>(
      `SELECT ${columns} FROM find
       WHERE occurrence_id IN ${keys} AND intake_id <= (SELECT * FROM horizon) ${clauses}`,
      parameter,
    );
    return groupRows(rows, ({ key, method, sought, rate, known, ...origin }) => [
      key,
      method === 'sample' ? { method, ...origin, rate, wasKnown: known > 0 } : { method, ...origin, sought },
    ]);
  }
}
