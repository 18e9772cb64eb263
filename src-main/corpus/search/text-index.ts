// Searches of the full-text index. Whatever finds words in a sentence goes through its tokenizer.
import { toContext, toSearchText } from '../../hebrew/sentence.ts';
import type { Connection } from '../file/connection.ts';
import { HOMOGRAPH_ID, type OccurrenceKey, type Sql } from '../scope.ts';

/** A sentence matches if it holds, from each group, at least one phrase. */
export type PhraseGroups = readonly (readonly string[])[];

const quote = (phrase: string): string => `"${phrase.replaceAll('"', '""')}"`;

const formatQuery = (groups: PhraseGroups): string =>
  groups.map((phrases) => `(${phrases.map(quote).join(' OR ')})`).join(' AND ');

/** Hebrew letters that all of the phrases hold, as a word's prefixed forms hold the word. Empty if there are none. */
function findSharedLetters(phrases: readonly string[]): string {
  const [letters = ''] = /[א-ת]+/.exec(phrases[0] ?? '') ?? [];
  return phrases.every((phrase) => phrase.includes(letters)) ? letters : '';
}

type TextIndex = 'occurrence_text' | 'passage_text';

/** Every match costs a step for each phrase, even for one that no sentence has, like most prefixed forms. */
function dropUnused(db: Connection, index: TextIndex, phrases: readonly string[]): readonly string[] {
  if (phrases.length === 1) return phrases;
  const used = db.column<number>(
    `SELECT key FROM json_each(?) phrase WHERE EXISTS (SELECT 1 FROM ${index}(phrase.value))`,
    JSON.stringify(phrases.map(quote)),
  );
  return used.length > 0 ? used.map((at) => phrases[at] as string) : phrases.slice(0, 1);
}

/** A query for the `key` of each row that matches, in rising order. */
export function selectRowids(db: Connection, index: TextIndex, groups: PhraseGroups): Sql {
  const query = formatQuery(groups.map((phrases) => dropUnused(db, index, phrases)));
  return [`SELECT rowid AS key FROM ${index} WHERE ${index} MATCH ?`, query];
}

export class TextSearch {
  readonly #db: Connection;
  readonly #groups: PhraseGroups;

  constructor(db: Connection, groups: PhraseGroups) {
    this.#db = db;
    this.#groups = groups;
  }

  /**
   * A query for the `key` of each match, in rising order. A homograph's keys mostly lie together, so naming one
   * leaves out what is before its first and after its last. Other homographs' matches may remain.
   */
  selectKeys(homograph: string | undefined): Sql {
    const [all, query] = selectRowids(this.#db, 'occurrence_text', this.#groups);
    if (homograph === undefined) return [all, query];
    const bound = (which: string): string =>
      `coalesce((SELECT ${which}(id) FROM occurrence WHERE homograph_id = ${HOMOGRAPH_ID}), 0)`;
    return [`${all} AND rowid BETWEEN ${bound('min')} AND ${bound('max')}`, query, homograph, homograph];
  }

  /** The keys that match, in the order given. It reads their sentences, so its cost does not grow with the corpus. */
  filter(keys: readonly OccurrenceKey[]): OccurrenceKey[] {
    if (keys.length === 0) return [];
    const db = this.#db;
    const rows = db.tuples<[OccurrenceKey, string, string, string]>(
      `SELECT o.id, text_before, form, text_after
       FROM json_each(?) CROSS JOIN occurrence o ON o.id = value CROSS JOIN homograph h ON h.id = homograph_id`,
      JSON.stringify(keys),
    );
    // The tokenizer changes no Hebrew letter, so a sentence that lacks a phrase's letters needs no tokenizing.
    const letters = this.#groups.map(findSharedLetters);
    const texts = rows.flatMap(([key, before, target, after]) => {
      const text = toSearchText(toContext({ before, target, after }, target));
      return letters.every((run) => text.includes(run)) ? [[key, text]] : [];
    });
    db.run("CREATE VIRTUAL TABLE IF NOT EXISTS temp.probe USING fts5(text, content='', columnsize=0)");
    db.run("INSERT INTO probe (probe) VALUES ('delete-all')");
    db.run('INSERT INTO probe (rowid, text) SELECT value ->> 0, value ->> 1 FROM json_each(?) ORDER BY 1', [
      JSON.stringify(texts),
    ]);
    const matches = new Set(
      db.column<OccurrenceKey>('SELECT rowid FROM probe(?)', formatQuery(this.#groups)),
    );
    return keys.filter((key) => matches.has(key));
  }
}
