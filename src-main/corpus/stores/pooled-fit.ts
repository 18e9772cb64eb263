// The one model of risk that a corpus of documents has, and what it reads of a word besides its votes.
import type { PooledModel } from '../../stats/pooled/model.ts';
import type { WordEvidence } from '../../stats/pooled/spelling.ts';
import type { OccurrenceKey } from '../scope.ts';
import { Store } from '../store.ts';
import { ImportStore, type ChangesetRecord } from './imports.ts';

/** What a model was fitted to. */
export interface FitBasis {
  /** Of the code that fitted it. */
  version: number;
  sources: string[];
  /** By stamp, how many votes each changeset brought, leaving out those that only edited the gold. */
  votes: Record<string, number>;
  editedVotes: number;
}

export interface PooledFit {
  basis: FitBasis;
  reliability: Record<string, number>;
  model: PooledModel;
}

export type WordContext = Pick<WordEvidence, 'before' | 'after' | 'document'> & { id: string };

export class PooledFitStore extends Store {
  /** Undefined for a corpus of homograph sentences. */
  find<Part extends keyof PooledFit>(part: Part): PooledFit[Part] | undefined {
    const json = this.db.value<string>(`SELECT ${part} FROM pooled_fit`);
    return json === undefined ? undefined : (JSON.parse(json) as PooledFit[Part]);
  }

  /** Every risk follows from the model, so every homograph becomes stale. */
  save({ basis, reliability, model }: PooledFit): void {
    this.db.write(() => {
      this.db.run('DELETE FROM pooled_fit');
      this.db.run(
        'INSERT INTO pooled_fit VALUES (?, ?, ?)',
        [basis, reliability, model].map((part) => JSON.stringify(part)),
      );
      this.db.run('INSERT OR IGNORE INTO stale (homograph_id) SELECT id FROM homographs');
    });
  }

  /** Those in force. */
  listChangesets(): (ChangesetRecord & { hasDocuments: boolean })[] {
    const listStamps = (condition: string): Set<string> =>
      new Set(this.db.column<string>(`SELECT stamp FROM intake WHERE ${condition}`));
    const [withdrawn, withDocuments] = [
      listStamps('withdrawn'),
      listStamps('id IN (SELECT intake_id FROM document)'),
    ];
    return new ImportStore(this.db)
      .listChangesets()
      .filter(({ stamp }) => !withdrawn.has(stamp))
      .map((changeset) => ({ ...changeset, hasDocuments: withDocuments.has(changeset.stamp) }));
  }

  loadContexts(keys: readonly OccurrenceKey[]): Map<OccurrenceKey, WordContext> {
    const rows = this.db.tuples<[OccurrenceKey, string, string, string, number]>(
      `SELECT o.id, hash, word_before, word_after, coalesce(document_id, 0)
       FROM json_each(?) CROSS JOIN occurrence o ON o.id = value LEFT JOIN passage p ON p.id = passage_id`,
      JSON.stringify(keys),
    );
    return new Map(rows.map(([key, id, before, after, document]) => [key, { id, before, after, document }]));
  }
}
