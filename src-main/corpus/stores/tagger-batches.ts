import type { OccurrenceKey } from '../scope.ts';
import { Store } from '../store.ts';
import { TAGGING } from './journal-index.ts';

export interface TaggerBatchItem {
  key: OccurrenceKey;
  /** Its answer was known when it was sent. */
  isKnown: boolean;
}

export interface TaggerBatch {
  id: number;
  homograph: string;
  tagger: string;
  at: string;
  seed: string;
  /** The workbook's path. Null for a batch that is answered in the app. */
  path: string | null;
  isWithdrawn: boolean;
  /** In the order in which the tagger sees them. */
  items: TaggerBatchItem[];
}

export class TaggerBatchStore extends Store {
  /** The earliest first. */
  list(homograph: string): TaggerBatch[] {
    const items = Map.groupBy(
      this.db.tuples<[number, OccurrenceKey, number]>(
        `SELECT batch_id, occurrence_id, known FROM batch_item
         WHERE batch_id IN (SELECT id FROM batch WHERE homograph = ?) ORDER BY place`,
        homograph,
      ),
      ([batch]) => batch,
    );
    return this.db
      .all<Omit<TaggerBatch, 'isWithdrawn' | 'items'> & { withdrawn: number }>(
        'SELECT * FROM batch WHERE homograph = ? ORDER BY id',
        homograph,
      )
      .map(({ withdrawn, ...batch }) => ({
        ...batch,
        isWithdrawn: withdrawn > 0,
        items: (items.get(batch.id) ?? []).map(([, key, known]) => ({ key, isKnown: known > 0 })),
      }));
  }

  /** The sources whose votes on the batch's sentences came in a file, rather than from tagger mode. */
  listImportedVoters(id: number): string[] {
    return this.db.column(
      `SELECT name FROM source WHERE id IN (SELECT source_id FROM votes
         WHERE occurrence_id IN (SELECT occurrence_id FROM batch_item WHERE batch_id = ?)
           AND (SELECT origin FROM intake WHERE id = votes.intake_id) != ?)`,
      id,
      TAGGING,
    );
  }

  hasAny(): boolean {
    return this.db.exists('SELECT 1 FROM batch');
  }

  listHomographs(): string[] {
    return this.db.column('SELECT form FROM homographs WHERE form IN (SELECT homograph FROM batch)');
  }

  listTaggers(): string[] {
    return this.db.column('SELECT DISTINCT tagger FROM batch');
  }

  findNextId(): number {
    return 1 + this.db.number('SELECT max(id) FROM batch');
  }

  add({ id, homograph, tagger, at, seed, path, items }: TaggerBatch): void {
    this.db.run('INSERT INTO batch VALUES (?, ?, ?, ?, ?, ?, 0)', id, homograph, tagger, at, seed, path);
    items.forEach(({ key, isKnown }, place) =>
      this.db.run('INSERT INTO batch_item VALUES (?, ?, ?, ?)', key, id, place, +isKnown),
    );
  }

  /** False where there is no such batch. */
  withdraw(id: number): boolean {
    return this.db.write(() => this.db.run('UPDATE batch SET withdrawn = 1 WHERE id = ?', id).changes > 0);
  }
}
