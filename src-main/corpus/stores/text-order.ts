// The review of a corpus of documents as its text is read: by document, sentence and word.
import { HOMOGRAPH_ID, OPAQUE_PARAMETER, type OccurrenceKey } from '../scope.ts';
import { groupRows, Store } from '../store.ts';
import { QUEUE_CONDITIONS, type QueueQuery } from './assessments.ts';
import { DocumentStore } from './documents.ts';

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

/** Two ways to a word's passage `p`, occurrence `o` and assessment `a`. */
const JOINS = {
  fromText: `passage p CROSS JOIN json_each(p.keys) w CROSS JOIN assessment a ON a.occurrence_id = w.value
    CROSS JOIN occurrence o ON o.id = a.occurrence_id AND o.passage_id = p.id`,
  fromQueue: `assessment a CROSS JOIN occurrence o ON o.id = a.occurrence_id
    CROSS JOIN passage p ON p.id = o.passage_id AND p.position IS NOT NULL`,
};

/** Reading a passage for queued words costs about as much as sorting this many of the queue's. */
const SORTED_PER_PASSAGE = 3;
const PASSAGES_AT_A_TIME = 200;

export class TextOrderStore extends Store {
  /**
   * Reads on through the text from the word `from`, until it would have been quicker to sort the whole queue, which has
   * `queued` words.
   */
  listQueue({ homograph, only, limit }: QueueQuery, queued: number, from?: OccurrenceKey): OccurrenceKey[] {
    const ids = new DocumentStore(this.db).list().map(({ id }) => id);
    // A word whose sentence has left the file stands at the file's beginning.
    const start = this.db.first<WordAddress>(
      `SELECT document_id AS document, coalesce(position, -1) AS position, word_index AS "index"
       FROM occurrence o JOIN passage p ON p.id = passage_id WHERE o.id = ?`,
      from,
    ) ?? { document: ids[0] ?? 0, position: 0, index: 0 };
    const documents = ids.slice(ids.indexOf(start.document));
    const isQueued = `${QUEUE_CONDITIONS[only ?? 'all']} AND (NOT deleted OR conflicted OR flagged)
      ${homograph === undefined ? '' : `AND a.homograph_id = ${HOMOGRAPH_ID}`}
      AND (document_id != @document OR (p.position, word_index) >= (@position, @index))`;
    const parameters = [homograph === undefined ? [] : [homograph], start];

    const sortQueue = (): OccurrenceKey[] => {
      const rows = this.db.tuples<[number, OccurrenceKey]>(
        `SELECT document_id, o.id FROM ${JOINS.fromQueue} WHERE ${isQueued} ORDER BY p.position, word_index`,
        ...parameters,
      );
      const byDocument = groupRows(rows, (row) => row);
      return documents.flatMap((id) => byDocument.get(id) ?? []).slice(0, limit);
    };

    const keys: OccurrenceKey[] = [];
    let budget = queued / SORTED_PER_PASSAGE;
    for (const id of documents) {
      const last = this.db.number('SELECT max(position) FROM passage WHERE document_id = ?', id);
      for (let at = id === start.document ? start.position : 0; at <= last; at += PASSAGES_AT_A_TIME) {
        if (keys.length === limit) return keys;
        budget -= Math.min(PASSAGES_AT_A_TIME, last + 1 - at);
        if (budget < 0) return sortQueue();
        const found = this.db.column<OccurrenceKey>(
          `SELECT o.id FROM ${JOINS.fromText} WHERE document_id = ? AND p.position BETWEEN ? AND ? AND ${isQueued}
           ORDER BY p.position, word_index LIMIT ${OPAQUE_PARAMETER}`,
          [id, at, at + PASSAGES_AT_A_TIME - 1],
          ...parameters,
          limit === undefined ? -1 : limit - keys.length,
        );
        for (const key of found) keys.push(key);
      }
    }
    return keys;
  }

  /** In the text's order. A copy of a document is left out, since its words are the original's. */
  listProgress(): DocumentProgress[] {
    const countByDocument = (condition: string): Map<number, number> =>
      new Map(
        this.db.tuples<[number, number]>(
          `SELECT document_id, count(*) FROM ${JOINS.fromQueue} WHERE ${condition} GROUP BY 1`,
        ),
      );
    const decided = countByDocument('decided');
    const disputed = countByDocument(QUEUE_CONDITIONS.disputed);
    return new DocumentStore(this.db).list().flatMap(({ id, file }) => {
      const firstWord = this.db.value<string>(
        `SELECT hash FROM passage p CROSS JOIN occurrences o ON o.id = p.keys ->> 0 AND passage_id = p.id
         WHERE document_id = ? AND position >= 0 ORDER BY position LIMIT 1`,
        id,
      );
      if (firstWord === undefined) return [];
      const words = this.db.number(
        'SELECT sum(json_array_length(keys)) FROM passage WHERE document_id = ? AND position >= 0',
        id,
      );
      return { file, firstWord, words, decided: decided.get(id) ?? 0, disputesLeft: disputed.get(id) ?? 0 };
    });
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
