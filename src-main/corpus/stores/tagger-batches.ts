// What has left the corpus: batches for taggers, and publications.
import { hash } from 'node:crypto';
import { TAGGING } from './journal-index.ts';
import type { Connection } from '../file/connection.ts';
import type { OccurrenceKey } from '../scope.ts';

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
  /** Null for one that is answered in the app. */
  path: string | null;
  isWithdrawn: boolean;
  /** In the order in which the tagger sees them. */
  items: TaggerBatchItem[];
}

export interface PublishSettings {
  seed: string;
  /** The shares of the development and test splits. The rest is for training. */
  dev: number;
  test: number;
  description: string;
  licence: string;
}

export interface Publication {
  at: string;
  folder: string;
  settings: PublishSettings;
  /** By homograph. */
  sentences: Record<string, number>;
}

const hashOf = (content: string | Uint8Array): string => hash('sha256', content);

export class TaggerBatchStore {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** The earliest first. */
  list(homograph: string): TaggerBatch[] {
    const items = Map.groupBy(
      this.#db.tuples<[number, OccurrenceKey, number]>(
        `SELECT batch_id, occurrence_id, known FROM batch_item
         WHERE batch_id IN (SELECT id FROM batch WHERE homograph = ?) ORDER BY place`,
        homograph,
      ),
      ([batch]) => batch,
    );
    return this.#db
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
    return this.#db.column(
      `SELECT name FROM source WHERE id IN (SELECT source_id FROM votes
         WHERE occurrence_id IN (SELECT occurrence_id FROM batch_item WHERE batch_id = ?)
           AND (SELECT origin FROM intake WHERE id = votes.intake_id) != ?)`,
      id,
      TAGGING,
    );
  }

  findNextId(): number {
    return 1 + (this.#db.column<number | null>('SELECT max(id) FROM batch')[0] ?? 0);
  }

  add({ id, homograph, tagger, at, seed, path, items }: TaggerBatch): void {
    this.#db.run('INSERT INTO batch VALUES (?, ?, ?, ?, ?, ?, 0)', id, homograph, tagger, at, seed, path);
    items.forEach(({ key, isKnown }, place) =>
      this.#db.run('INSERT INTO batch_item VALUES (?, ?, ?, ?)', key, id, place, +isKnown),
    );
  }

  /** False where there is no such batch. */
  withdraw(id: number): boolean {
    return this.#db.write(() => this.#db.run('UPDATE batch SET withdrawn = 1 WHERE id = ?', id).changes > 0);
  }

  /** The latest first. */
  publications(): Publication[] {
    return this.#db
      .all<Record<keyof Publication, string>>(
        'SELECT at, folder, settings, sentences FROM publication ORDER BY id DESC',
      )
      .map(({ settings, sentences, ...publication }) => ({
        ...publication,
        settings: JSON.parse(settings) as Publication['settings'],
        sentences: JSON.parse(sentences) as Publication['sentences'],
      }));
  }

  addPublication({ at, folder, settings, sentences }: Publication): void {
    this.#db.run('INSERT INTO publication VALUES (NULL, ?, ?, ?, ?)', [
      at,
      folder,
      JSON.stringify(settings),
      JSON.stringify(sentences),
    ]);
  }

  notePublishedFiles(contents: readonly string[]): void {
    const hashes = contents.map(hashOf);
    this.#db.write(() =>
      this.#db.run('REPLACE INTO published_file SELECT value FROM json_each(?)', JSON.stringify(hashes)),
    );
  }

  isPublishedFile(content: Uint8Array): boolean {
    return this.#db.column('SELECT 1 FROM published_file WHERE hash = ?', hashOf(content)).length > 0;
  }
}
