import { cutAtWord } from '../../concepts/documents.ts';
import { findNeighbours, toSearchText, type Context, type Sentence } from '../../hebrew/sentence.ts';
import { lookUpKey, type IncomingOccurrence, type TextIds } from '../occurrence-ids.ts';
import { HOMOGRAPH_ID, selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { TextSearch, type PhraseGroups } from '../search/text-index.ts';
import { WordSearch } from '../search/word-search.ts';
import { Store } from '../store.ts';
import { DocumentStore } from './documents.ts';

export interface Occurrence {
  key: OccurrenceKey;
  id: string;
  homograph: string;
  sentence: Sentence;
}

export class OccurrenceStore extends Store {
  /** In the order of their arrival. */
  load(scope: Scope): Occurrence[] {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<
      [OccurrenceKey, string, string, string, string, string, number | null, number]
    >(
      `SELECT o.id, hash, form, text_before, target, text_after, passage_id, word_index
       FROM occurrence o JOIN homograph ON homograph.id = homograph_id WHERE o.id IN ${keys} ORDER BY o.id`,
      parameter,
    );
    const passageIds = rows.flatMap((row) => row[6] ?? []);
    const passages =
      passageIds.length > 0 ? new DocumentStore(this.db).loadPassagesById(passageIds) : undefined;
    return rows.map(([key, id, homograph, before, target, after, passageId, index]) => {
      const passage = passages?.get(passageId ?? 0);
      return {
        key,
        id,
        homograph,
        sentence: passage ? cutAtWord(passage, index) : { before, target, after },
      };
    });
  }

  listKeys(homograph: string): OccurrenceKey[] {
    return this.db.column(
      `SELECT id FROM occurrences WHERE homograph_id = ${HOMOGRAPH_ID} ORDER BY id`,
      homograph,
    );
  }

  /** In the order of the keys. */
  listIds(keys: readonly OccurrenceKey[]): string[] {
    const sql = 'SELECT hash FROM json_each(?) CROSS JOIN occurrence o ON o.id = value';
    return this.db.column(sql, JSON.stringify(keys));
  }

  count(): number {
    const sql = 'SELECT count(*) FROM homographs h CROSS JOIN occurrences o ON homograph_id = h.id';
    return this.db.number(sql);
  }

  /** Also counts the occurrences that are withdrawn or still staged. */
  countRows(homograph: string): number {
    return this.db.number(`SELECT count(*) FROM occurrence WHERE homograph_id = ${HOMOGRAPH_ID}`, homograph);
  }

  /** Finds an occurrence by its id, or by an alias. */
  findKey(id: string): OccurrenceKey | undefined {
    return this.db.value<OccurrenceKey>(
      `SELECT id FROM occurrences WHERE hash = @id
       UNION ALL SELECT o.id FROM occurrence_alias alias CROSS JOIN occurrences o ON o.id = occurrence_id
       WHERE alias.hash = @id`,
      { id },
    );
  }

  findKeyByText(ids: TextIds): OccurrenceKey | undefined {
    return lookUpKey({ get: (id) => this.findKey(id) }, ids);
  }

  /** The occurrence, withdrawn or not, that has this id or else this alias. */
  findAny(id: string): Pick<Occurrence, 'id' | 'homograph'> | undefined {
    return this.db.first(
      `SELECT hash AS id, form AS homograph FROM occurrence o JOIN homograph ON homograph.id = homograph_id
       WHERE o.id = coalesce(
         (SELECT id FROM occurrence WHERE hash = @id), (SELECT occurrence_id FROM occurrence_alias WHERE hash = @id))`,
      { id },
    );
  }

  /** A homograph's keys by id and by alias. Withdrawn occurrences are included, since a new vote brings one back. */
  loadKeysById(homograph: string): Map<string, OccurrenceKey> {
    const [keys] = selectKeys({ homograph, withWithdrawn: true });
    // Where a hash is both a withdrawn occurrence's id and an alias, the alias comes later and wins.
    return new Map(
      this.db.tuples<[string, OccurrenceKey]>(
        `SELECT hash, id FROM occurrence WHERE id IN ${keys}
         UNION ALL SELECT hash, occurrence_id FROM occurrence_alias AS alias WHERE occurrence_id IN ${keys}
           AND NOT EXISTS (SELECT 1 FROM occurrences WHERE hash = alias.hash)`,
        homograph,
        homograph,
      ),
    );
  }

  /** Includes withdrawn occurrences and ignores aliases: copies agree on ids, but may have fixed texts differently. */
  loadKeysByOwnId(homograph: string): Map<string, OccurrenceKey> {
    const [keys] = selectKeys({ homograph, withWithdrawn: true });
    const sql = `SELECT hash, id FROM occurrence WHERE id IN ${keys} ORDER BY id`;
    return new Map(this.db.tuples<[string, OccurrenceKey]>(sql, homograph));
  }

  findKeyByOwnId(id: string): OccurrenceKey | undefined {
    return this.db.value<OccurrenceKey>('SELECT id FROM occurrence WHERE hash = ?', id);
  }

  listWithdrawnKeys(homograph: string): OccurrenceKey[] {
    return this.db.column(
      `SELECT id FROM occurrence WHERE homograph_id = ${HOMOGRAPH_ID} AND withdrawn`,
      homograph,
    );
  }

  /** The id stays, and the new text's hash becomes an alias. */
  rewrite(key: OccurrenceKey, { id, formerId, sentence, context }: IncomingOccurrence): void {
    const { before, after } = findNeighbours(context);
    this.db.run(
      'UPDATE occurrence SET (text_before, target, text_after, word_before, word_after) = (?, ?, ?, ?, ?) WHERE id = ?',
      [sentence.before, sentence.target, sentence.after, before, after, key],
    );
    this.addAliases(key, [id, formerId]);
    this.indexText(key, context);
  }

  addAliases(key: OccurrenceKey, ids: readonly string[]): void {
    const sql =
      'INSERT INTO occurrence_alias SELECT @id, id FROM occurrence WHERE id = @key AND hash != @id ON CONFLICT DO NOTHING';
    for (const id of new Set(ids)) this.db.run(sql, { id, key });
  }

  /** Turns the id and the aliases of `from` into aliases of `to`. */
  redirect(from: OccurrenceKey, to: OccurrenceKey): void {
    this.db.run(
      `REPLACE INTO occurrence_alias SELECT hash, @to FROM occurrence WHERE id = @from
       UNION SELECT hash, @to FROM occurrence_alias WHERE occurrence_id = @from`,
      { from, to },
    );
    this.db.run('DELETE FROM occurrence_alias WHERE hash = (SELECT hash FROM occurrence WHERE id = ?)', to);
  }

  indexText(key: OccurrenceKey, context: Context): void {
    this.db.run('REPLACE INTO occurrence_text (rowid, text) VALUES (?, ?)', key, toSearchText(context));
  }

  searchText(groups: PhraseGroups, homograph: string | undefined, limit: number): OccurrenceKey[] {
    const hasDocuments = new DocumentStore(this.db).findFormat() !== null;
    const search = hasDocuments
      ? new WordSearch(this.db, groups, homograph)
      : new TextSearch(this.db, groups);
    const [matches, ...parameters] = search.selectKeys(homograph);
    return this.db.column(
      `SELECT o.id FROM (${matches}) CROSS JOIN occurrences o ON o.id = key
       WHERE @homograph IS NULL OR homograph_id = (SELECT id FROM homograph WHERE form = @homograph) LIMIT @limit`,
      ...parameters,
      { homograph, limit },
    );
  }
}
