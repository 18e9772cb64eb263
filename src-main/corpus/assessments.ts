import type { Reading } from '../concepts.ts';
import type { Assessment } from '../stats/assess.ts';
import type { Connection } from './connection.ts';
import { HOMOGRAPH_ID, keysIn, type Key, type Scope } from './scope.ts';

/** What the queue filters by and the progress counts. */
export interface Marks {
  disputed: boolean;
  decided: boolean;
  corrected: boolean;
  flagged: boolean;
  conflicted: boolean;
  unsynced: boolean;
}

export interface Progress {
  occurrences: number;
  /** Decided or not. */
  disputed: number;
  disputesLeft: number;
  decided: number;
  /** Decisions that differ from the consensus. */
  corrected: number;
  flagged: number;
  /** The sum of risk over the labels that no one has decided. */
  errorsLeft: number;
  /** Sentences that the next sync would add, move or remove. */
  unsynced: number;
}

const NO_PROGRESS: Progress = {
  occurrences: 0,
  disputed: 0,
  disputesLeft: 0,
  decided: 0,
  corrected: 0,
  flagged: 0,
  errorsLeft: 0,
  unsynced: 0,
};

/** Spelled exactly as the partial indexes spell them, or SQLite would not use those. */
const QUEUES = {
  all: '(conflicted OR NOT decided)',
  disputed: '(conflicted OR (disputed AND NOT decided))',
  flagged: 'flagged',
};

export interface QueueQuery {
  homograph?: string | undefined;
  only?: 'disputed' | 'flagged' | undefined;
  limit?: number | undefined;
}

export class AssessmentStore {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  of(scope: Scope): Map<Key, Assessment> {
    const [keys, parameter] = keysIn(scope);
    const rows = this.#db.tuples<[Key, Reading | null, Reading | null, number]>(
      `SELECT occurrence_id, consensus, suggestion, risk FROM assessment WHERE occurrence_id IN ${keys}`,
      parameter,
    );
    return new Map(rows.map(([key, consensus, suggestion, risk]) => [key, { consensus, suggestion, risk }]));
  }

  save(key: Key, { consensus, suggestion, risk }: Assessment, marks: Marks): void {
    this.#db.run(
      'REPLACE INTO assessment VALUES (?, (SELECT homograph_id FROM occurrence WHERE id = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...[key, key, consensus, suggestion, risk],
      ...[
        +marks.disputed,
        +marks.decided,
        +marks.corrected,
        +marks.flagged,
        +marks.conflicted,
        +marks.unsynced,
      ],
    );
  }

  queue({ homograph, only, limit = -1 }: QueueQuery, skip: readonly Key[]): Key[] {
    return this.#db.column(
      `SELECT occurrence_id FROM assessment
       WHERE ${QUEUES[only ?? 'all']} AND occurrence_id NOT IN (SELECT value FROM json_each(?))
         ${homograph === undefined ? '' : `AND homograph_id = ${HOMOGRAPH_ID}`}
       ORDER BY conflicted DESC, risk DESC, occurrence_id LIMIT ?`,
      ...[JSON.stringify(skip), ...(homograph === undefined ? [] : [homograph]), limit],
    );
  }

  recount(homograph: string): void {
    this.#db.run(
      `REPLACE INTO progress
       SELECT o.homograph_id, count(*), sum(disputed OR conflicted), sum(${QUEUES.disputed}), sum(decided),
         sum(corrected), sum(flagged), total(iif(decided OR consensus IS NULL, 0, risk)), sum(unsynced)
       FROM occurrence o JOIN assessment ON occurrence_id = o.id
       WHERE o.homograph_id = ${HOMOGRAPH_ID} GROUP BY o.homograph_id`,
      homograph,
    );
  }

  progressOf(homograph: string): Progress {
    const [progress] = this.#db.all<Progress>(
      `SELECT occurrences, disputed, disputes_left AS disputesLeft, decided, corrected, flagged,
         errors_left AS errorsLeft, unsynced FROM progress WHERE homograph_id = ${HOMOGRAPH_ID}`,
      homograph,
    );
    return progress ?? NO_PROGRESS;
  }

  reliabilityOn(homograph: string): Record<string, number> {
    return Object.fromEntries(
      this.#db.tuples<[string, number]>(
        `SELECT name, accuracy FROM reliability JOIN source ON id = source_id WHERE homograph_id = ${HOMOGRAPH_ID}`,
        homograph,
      ),
    );
  }

  staleHomographs(): string[] {
    return this.#db.column('SELECT form FROM stale JOIN homograph ON id = homograph_id');
  }

  /** Ends a homograph's reassessment. */
  markFresh(homograph: string, reliability: ReadonlyMap<string, number>): void {
    this.#db.write(() => {
      this.#db.run(`DELETE FROM reliability WHERE homograph_id = ${HOMOGRAPH_ID}`, homograph);
      for (const [name, accuracy] of reliability) {
        this.#db.run(
          `INSERT INTO reliability SELECT ${HOMOGRAPH_ID}, id, ? FROM source WHERE name = ?`,
          homograph,
          accuracy,
          name,
        );
      }
      this.recount(homograph);
      this.#db.run(`DELETE FROM stale WHERE homograph_id = ${HOMOGRAPH_ID}`, homograph);
    });
  }
}
