import type { Reading } from '../../concepts/index.ts';
import type { Side } from '../../hebrew/sentence.ts';
import { HOMOGRAPH_ID, joinSql, type OccurrenceKey } from '../scope.ts';
import { Store } from '../store.ts';
import { QUEUE_CONDITIONS } from '../stores/assessments.ts';
import { DocumentStore } from '../stores/documents.ts';
import { homographTest, NEIGHBOURS, where, type Filter } from './concordance-filter.ts';
import { ConcordanceQuery, type Sort } from './concordance-query.ts';

export type { Filter } from './concordance-filter.ts';
export { SORTS, type Sort } from './concordance-query.ts';

/** A labelled occurrence without its text, but with the nearest word on each side. */
export interface NeighbourRow extends Record<Side, string> {
  key: OccurrenceKey;
  id: string;
  label: Reading;
  consensus: Reading | null;
  suggestion: Reading | null;
  risk: number;
  isDecided: 0 | 1;
  /** It has no decision, no conflict, and no flag. */
  isOpen: 0 | 1;
}

export interface NeighbourCount {
  side: Side;
  word: string;
  label: Reading;
  count: number;
  /** How many of them are expected to be rightly labelled. */
  support: number;
}

const WITH_TEXT = 'occurrence o CROSS JOIN assessment a ON a.occurrence_id = o.id';

/** So many words are read in about a tenth of a second. */
const FEW_WORDS = 50_000;

export class ConcordanceStore extends Store {
  listKeys(filter: Filter, sort: Sort, { offset, limit } = { offset: 0, limit: -1 }): OccurrenceKey[] {
    return this.db.read(() => {
      const query = new ConcordanceQuery(this.db, filter);
      return (limit < 0 ? query.all(sort) : query.first(sort, offset + limit)).slice(offset);
    });
  }

  count(filter: Filter): number {
    return this.db.read(() => new ConcordanceQuery(this.db, filter).count());
  }

  /** Whether a good part of a long text may have to be read: for a page in this order, or else for all matches. */
  hasToScan(filter: Filter, sort?: Sort): boolean {
    const { homograph, ids, text, label, votes = [], neighbour, states = [], minRisk, maxRisk } = filter;
    const lacksIndex = votes.length > 0 || (label ?? neighbour) !== undefined;
    const isByRisk =
      (minRisk ?? maxRisk) !== undefined || states.includes('undecided') || states.includes('disputed');
    return (
      (homograph ?? ids ?? (text || undefined)) === undefined &&
      (lacksIndex || (isByRisk && sort !== 'risk')) &&
      new DocumentStore(this.db).findFormat() !== null &&
      this.db.number('SELECT max(id) FROM occurrence') > FEW_WORDS
    );
  }

  /** In the order of their arrival. */
  listLabels(
    filter: Filter,
    limit = -1,
  ): { key: OccurrenceKey; id: string; homograph: string; label: Reading | null }[] {
    return this.db.read(() =>
      this.db.all(
        `SELECT o.id AS key, hash AS id, (SELECT form FROM homograph WHERE id = o.homograph_id) AS homograph, label
         FROM ${WITH_TEXT} WHERE o.id IN (SELECT value FROM json_each(?)) ORDER BY o.id`,
        JSON.stringify(this.listKeys(filter, 'arrival', { offset: 0, limit })),
      ),
    );
  }

  /** Of one homograph, or of all. No other query may run until it ends. */
  iterateLabelled(
    homograph: string | undefined,
  ): Iterable<{ key: OccurrenceKey; id: string; label: Reading }> {
    const tests = where(['label IS NOT NULL'], homographTest({ homograph }, 'o'));
    return this.db.iterate(
      ...joinSql([[`SELECT o.id AS key, hash AS id, label FROM ${WITH_TEXT}`], tests], ' '),
    );
  }

  /** The labelled occurrences that are decided, have at least `minRisk`, or share a neighbour with one of `keys`. */
  listNeighbourRows(homograph: string, minRisk: number, keys: readonly OccurrenceKey[]): NeighbourRow[] {
    const ofHomograph = 'homograph_id = (SELECT id FROM homograph WHERE form = @homograph)';
    const sharing = (column: string): string =>
      `SELECT id FROM occurrence WHERE ${ofHomograph} AND ${column} IN (
         SELECT ${column} FROM occurrence WHERE id IN (SELECT value FROM json_each(@keys)) AND ${column} >= 'A')`;
    // Each part reads an index, since a text's commonest words are too many to scan after a key.
    const parts = [
      `SELECT occurrence_id FROM assessment WHERE ${ofHomograph} AND decided`,
      `SELECT occurrence_id FROM assessment WHERE ${ofHomograph} AND ${QUEUE_CONDITIONS.all} AND conflicted IN (0, 1) AND risk >= @minRisk`,
      ...Object.values(NEIGHBOURS).map(sharing),
    ];
    return this.db.all(
      `SELECT o.id AS key, hash AS id, word_before AS before, word_after AS after, label, consensus, suggestion, risk,
         decided AND NOT conflicted AS isDecided, NOT (decided OR conflicted OR flagged) AS isOpen
       FROM ${WITH_TEXT} WHERE o.id IN (${parts.join(' UNION ALL ')}) AND label IS NOT NULL ORDER BY o.id`,
      { homograph, minRisk, keys: JSON.stringify(keys) },
    );
  }

  /** The names in the log, for filtering by. */
  listExperts(): string[] {
    return this.db.column('SELECT DISTINCT who FROM entries ORDER BY who');
  }

  /** Each labelled sentence counts once on each side. */
  countNeighbours(homograph: string): NeighbourCount[] {
    const on = (side: Side): string =>
      `SELECT '${side}' AS side, ${NEIGHBOURS[side]} AS word, label, count(*) AS count, total(trust) AS support
       FROM labelled GROUP BY word, label`;
    return this.db.all(
      `WITH labelled AS MATERIALIZED (
         SELECT word_before, word_after, label, iif(decided, 1, 1 - risk) AS trust
         FROM ${WITH_TEXT} WHERE o.homograph_id = ${HOMOGRAPH_ID} AND label IS NOT NULL)
       ${on('after')} UNION ALL ${on('before')}`,
      homograph,
    );
  }

  /** Whether each standing decision corrected its label, in the order in which they were made. */
  listDecisionOutcomes(homograph: string | undefined): boolean[] {
    return this.db
      .column<number>(
        `SELECT corrected FROM entries e CROSS JOIN assessment a USING (occurrence_id)
         WHERE decided AND act IN ('choose', 'confirm', 'exclude')
           AND (@homograph IS NULL OR e.homograph_id = (SELECT id FROM homograph WHERE form = @homograph))
         GROUP BY occurrence_id ORDER BY min(position)`,
        { homograph },
      )
      .map(Boolean);
  }
}
