// The words of documents whose risk decisions may move, so that learning need not read their votes again.
import type { Reading } from '../../concepts/index.ts';
import type { DecidedDoubt, SpellingWord } from '../../stats/pooled/decisions.ts';
import type { WordRisk } from '../../stats/pooled/model.ts';
import type { Side } from '../../hebrew/sentence.ts';
import { HOMOGRAPH_ID, OPAQUE_PARAMETER, type OccurrenceKey } from '../scope.ts';
import { Store } from '../store.ts';

/** A doubt after the decisions on its own spelling, and what its assessment has now. */
export interface Doubt {
  key: OccurrenceKey;
  consensus: Reading;
  risk: number;
  favoured: Reading | null;
  /** As `splitKinds` reads them. */
  kinds: string | null;
  storedRisk: number;
  storedSuggestion: Reading | null;
}

export type KeyedWord = SpellingWord & {
  key: OccurrenceKey;
  risk: number;
  favoured: Reading | null;
  /** The pooled model itself doubts it. */
  isDoubted: boolean | number;
};

export const splitKinds = (kinds: string | null): string[] => kinds?.split('\n') ?? [];

const IS_FRESH = 'doubt.homograph_id NOT IN (SELECT homograph_id FROM stale)';
const SELECT_DOUBTS = `SELECT occurrence_id AS key, consensus, doubt.risk, favoured, kinds, a.risk AS storedRisk,
    suggestion AS storedSuggestion
  FROM doubt CROSS JOIN assessment a USING (occurrence_id) WHERE ${IS_FRESH} AND consensus IS NOT NULL`;

/** A word with no doubt has its prior risk in its assessment. */
const WORD_COLUMNS = `o.id AS key, consensus, iif(decided AND NOT conflicted, label, NULL) AS verdict, decided AS isDecided,
  coalesce(prior, a.risk) AS prior, rival, coalesce(doubt.risk, a.risk) AS risk, favoured, kinds IS NOT NULL AS isDoubted,
  word_before AS before, word_after AS after`;

export class DoubtStore extends Store {
  /** Call it in the transaction that ends the homographs' reassessment. */
  replace(homographs: readonly string[], doubts: Iterable<readonly [OccurrenceKey, WordRisk]>): void {
    this.db.run(
      'DELETE FROM doubt WHERE homograph_id IN (SELECT h.id FROM json_each(?) CROSS JOIN homograph h ON form = value)',
      JSON.stringify(homographs),
    );
    for (const [key, { risk, rival, kinds }] of doubts)
      this.db.run(
        'INSERT INTO doubt SELECT id, homograph_id, ?, ?, ?, ?, ?, 0 FROM occurrence WHERE id = ?',
        [risk, rival, kinds?.join('\n'), risk, rival, key],
      );
  }

  /** A spelling's decided words and its doubts, in an order that every copy agrees on. */
  listWords(homograph: string): KeyedWord[] {
    return this.db.all(
      `SELECT ${WORD_COLUMNS} FROM (
         SELECT occurrence_id FROM doubt WHERE homograph_id = ${HOMOGRAPH_ID}
         UNION SELECT occurrence_id FROM assessment WHERE decided AND homograph_id = ${HOMOGRAPH_ID}
       ) CROSS JOIN assessment a USING (occurrence_id) CROSS JOIN occurrence o ON o.id = occurrence_id
         LEFT JOIN doubt USING (occurrence_id)
       WHERE consensus IS NOT NULL ORDER BY hash`,
      [homograph, homograph],
    );
  }

  /** A spelling's words, or those of them with these neighbours. None where there are more than `limit`. */
  listAlike(homograph: string, neighbours: Partial<Record<Side, string>>, limit: number): KeyedWord[] {
    const conditions = Object.keys(neighbours).map((side) => `AND word_${side} = ?`);
    const words = this.db.all<KeyedWord>(
      `SELECT ${WORD_COLUMNS} FROM occurrence o CROSS JOIN assessment a ON a.occurrence_id = o.id
         LEFT JOIN doubt USING (occurrence_id)
       WHERE o.homograph_id = ${HOMOGRAPH_ID} ${conditions.join(' ')} AND consensus IS NOT NULL LIMIT ${OPAQUE_PARAMETER}`,
      [homograph, ...Object.values(neighbours), limit + 1],
    );
    return words.length > limit ? [] : words;
  }

  /** Its assessment follows once `listMovedKeys` has listed it. */
  saveSpellingRisk({ key, prior, risk, favoured }: KeyedWord): void {
    this.db.run(
      `INSERT INTO doubt SELECT id, homograph_id, ?, NULL, NULL, ?, ?, 1 FROM occurrence WHERE id = ?
       ON CONFLICT DO UPDATE SET risk = excluded.risk, favoured = excluded.favoured, moved = 1`,
      [prior, risk, favoured, key],
    );
  }

  /** The latest decisions that confirmed or corrected a doubted label. */
  listDecided(limit: number): DecidedDoubt[] {
    return this.db.all(
      `SELECT prior, kinds, corrected AS wasError, batch, a.homograph_id || ' ' || consensus AS family
       FROM assessment a CROSS JOIN doubt USING (occurrence_id) CROSS JOIN log ON position = decided_at
       WHERE decided_at IS NOT NULL AND NOT conflicted AND label IS NOT NULL AND kinds IS NOT NULL
       ORDER BY decided_at DESC LIMIT ?`,
      limit,
    );
  }

  /** The undecided doubts that are riskiest before the decisions on other spellings count. */
  listHead(limit: number): Doubt[] {
    const sql = `${SELECT_DOUBTS} AND kinds IS NOT NULL AND NOT decided ORDER BY doubt.risk DESC, doubt.occurrence_id LIMIT ?`;
    return this.db.all(sql, limit);
  }

  listMovedKeys(): OccurrenceKey[] {
    return this.db.column('SELECT occurrence_id FROM doubt WHERE moved');
  }

  load(keys: readonly OccurrenceKey[]): Doubt[] {
    return this.db.all(
      `${SELECT_DOUBTS} AND doubt.occurrence_id IN (SELECT value FROM json_each(?))`,
      JSON.stringify(keys),
    );
  }

  /** False, and nothing is marked, where the word has been reassessed since the doubt was read. */
  markMoved({ key, risk }: Doubt, isMoved: boolean): boolean {
    const sql = `UPDATE doubt SET moved = ? WHERE occurrence_id = ? AND risk = ? AND ${IS_FRESH}`;
    return this.db.run(sql, +isMoved, key, risk).changes > 0;
  }
}
