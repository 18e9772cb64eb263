// The review of a corpus of documents as its text is read: by document, sentence and word.
import { HOMOGRAPH_ID, type OccurrenceKey } from '../scope.ts';
import { Store } from '../store.ts';
import { QUEUE_CONDITIONS, type QueueQuery } from './assessments.ts';

/** A word by its document, its passage's position there, and its index in the passage. */
export interface WordAddress {
  document: number;
  position: number;
  index: number;
}

export interface DocumentProgress {
  file: string;
  /** The id of its first word. */
  firstWord: string;
  words: number;
  decided: number;
  disputesLeft: number;
}

/** Both give a word's document `d`, passage `p`, occurrence `o` and assessment `a`. */
const JOINS = {
  fromText: `document d CROSS JOIN passage p ON p.document_id = d.id
      AND p.position >= iif(d.id = @document, @position, 0)
    CROSS JOIN json_each(p.keys) w CROSS JOIN assessment a ON a.occurrence_id = w.value
    CROSS JOIN occurrence o ON o.id = a.occurrence_id AND o.passage_id = p.id`,
  fromQueue: `assessment a CROSS JOIN occurrence o ON o.id = a.occurrence_id
    CROSS JOIN passage p ON p.id = o.passage_id AND p.position IS NOT NULL CROSS JOIN document d ON d.id = p.document_id`,
};

/** Up to so many queued words are sorted. More lie close enough together to be met by reading through the text. */
const MOST_SORTED = 10_000;

export class TextOrderStore extends Store {
  /** `from` is included. `queued` is how many words the whole queue has, which decides how they are looked for. */
  listQueue(
    { homograph, only, limit = -1 }: QueueQuery,
    queued: number,
    from?: OccurrenceKey,
  ): OccurrenceKey[] {
    // A word whose sentence has left the file stands at the file's beginning.
    const start = this.db.first<object>(
      `SELECT source_id, file, d.id AS document, coalesce(position, -1) AS position, word_index AS "index"
       FROM occurrence o JOIN passage p ON p.id = passage_id JOIN document d ON d.id = document_id WHERE o.id = ?`,
      from,
    );
    return this.db.column(
      `SELECT o.id FROM ${queued > MOST_SORTED ? JOINS.fromText : JOINS.fromQueue}
       WHERE ${QUEUE_CONDITIONS[only ?? 'all']} AND (NOT deleted OR conflicted OR flagged)
         ${homograph === undefined ? '' : `AND a.homograph_id = ${HOMOGRAPH_ID}`}
         AND (d.source_id, d.file) >= (@source_id, @file)
         AND (d.id != @document OR (p.position, word_index) >= (@position, @index))
       ORDER BY d.source_id, d.file, p.position, word_index LIMIT @limit`,
      homograph === undefined ? [] : [homograph],
      { source_id: 0, file: '', document: 0, position: 0, index: 0, ...start, limit },
    );
  }

  /** In the text's order. A copy of a document is left out, since its words are the original's. */
  listProgress(): DocumentProgress[] {
    const countByDocument = (condition: string): Map<number, number> =>
      new Map(
        this.db.tuples<[number, number]>(
          `SELECT d.id, count(*) FROM ${JOINS.fromQueue} WHERE ${condition} GROUP BY 1`,
        ),
      );
    const decided = countByDocument('decided');
    const disputed = countByDocument(QUEUE_CONDITIONS.disputed);
    return this.db
      .all<Pick<DocumentProgress, 'file' | 'firstWord' | 'words'> & { id: number }>(
        `SELECT id, file,
           (SELECT hash FROM passage p CROSS JOIN occurrences o ON o.id = p.keys ->> 0 AND passage_id = p.id
            WHERE document_id = d.id AND position >= 0 ORDER BY position LIMIT 1) AS firstWord,
           (SELECT total(json_array_length(keys)) FROM passage WHERE document_id = d.id AND position >= 0) AS words
         FROM document d WHERE firstWord IS NOT NULL ORDER BY source_id, file`,
      )
      .map(({ id, ...row }) => ({
        ...row,
        decided: decided.get(id) ?? 0,
        disputesLeft: disputed.get(id) ?? 0,
      }));
  }

  /** The label of each of these words that was corrected, or awaits a sync, by its index among them. */
  loadCorrections(keys: readonly OccurrenceKey[]): Record<number, string> {
    return Object.fromEntries(
      this.db.tuples<[number, string]>(
        `SELECT w.key, pointed FROM json_each(?) w CROSS JOIN assessment a ON occurrence_id = w.value
           CROSS JOIN analysis ON (analysis.homograph_id, digit) = (a.homograph_id, label)
         WHERE corrected OR unsynced`,
        JSON.stringify(keys),
      ),
    );
  }
}
