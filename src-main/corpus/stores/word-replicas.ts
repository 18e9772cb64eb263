// What a merge or an export needs of a corpus of documents. These queries include the words that are withdrawn.
import type { Side } from '../../hebrew/sentence.ts';
import { selectKeys, type OccurrenceKey } from '../scope.ts';
import { Store } from '../store.ts';
import type { Document } from './documents.ts';
import { SOURCE_ID } from './gold-folders.ts';
import { LINE_STATE_TABLES } from './gold-lines.ts';

export type DocumentName = Pick<Document, 'source' | 'file'>;

export interface StoredWord {
  key: OccurrenceKey;
  id: string;
  homograph: string;
  passageId: number;
  index: number;
  neighbours: Record<Side, string>;
}

/** A homograph, and some of its words in the order of their arrival. */
export type WordGroup = [homograph: string, keys: OccurrenceKey[]];

const OF_STAMPS =
  'intake_id IN (SELECT id FROM intake WHERE stamp IN (SELECT value FROM json_each(@stamps)))';

export class WordReplicaStore extends Store {
  load(keys: readonly OccurrenceKey[]): StoredWord[] {
    const [selected, parameter] = selectKeys({ keys });
    const rows = this.db.tuples<[OccurrenceKey, string, string, number, number, string, string]>(
      `SELECT o.id, hash, form, passage_id, word_index, word_before, word_after
       FROM occurrence o CROSS JOIN homograph h ON h.id = homograph_id
       WHERE o.id IN ${selected} AND passage_id IS NOT NULL ORDER BY o.id`,
      parameter,
    );
    return rows.map(([key, id, homograph, passageId, index, before, after]) => ({
      key,
      id,
      homograph,
      passageId,
      index,
      neighbours: { before, after },
    }));
  }

  /** Has an entry only for the ids that the corpus has, as a word's own or as an alias. */
  findKeys(ids: readonly string[]): Map<string, OccurrenceKey> {
    const sql = `SELECT hash, occurrence_id FROM json_each(@ids) CROSS JOIN occurrence_alias ON hash = value
      UNION ALL SELECT hash, o.id FROM json_each(@ids) CROSS JOIN occurrence o ON hash = value`;
    return new Map(this.db.tuples<[string, OccurrenceKey]>(sql, { ids: JSON.stringify(ids) }));
  }

  loadIds(keys: readonly OccurrenceKey[]): Map<OccurrenceKey, string> {
    const sql = 'SELECT o.id, hash FROM json_each(?) CROSS JOIN occurrence o ON o.id = value';
    return new Map(this.db.tuples<[OccurrenceKey, string]>(sql, JSON.stringify(keys)));
  }

  loadDocumentNames(ids: readonly number[]): Map<number, DocumentName> {
    const rows = this.db.tuples<[number, string, string]>(
      `SELECT d.id, name, file FROM document d CROSS JOIN source ON source.id = source_id
       WHERE d.id IN (SELECT value FROM json_each(?))`,
      JSON.stringify(ids),
    );
    return new Map(rows.map(([id, source, file]) => [id, { source, file }]));
  }

  /** Those that the file no longer has come first. */
  listPassageIds(documentId: number): number[] {
    return this.db.column(
      'SELECT id FROM passage WHERE document_id = ? AND intake_id <= (SELECT * FROM horizon) ORDER BY position',
      documentId,
    );
  }

  hasPlacedPassage(documentId: number): boolean {
    return this.db.exists(
      'SELECT 1 FROM passage WHERE document_id = ? AND position IS NOT NULL LIMIT 1',
      documentId,
    );
  }

  /** Whether any of the words had its place in one of the source's documents before this changeset. */
  isAnyPlaced(source: string, keys: readonly OccurrenceKey[], changesetId: number): boolean {
    return this.db.exists(
      `SELECT 1 FROM json_each(?) CROSS JOIN occurrence o ON o.id = value CROSS JOIN passage p ON p.id = passage_id
         CROSS JOIN document d ON d.id = document_id
       WHERE position IS NOT NULL AND p.intake_id < ? AND source_id = ${SOURCE_ID} LIMIT 1`,
      [JSON.stringify(keys), changesetId, source],
    );
  }

  /** The documents that have words which these changesets added. */
  listDocumentsAddedTo(stamps: readonly string[]): DocumentName[] {
    const ids = this.db.column<number>(
      `SELECT DISTINCT document_id FROM occurrence CROSS JOIN passage p ON p.id = passage_id WHERE occurrence.${OF_STAMPS}`,
      { stamps: JSON.stringify(stamps) },
    );
    return [...this.loadDocumentNames(ids).values()];
  }

  /** Moves each word that is on a passage with no position to the document's passage that has it in place. */
  moveToPlacedPassages(documentId: number): void {
    this.db.run(
      `UPDATE occurrence SET (passage_id, word_index) = (p.id, word.key) FROM passage p CROSS JOIN json_each(keys) word
       WHERE document_id = @documentId AND position IS NOT NULL AND occurrence.id = word.value
         AND (SELECT position FROM passage WHERE id = passage_id) IS NULL`,
      { documentId },
    );
  }

  /** By the stamp of their changeset, whether they are in force or not. */
  countVotes(): Map<string, number> {
    return new Map(
      this.db.tuples<[string, number]>(
        `SELECT stamp, total(stored) FROM intake
         LEFT JOIN (SELECT intake_id, count(*) AS stored FROM vote GROUP BY 1) ON intake_id = id WHERE published GROUP BY stamp`,
      ),
    );
  }

  /** The words that these changesets added or voted on, and all that were decided, noted or written to gold. */
  listChanged(stamps: readonly string[]): WordGroup[] {
    return this.#listGroups(
      `id IN (SELECT id FROM occurrence WHERE ${OF_STAMPS}
         UNION SELECT occurrence_id FROM vote WHERE echo OR ${OF_STAMPS}
         UNION SELECT occurrence_id FROM occurrence_mention WHERE ${OF_STAMPS}
         ${['log', ...LINE_STATE_TABLES].map((table) => `UNION SELECT occurrence_id FROM ${table}`).join(' ')})`,
      { stamps: JSON.stringify(stamps) },
    );
  }

  /** Without `keys`, all words. */
  listByHomograph(keys?: readonly OccurrenceKey[]): WordGroup[] {
    if (!keys) return this.#listGroups('true');
    const [selected, parameter] = selectKeys({ keys });
    return this.#listGroups(`id IN ${selected}`, parameter);
  }

  #listGroups(condition: string, ...parameters: unknown[]): WordGroup[] {
    return this.db
      .tuples<[string, string]>(
        `SELECT (SELECT form FROM homograph WHERE id = homograph_id), json_group_array(id ORDER BY id) FROM occurrence
         WHERE intake_id <= (SELECT * FROM horizon) AND ${condition} GROUP BY homograph_id`,
        ...parameters,
      )
      .map(([homograph, keys]) => [homograph, JSON.parse(keys) as OccurrenceKey[]]);
  }
}
