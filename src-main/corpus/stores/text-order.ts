// The queue of a corpus of documents, in the order in which the text is read.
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
  id: number;
  file: string;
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
    from?: WordAddress,
  ): OccurrenceKey[] {
    const start =
      from && this.db.first<object>('SELECT source_id, file FROM document WHERE id = ?', from.document);
    return this.db.column(
      `SELECT o.id FROM ${queued > MOST_SORTED ? JOINS.fromText : JOINS.fromQueue}
       WHERE ${QUEUE_CONDITIONS[only ?? 'all']} AND (NOT deleted OR conflicted OR flagged)
         ${homograph === undefined ? '' : `AND a.homograph_id = ${HOMOGRAPH_ID}`}
         AND (d.source_id, d.file) >= (@source_id, @file)
         AND (d.id != @document OR (p.position, word_index) >= (@position, @index))
       ORDER BY d.source_id, d.file, p.position, word_index LIMIT @limit`,
      homograph === undefined ? [] : [homograph],
      { source_id: 0, file: '', document: 0, position: 0, index: 0, ...from, ...start, limit },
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
      .all<Pick<DocumentProgress, 'id' | 'file' | 'words'>>(
        `SELECT id, file,
           (SELECT total(json_array_length(keys)) FROM passage WHERE document_id = d.id AND position >= 0) AS words
         FROM document d WHERE EXISTS (
           SELECT 1 FROM passage p CROSS JOIN occurrences o ON o.id = p.keys ->> 0 AND passage_id = p.id
           WHERE document_id = d.id AND position >= 0)
         ORDER BY source_id, file`,
      )
      .map((row) => ({ ...row, decided: decided.get(row.id) ?? 0, disputesLeft: disputed.get(row.id) ?? 0 }));
  }
}
