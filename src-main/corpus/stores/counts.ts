// What each homograph's assessments and votes add up to, stored so that screens open at once.
import type { Answer, Reading } from '../../concepts/index.ts';
import { HOMOGRAPH_ID, selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { Store } from '../store.ts';
import { ERROR_LEFT, QUEUE_CONDITIONS } from './assessments.ts';

export interface Progress {
  /** Not counting those that were deleted from gold. */
  occurrences: number;
  /** Decided or not. */
  disputed: number;
  disputesLeft: number;
  decided: number;
  /** Decisions that changed or excluded a label. Giving a first label is no correction. */
  corrected: number;
  flagged: number;
  /** The sum of risk over the labels that no one has decided. */
  errorsLeft: number;
  /** The part of that sum that is on suspected labels. */
  errorsSuspected: number;
  /** Sentences that the next sync would add, move or remove. */
  unsynced: number;
  conflicts: number;
}

const NO_PROGRESS: Progress = {
  occurrences: 0,
  disputed: 0,
  disputesLeft: 0,
  decided: 0,
  corrected: 0,
  flagged: 0,
  errorsLeft: 0,
  errorsSuspected: 0,
  unsynced: 0,
  conflicts: 0,
};

/** How often a source gave an answer under a label. With no source, it counts the labels themselves. */
export interface TallyCell {
  source: string | null;
  label: Reading;
  answer: Answer;
  count: number;
  /** How many of `count` have a label that is this tagger's vote and nothing else. */
  unchecked: number;
}

/** Sums of multiples of 2 ** -32 are exact, so an act and its undoing leave the count just as it was. */
const EXACTLY_SUMMED = `round(${ERROR_LEFT} * 4294967296) / 4294967296`;

const PROGRESS_SUMS = {
  occurrences: 'sum(NOT deleted)',
  disputed: 'sum(disputed OR suspected OR conflicted)',
  disputes_left: `sum(${QUEUE_CONDITIONS.disputed})`,
  decided: 'sum(decided)',
  corrected: 'sum(corrected)',
  flagged: 'sum(flagged)',
  errors_left: `total(${EXACTLY_SUMMED})`,
  unsynced: 'sum(unsynced)',
  errors_suspected: `total(suspected * ${EXACTLY_SUMMED})`,
  conflicts: 'sum(conflicted)',
};

const PROGRESS_COLUMNS = `occurrences, disputed, disputes_left AS disputesLeft, decided, corrected, flagged,
  errors_left AS errorsLeft, errors_suspected AS errorsSuspected, unsynced, conflicts`;

/** A query for the progress sums. Its first parameter, 1 or -1, multiplies them. */
function selectProgress(keys: string): string {
  const sums = Object.values(PROGRESS_SUMS).map((sum) => `sign * ${sum}`);
  return `SELECT homograph_id, ${sums.join()} FROM (SELECT ? AS sign) CROSS JOIN assessment
    WHERE occurrence_id IN ${keys} GROUP BY homograph_id`;
}

const ADD_TO_PROGRESS = Object.keys(PROGRESS_SUMS)
  .map((column) => `${column} = ${column} + excluded.${column}`)
  .join();

const IS_UNCHECKED = `CASE WHEN decided OR source_id NOT IN (SELECT id FROM source WHERE kind = 'tagger') THEN 0
  ELSE NOT EXISTS (
    SELECT 1 FROM votes other WHERE other.occurrence_id = assessment.occurrence_id AND other.source_id != own.source_id
      AND other.answer != 'unsure' AND other.source_id IN (SELECT id FROM source WHERE kind IN ('tagger', 'gold'))
  ) END`;

/** Queries for the labels' cells and the votes'. Their first parameter, 1 or -1, multiplies the counts. */
function selectTallies(keys: string): string[] {
  const cells = (source: string, answer: string, isUnchecked: string, from: string): string => `
    SELECT homograph_id, ${source} AS voter, label, ${answer} AS said, sign * count(*), sign * sum(${isUnchecked})
    FROM (SELECT ? AS sign) CROSS JOIN ${from}
    WHERE assessment.occurrence_id IN ${keys} AND label IS NOT NULL GROUP BY homograph_id, voter, label, said`;
  return [
    cells('0', 'label', '0', 'assessment'),
    cells('source_id', 'answer', IS_UNCHECKED, 'assessment CROSS JOIN votes own USING (occurrence_id)'),
  ];
}

const TALLY_CELLS = `name AS source, label, coalesce(stands_for, answer) AS answer, sum(count) AS count,
    sum(unchecked) AS unchecked
  FROM tally LEFT JOIN source ON source.id = source_id
    LEFT JOIN analysis ON analysis.homograph_id = tally.homograph_id AND digit = tally.answer`;

export class CountStore extends Store {
  /** Subtracts the scope's tallies, changes its labels or decisions, and adds them again. Call it in a transaction. */
  updateTalliesAround(scope: Scope, change: () => void): void {
    this.#countVotes(scope, -1);
    change();
    this.#countVotes(scope, 1);
  }

  /** The same for the progress, around a change of the scope's risks or queue flags. Call it in a transaction. */
  updateProgressAround(scope: Scope, change: () => void): void {
    this.#countProgress(scope, -1);
    change();
    this.#countProgress(scope, 1);
  }

  /** `keys` must list every occurrence of the homographs. Call it in a transaction. */
  recount(homographs: readonly string[], keys: readonly OccurrenceKey[]): void {
    for (const table of ['progress', 'tally'])
      this.db.run(
        `DELETE FROM ${table} WHERE homograph_id IN (SELECT h.id FROM json_each(?) CROSS JOIN homograph h ON form = value)`,
        JSON.stringify(homographs),
      );
    this.#countProgress({ keys }, 1);
    this.#countVotes({ keys }, 1);
  }

  #countVotes(scope: Scope, sign: 1 | -1): void {
    const [keys, parameter] = selectKeys(scope);
    for (const cells of selectTallies(keys))
      this.db.run(
        `INSERT INTO tally ${cells} ON CONFLICT DO UPDATE SET count = count + excluded.count, unchecked = unchecked + excluded.unchecked`,
        sign,
        parameter,
      );
  }

  #countProgress(scope: Scope, sign: 1 | -1): void {
    const [keys, parameter] = selectKeys(scope);
    const sql = `INSERT INTO progress ${selectProgress(keys)} ON CONFLICT DO UPDATE SET ${ADD_TO_PROGRESS}`;
    this.db.run(sql, sign, parameter);
  }

  loadTally(homograph: string): TallyCell[] {
    const sql = `SELECT ${TALLY_CELLS} WHERE tally.homograph_id = ${HOMOGRAPH_ID} AND count > 0 GROUP BY 1, 2, 3`;
    return this.db.all(sql, homograph);
  }

  /** Every homograph's tally. No other query may run until it ends. */
  *iterateTallies(): Generator<readonly [homograph: string, cells: TallyCell[]]> {
    const rows = this.db.iterate<{ form: string; cells: string }>(
      `SELECT form, (
         SELECT json_group_array(json_object('source', source, 'label', label, 'answer', answer, 'count', count, 'unchecked', unchecked))
         FROM (SELECT ${TALLY_CELLS} WHERE tally.homograph_id = h.id AND count > 0 GROUP BY 1, 2, 3)
       ) AS cells FROM homographs h`,
    );
    for (const { form, cells } of rows) yield [form, JSON.parse(cells) as TallyCell[]];
  }

  /** In one homograph, or in all. */
  countLabelled(homograph: string | undefined): number {
    if (homograph !== undefined)
      return this.db.number(
        `SELECT sum(count) FROM tally WHERE homograph_id = ${HOMOGRAPH_ID} AND source_id = 0`,
        homograph,
      );
    return this.db.number(
      'SELECT sum(count) FROM homographs CROSS JOIN tally ON homograph_id = id WHERE source_id = 0',
    );
  }

  /** Counts from the tallies, so that only the votes on unlabelled sentences are read. No homograph may be stale. */
  sumVotesBySource(): Record<string, number> {
    return Object.fromEntries(
      this.db.tuples<[string, number]>(
        `SELECT name, sum(count) AS total FROM (
           SELECT source_id, count FROM homographs h CROSS JOIN tally ON homograph_id = h.id
           UNION ALL SELECT source_id, 1 FROM assessment CROSS JOIN occurrences o ON o.id = occurrence_id
             CROSS JOIN votes USING (occurrence_id) WHERE label IS NULL
         ) JOIN sources ON id = source_id GROUP BY id HAVING total > 0 ORDER BY id`,
      ),
    );
  }

  /** Whether the stored progress and tallies are what the queue flags and votes add up to. */
  areConsistent(homograph: string): boolean {
    const loadRows = (sql: string, ...parameters: unknown[]): string[] =>
      this.db
        .tuples(sql, ...parameters, homograph)
        .map((row) => row.map((cell) => (typeof cell === 'number' ? cell.toFixed(3) : cell)).join());
    const stored = ['progress WHERE', 'tally WHERE count != 0 AND'].flatMap((rows) =>
      loadRows(`SELECT * FROM ${rows} homograph_id = ${HOMOGRAPH_ID}`),
    );
    const [keys] = selectKeys({ homograph });
    const counted = [selectProgress(keys), ...selectTallies(keys)].flatMap((sql) => loadRows(sql, 1));
    return String(stored.sort()) === String(counted.sort());
  }

  loadProgress(homograph: string): Progress {
    const sql = `SELECT ${PROGRESS_COLUMNS} FROM progress WHERE homograph_id = ${HOMOGRAPH_ID}`;
    return this.db.first<Progress>(sql, homograph) ?? NO_PROGRESS;
  }

  /** Triggers keep it equal to the sum over the homographs. One whose occurrences were all deleted is not counted. */
  loadTotalProgress(): Progress & { homographs: number } {
    const sql = `SELECT homographs, ${PROGRESS_COLUMNS} FROM total_progress`;
    return this.db.first(sql) ?? { ...NO_PROGRESS, homographs: 0 };
  }

  /** The homographs that begin with `start` and have anything to review, from the one with the most errors expected. */
  listByErrorsLeft(start: string, limit: number): string[] {
    const from =
      start === ''
        ? 'progress CROSS JOIN homographs ON id = homograph_id'
        : 'homographs CROSS JOIN progress ON id = homograph_id';
    return this.db.column(
      `SELECT form FROM ${from} WHERE form BETWEEN @start AND @start || char(0xFFFF)
         AND occurrences + conflicts > 0 ORDER BY errors_left DESC LIMIT @limit`,
      { start, limit },
    );
  }

  /** How many homographs the corpus has, and how much these ones hold. */
  countContents(
    forms: readonly string[],
  ): Record<'homographs' | 'analyses' | 'occurrences' | 'votes', number> {
    const within = 'homograph_id IN (SELECT h.id FROM json_each(?) CROSS JOIN homograph h ON form = value)';
    const count = (rows: string): number =>
      this.db.number(`SELECT count(*) FROM ${rows}`, JSON.stringify(forms));
    return {
      homographs: this.db.number('SELECT count(*) FROM homographs'),
      analyses: count(`analyses WHERE ${within} AND merged_into IS NULL AND NOT retired`),
      occurrences: count(`occurrences WHERE ${within}`),
      votes: count(`occurrences o CROSS JOIN votes ON occurrence_id = o.id WHERE ${within}`),
    };
  }

  /** The first homograph, alphabetically, that has a sentence. */
  findFirstWithSentences(): string | undefined {
    return this.db.value<string>(
      'SELECT form FROM homographs CROSS JOIN progress ON homograph_id = id WHERE occurrences > 0 ORDER BY form LIMIT 1',
    );
  }

  /** In a corpus of documents, every homograph has the pooled figures. */
  loadReliability(homograph: string): Record<string, number> {
    return Object.fromEntries(
      this.db.tuples<[string, number]>(
        `SELECT name, accuracy FROM reliability JOIN source ON id = source_id WHERE homograph_id = ${HOMOGRAPH_ID}
         UNION ALL SELECT key, value FROM pooled_fit, json_each(pooled_fit.reliability)`,
        homograph,
      ),
    );
  }

  /** Call it in a transaction. */
  saveReliability(homograph: string, reliability: ReadonlyMap<string, number>): void {
    this.db.run(`DELETE FROM reliability WHERE homograph_id = ${HOMOGRAPH_ID}`, homograph);
    const sql = `INSERT INTO reliability SELECT ${HOMOGRAPH_ID}, id, ? FROM source WHERE name = ?`;
    for (const [name, accuracy] of reliability) this.db.run(sql, homograph, accuracy, name);
  }
}
