// Searches of a corpus of documents, whose full-text index holds a sentence once for all of its words.
import { listSpellings } from '../../hebrew/search.ts';
import type { Connection } from '../file/connection.ts';
import { joinSql, type OccurrenceKey, type Sql } from '../scope.ts';
import { selectRowids, type PhraseGroups } from './text-index.ts';

/**
 * Finds the first word of a text, in the sentences that hold all of it. With a homograph, it finds that homograph's
 * occurrences in those sentences.
 */
export class WordSearch {
  readonly #db: Connection;
  readonly #spellings: string;
  /** Undefined where a word's spelling alone makes it a match. */
  readonly #passages: Sql | undefined;
  /** The phrase's second word, if it has one. */
  readonly #next: string | undefined;
  #passageIds: Set<number> | undefined;

  /** The first phrase of the first group has no prefix. */
  constructor(db: Connection, groups: PhraseGroups, homograph: string | undefined) {
    const phrase = groups[0]?.[0] ?? '';
    const isOneWord = homograph === undefined && groups.length === 1 && /^[א-ת]+$/.test(phrase);
    this.#db = db;
    this.#next = homograph === undefined ? /^\S+ (\p{L}+)/u.exec(phrase)?.[1] : undefined;
    this.#spellings = JSON.stringify(homograph === undefined ? listSpellings(phrase) : [homograph]);
    this.#passages = isOneWord ? undefined : selectRowids(db, 'passage_text', groups);
  }

  /** A condition on `occurrence o` that every match meets, and that each of its indexes can use. */
  get spellingTest(): Sql {
    return [
      'o.homograph_id IN (SELECT h.id FROM json_each(?) CROSS JOIN homograph h ON form = value)',
      this.#spellings,
    ];
  }

  /** A query for the `key` of each match. The word as it was typed comes before its prefixed forms. */
  selectKeys(): Sql {
    const all = `SELECT o.id AS key
      FROM json_each(?) CROSS JOIN homograph h ON form = value CROSS JOIN occurrence o ON homograph_id = h.id`;
    if (!this.#passages) return [all, this.#spellings];
    const [passages, ...parameters] = this.#passages;
    const matches: Sql = [`${all} WHERE +passage_id IN (${passages})`, this.#spellings, ...parameters];
    // A sentence may also have the phrase's first word elsewhere.
    return this.#next === undefined ? matches : joinSql([matches, ['word_after = ?', this.#next]], ' AND ');
  }

  /** The keys that match, in the order given. */
  filter(keys: readonly OccurrenceKey[]): OccurrenceKey[] {
    const [test, spellings] = this.spellingTest;
    const rows = this.#db.tuples<[OccurrenceKey, number]>(
      `SELECT o.id, passage_id FROM json_each(?) k CROSS JOIN occurrence o ON o.id = k.value WHERE +${test}`,
      JSON.stringify(keys),
      spellings,
    );
    if (rows.length > 0 && this.#passages)
      this.#passageIds ??= new Set(this.#db.column<number>(...this.#passages));
    return rows.flatMap(([key, passage]) => (this.#passageIds?.has(passage) === false ? [] : key));
  }
}
