import { LARGEST_READ_BATCH, type Reading } from '../../concepts/index.ts';
import type { Assessment } from '../../stats/assess.ts';
import type { Connection } from '../file/connection.ts';
import { HOMOGRAPH_ID, selectKeys, OPAQUE_PARAMETER, type OccurrenceKey, type Scope } from '../scope.ts';
import { Store } from '../store.ts';

/** What the queue filters by and the progress counts. */
export interface QueueFlags {
  label: Reading | null;
  decidedBy: string | null;
  /** That decision's position in the log. */
  decidedAt: number | null;
  noted: boolean;
  hard: boolean;
  disputed: boolean;
  corrected: boolean;
  flagged: boolean;
  conflicted: boolean;
  /** Its line was deleted from gold, and no one has decided it. */
  deleted: boolean;
  unsynced: boolean;
}

export interface StoredAssessment extends Assessment {
  /** The learner doubts the label enough for the default queue, whatever the votes say. */
  isSuspected: boolean;
}

/** A standing decision on a sentence that had a label. */
export interface RecentDecision {
  /** Its position in this copy's log. */
  position: number;
  wasError: boolean;
}

/** Spelled exactly as the partial indexes spell them, or SQLite would not use those. */
export const QUEUE_CONDITIONS = {
  all: '(conflicted OR NOT decided)',
  disputed: '(conflicted OR ((disputed OR suspected) AND NOT decided))',
  flagged: 'flagged',
  conflicted: '(conflicted OR NOT decided) AND conflicted = 1',
};

/** What an occurrence adds to the errors left. One with no label has no error to find. */
export const ERROR_LEFT = 'iif(decided OR consensus IS NULL, 0, risk)';

const SAVED = `consensus, suggestion, risk, label, decided_by, noted, hard, disputed, decided, corrected, flagged,
  conflicted, unsynced, suspected, decided_at, deleted`;
const PROPOSED = SAVED.replace(/\w+/g, 'excluded.$&');

/** A row that is right already is not written, which spares its indexes too. */
const SAVE = `INSERT INTO assessment (occurrence_id, homograph_id, ${SAVED})
  SELECT id, homograph_id, ${SAVED.replace(/\w+/g, '?')} FROM occurrence WHERE id = ? AND NOT withdrawn
  ON CONFLICT DO UPDATE SET (${SAVED}) = (${PROPOSED}) WHERE (${SAVED}) IS NOT (${PROPOSED})`;

/** `serial` tells whether the homograph was marked again during its reassessment. */
export interface StaleHomograph {
  homograph: string;
  serial: number;
}

const SELECT_STALE = 'SELECT form AS homograph, serial FROM stale JOIN homograph ON id = homograph_id';

export function markStale(db: Connection, homograph: string): void {
  db.run(`REPLACE INTO stale (homograph_id) VALUES (${HOMOGRAPH_ID})`, homograph);
}

/** Withdrawn homographs too, since they may have to come back. */
export function markAllStale(db: Connection): void {
  db.run(
    'REPLACE INTO stale (homograph_id) SELECT id FROM homograph WHERE intake_id <= (SELECT * FROM horizon)',
  );
}

export interface QueueQuery {
  homograph?: string | undefined;
  only?: 'disputed' | 'flagged' | 'conflicted' | undefined;
  limit?: number | undefined;
}

