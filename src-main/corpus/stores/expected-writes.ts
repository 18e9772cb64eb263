// Gold lines that Magiah wrote in another copy, or in this one before its file was lost, and that this corpus has not
// read yet. The next sync takes a line that matches one for that write, and not for a person's edit. See
// replication/gold-reconciler.ts.
import type { Digit } from '../../concepts/index.ts';
import { selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { groupRows, Store } from '../store.ts';
import { SOURCE_ID } from './gold-folders.ts';

export interface ExpectedWrite {
  digits: Digit[];
  byDecision: boolean;
}

export class ExpectedWriteStore extends Store {
  add(source: string, key: OccurrenceKey, { digits, byDecision }: ExpectedWrite): void {
    const sql = `REPLACE INTO gold_expected_write VALUES (?, ${SOURCE_ID}, ?, ?)`;
    this.db.run(sql, key, source, JSON.stringify(digits), +byDecision);
  }

  load(source: string, scope: Scope): Map<OccurrenceKey, ExpectedWrite[]> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<[OccurrenceKey, string, number]>(
      `SELECT occurrence_id, digits, by_decision FROM gold_expected_write
       WHERE occurrence_id IN ${keys} AND source_id = ${SOURCE_ID}`,
      parameter,
      source,
    );
    return groupRows(rows, ([key, digits, byDecision]) => [
      key,
      { digits: JSON.parse(digits) as Digit[], byDecision: byDecision > 0 },
    ]);
  }

  /** An expected write lasts for one reading of the folder, so that a person's later move to that file is a vote. */
  clear(source: string, homographs: readonly string[]): void {
    this.db.run(
      `DELETE FROM gold_expected_write WHERE source_id = ${SOURCE_ID} AND (
         SELECT form FROM occurrence o JOIN homograph h ON h.id = homograph_id WHERE o.id = occurrence_id
       ) IN (SELECT value FROM json_each(?))`,
      [source, JSON.stringify(homographs)],
    );
  }

  clearOn(source: string, key: OccurrenceKey): void {
    this.db.run(
      `DELETE FROM gold_expected_write WHERE occurrence_id = ? AND source_id = ${SOURCE_ID}`,
      key,
      source,
    );
  }
}