export class AssessmentStore extends Store {
  load(scope: Scope): Map<OccurrenceKey, StoredAssessment> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<[OccurrenceKey, Reading | null, Reading | null, number, number]>(
      `SELECT occurrence_id, consensus, suggestion, risk, suspected FROM assessment WHERE occurrence_id IN ${keys}`,
      parameter,
    );
    return new Map(
      rows.map(([key, consensus, suggestion, risk, suspected]) => [
        key,
        { consensus, suggestion, risk, isSuspected: suspected > 0 },
      ]),
    );
  }

  /** Every occurrence's label, by rising key. No other query may run until it ends. */
  iterateLabels(): IteratorObject<{ key: OccurrenceKey; homographId: number; label: Reading | null }> {
    return this.db.iterate('SELECT occurrence_id AS key, homograph_id AS homographId, label FROM assessment');
  }

  findLastKey(): OccurrenceKey {
    return this.db.number('SELECT max(occurrence_id) FROM assessment');
  }

  loadQueueFlags(scope: Scope): Map<OccurrenceKey, QueueFlags> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<[OccurrenceKey, Reading | null, string | null, number | null, ...number[]]>(
      `SELECT occurrence_id, label, decided_by, decided_at, noted, hard, disputed, corrected, flagged, conflicted, unsynced,
         deleted
       FROM assessment WHERE occurrence_id IN ${keys} AND decided = (decided_by IS NOT NULL)`,
      parameter,
    );
    return new Map(
      rows.map(([key, label, decidedBy, decidedAt, ...bits]) => {
        const [noted, hard, disputed, corrected, flagged, conflicted, unsynced, deleted] = bits.map(Boolean);
        const flags = { noted, hard, disputed, corrected, flagged, conflicted, unsynced, deleted };
        return [key, { label, decidedBy, decidedAt, ...flags } as QueueFlags];
      }),
    );
  }

  save(
    key: OccurrenceKey,
    { consensus, suggestion, risk, isSuspected }: StoredAssessment,
    flags: QueueFlags,
  ): void {
    this.db.run(
      SAVE,
      [consensus, suggestion, risk, flags.label, flags.decidedBy, +flags.noted, +flags.hard, +flags.disputed],
      [+(flags.decidedBy !== null), +flags.corrected, +flags.flagged, +flags.conflicted, +flags.unsynced],
      [+isSuspected, flags.decidedAt, +flags.deleted, key],
    );
  }

  /** Leaves the consensus and the queue flags as they are. Call it inside `counts.updateProgressAround`. */
  saveRisks(rows: readonly (readonly [OccurrenceKey, StoredAssessment])[]): void {
    for (const [key, { suggestion, risk, isSuspected }] of rows) {
      this.db.run(
        'UPDATE assessment SET suggestion = ?, risk = ?, suspected = ? WHERE occurrence_id = ? AND NOT deleted',
        [suggestion, risk, +isSuspected, key],
      );
    }
  }

  /** Newest first. A large log batch is left out, since it says nothing of how often the queue is right. */
  listRecentDecisions(homograph: string | undefined, limit: number): RecentDecision[] {
    const rows = this.db.tuples<[position: number, corrected: number, batch: string]>(
      `SELECT decided_at, corrected, batch FROM assessment a CROSS JOIN log ON position = decided_at
       WHERE decided_at IS NOT NULL AND NOT conflicted AND consensus IS NOT NULL
         ${homograph === undefined ? '' : `AND a.homograph_id = ${HOMOGRAPH_ID}`}
       ORDER BY decided_at DESC LIMIT ${OPAQUE_PARAMETER}`,
      homograph === undefined ? [] : [homograph],
      4 * limit,
    );
    return [...Map.groupBy(rows, ([, , batch]) => batch).values()]
      .flatMap((batch) => (batch.length > LARGEST_READ_BATCH ? [] : batch))
      .slice(0, limit)
      .map(([position, corrected]) => ({ position, wasError: corrected > 0 }));
  }

  listQueue(query: QueueQuery, skip: readonly OccurrenceKey[]): OccurrenceKey[] {
    return this.#selectFromQueue('occurrence_id', query, skip);
  }

  listQueueRisks(homograph: string | undefined, limit: number): number[] {
    return this.#selectFromQueue(ERROR_LEFT, { homograph, limit }, []);
  }

  #selectFromQueue(
    column: string,
    { homograph, only, limit = -1 }: QueueQuery,
    skip: readonly OccurrenceKey[],
  ): number[] {
    return this.db.column(
      `SELECT ${column} FROM assessment
       WHERE ${QUEUE_CONDITIONS[only ?? 'all']} AND (NOT deleted OR conflicted OR flagged)
         AND occurrence_id NOT IN (SELECT value FROM json_each(?))
         ${homograph === undefined ? '' : `AND homograph_id = ${HOMOGRAPH_ID}`}
       ORDER BY conflicted DESC, risk DESC, occurrence_id LIMIT ?`,
      [JSON.stringify(skip), ...(homograph === undefined ? [] : [homograph]), limit],
    );
  }

  /** All that a sync may have to write or to report. A stale homograph's flags say nothing, so all of its are listed. */
  listKeysToSync(): OccurrenceKey[] {
    return this.db.column(
      `SELECT occurrence_id FROM assessment INDEXED BY unsynced WHERE unsynced
       UNION SELECT occurrence_id FROM assessment WHERE ${QUEUE_CONDITIONS.conflicted}
       UNION SELECT occurrence_id FROM assessment INDEXED BY decisions WHERE decided AND typeof(label) != 'integer'
       UNION SELECT id FROM stale CROSS JOIN occurrences USING (homograph_id)`,
    );
  }

  bumpRevision(homograph: string): void {
    this.db.run(
      `INSERT INTO revision VALUES (${HOMOGRAPH_ID}, 1) ON CONFLICT DO UPDATE SET number = number + 1`,
      homograph,
    );
  }

  /** Grows with any change to the homograph's votes, log or gold lines. Null while it is stale or unknown. */
  loadRevision(homograph: string): number | null {
    const revision = this.db.value<number>(
      `SELECT coalesce(number, 0) FROM homographs LEFT JOIN revision ON homograph_id = id
       WHERE id = ${HOMOGRAPH_ID} AND id NOT IN (SELECT homograph_id FROM stale)`,
      homograph,
    );
    return revision ?? null;
  }

  markStale(homograph: string): void {
    markStale(this.db, homograph);
  }

  listStale(): StaleHomograph[] {
    return this.db.all(SELECT_STALE);
  }

  /** Undefined where the homograph is not stale. */
  findStale(homograph: string): StaleHomograph | undefined {
    return this.db.first(`${SELECT_STALE} WHERE form = ?`, homograph);
  }

  /** Ends a homograph's reassessment. Call it in the transaction that recounts it. */
  markFresh({ homograph, serial }: StaleHomograph): void {
    this.bumpRevision(homograph);
    this.db.run('DELETE FROM stale WHERE serial = ?', serial);
  }
}
