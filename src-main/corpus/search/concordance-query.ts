// A query planner for a concordance's page. If there are few matches, it lists and sorts them. If there are many,
// it scans the sort's index until the page is full, at the same cost in any corpus. SQLite has no statistics to
// choose by.
import { splitQuery, expandPrefixes } from '../../hebrew/search.ts';
import { chunks } from '../../util/chunks.ts';
import type { Connection } from '../file/connection.ts';
import { HOMOGRAPH_ID, joinSql, type OccurrenceKey, type Sql } from '../scope.ts';
import { QUEUE_CONDITIONS } from '../stores/assessments.ts';
import { DocumentStore } from '../stores/documents.ts';
import {
  homographTest,
  listLookups,
  listFlagLookups,
  listTests,
  neighbourTest,
  riskTests,
  selectWhere,
  where,
  type Filter,
} from './concordance-filter.ts';
import { TextSearch } from './text-index.ts';
import { WordSearch } from './word-search.ts';

export const SORTS = ['risk', 'before', 'after', 'arrival'] as const;
export type Sort = (typeof SORTS)[number];

/** A concordance of several homographs keeps each one's lines together. */
const ORDERS: Record<Sort, string> = {
  risk: 'risk DESC, occurrence_id',
  before: 'o.homograph_id, word_before, word_after, o.id',
  after: 'o.homograph_id, word_after, word_before, o.id',
  arrival: 'occurrence_id',
};

/** Reading a row costs about as much as reading so many entries of an index. */
const ROW_COST = 16;
/** Reading so many sentences costs no more than looking up a word under all its prefixes. */
const ALWAYS_READ = 300;

/** Use it inside one transaction. */
export class ConcordanceQuery {
  readonly #db: Connection;
  readonly #filter: Filter;
  readonly #text: TextSearch | WordSearch | undefined;
  /** Over all words of documents, the order of arrival is the text's. Their keys go by spelling. */
  readonly #followsText: boolean;
  #documents: number[] | undefined;
  #loadedLookups: Sql[] | undefined;
  /** About how many sentences the homograph has, or the corpus. */
  readonly #size: number;

  constructor(db: Connection, filter: Filter) {
    const { homograph } = filter;
    const groups = splitQuery(filter.text ?? '').map(expandPrefixes);
    const hasDocuments = new DocumentStore(db).findFormat() !== null;
    this.#db = db;
    this.#filter = filter;
    this.#followsText = hasDocuments && homograph === undefined;
    if (groups.length > 0)
      this.#text = hasDocuments ? new WordSearch(db, groups, homograph) : new TextSearch(db, groups);
    this.#size =
      homograph === undefined
        ? db.number('SELECT max(occurrence_id) FROM assessment')
        : db.number(`SELECT occurrences FROM progress WHERE homograph_id = ${HOMOGRAPH_ID}`, homograph);
  }

  all(sort: Sort): OccurrenceKey[] {
    return this.#sort(this.#findSelectiveLookup(1) ?? this.#source, sort, -1);
  }

  first(sort: Sort, wanted: number): OccurrenceKey[] {
    const matches: OccurrenceKey[] = [];
    let isCandidate: Uint8Array | undefined;
    for (let read = 0, step = 2 * wanted; matches.length < wanted;) {
      const isSparse = read + step > this.#size / 8 + 4 * wanted;
      // Beyond this it is cheaper to list the candidates than to read every row.
      const isCostly = read + step > Math.max(this.#computeBreakEven(wanted) / 2, ALWAYS_READ);
      if (isSparse || (isCostly && !isCandidate)) {
        const lookup = this.#findSelectiveLookup(wanted);
        if (lookup || isSparse) return this.#sort(lookup ?? this.#source, sort, wanted);
        const [candidates] = this.#candidates;
        isCandidate = candidates && this.#loadBitmap(candidates);
      }
      const next = this.#readIndex(sort, read, step);
      const passing = this.#keepMatching(next.filter((key) => !isCandidate || isCandidate[key]));
      for (const key of this.#text && !isCandidate ? this.#text.filter(passing) : passing) matches.push(key);
      if (next.length < step) break;
      read += step;
      // Somewhat more than the matches so far suggest.
      step = Math.ceil((1.25 * (wanted - matches.length + 2) * read) / (matches.length + 1));
    }
    return matches.slice(0, wanted);
  }

  count(): number {
    const source = this.#findSelectiveLookup(1) ?? this.#source;
    if (this.#needsTextTest(source)) return this.#sort(source, 'arrival', -1).length;
    return this.#column<number>(['SELECT count(*)'], this.#from(source, false))[0] ?? 0;
  }

  /** Key queries that each return a superset of the matches. The text's comes first, and is slow to build. */
  get #lookups(): Sql[] {
    return (this.#loadedLookups ??= [
      ...(this.#text ? [this.#text.selectKeys(this.#filter.homograph)] : []),
      ...listLookups(this.#filter),
    ]);
  }

  get #candidates(): Sql[] {
    return [...this.#lookups, ...listFlagLookups(this.#filter)];
  }

  /** The lookup to read when none is selective. For a queue flag SQLite picks the index itself. */
  get #source(): Sql | undefined {
    return this.#lookups[0];
  }

  /** With so many matches, sorting their rows costs as much as scanning for the first `wanted`. */
  #computeBreakEven(wanted: number): number {
    return Math.ceil(Math.sqrt((wanted * this.#size) / ROW_COST));
  }

  #findSelectiveLookup(wanted: number): Sql | undefined {
    const limit = this.#computeBreakEven(Math.max(wanted, ROW_COST));
    return this.#candidates.find(
      (query) => this.#column(['SELECT 1 FROM ('], query, [') LIMIT 1 OFFSET ?', limit]).length === 0,
    );
  }

  /** Whether the sentences from this source have still to be tested for the text. */
  #needsTextTest(source: Sql | undefined): boolean {
    return this.#text !== undefined && source !== this.#source;
  }

  /** A `limit` of -1 is none. */
  #sort(source: Sql | undefined, sort: Sort, limit: number): OccurrenceKey[] {
    const text = this.#needsTextTest(source) ? this.#text : undefined;
    const isByPlace = sort === 'arrival' && this.#followsText;
    const keys = this.#column<OccurrenceKey>(
      ['SELECT occurrence_id'],
      this.#from(source, isByPlace ? 'places' : (sort === 'before' || sort === 'after') && 'words'),
      [
        `ORDER BY ${isByPlace ? 'd.rank, p.position, p.id, word_index' : ORDERS[sort]} LIMIT ?`,
        text ? -1 : limit,
      ],
    );
    if (!text) return keys;
    const matching = chunks(keys, 200)
      .values()
      .flatMap((some) => text.filter(some));
    return [...matching.take(limit < 0 ? Infinity : limit)];
  }

  #loadBitmap(query: Sql): Uint8Array {
    const [json = '[]'] = this.#column<string>(['SELECT json_group_array(key) FROM ('], query, [')']);
    const keys = JSON.parse(json) as OccurrenceKey[];
    const bitmap = new Uint8Array(keys.reduce((last, key) => Math.max(last, key), 0) + 1);
    for (const key of keys) bitmap[key] = 1;
    return bitmap;
  }

  /** Keys in the sort's order. Only what the index itself can tell narrows them. */
  #readIndex(sort: Sort, offset: number, limit: number): OccurrenceKey[] {
    const filter = this.#filter;
    const page: Sql = ['LIMIT ? OFFSET ?', limit, offset];
    if (sort === 'arrival' && this.#followsText) {
      const keys: OccurrenceKey[] = [];
      for (const id of this.#listDocuments()) {
        if (keys.length >= offset + limit) break;
        const found = this.#db.column<OccurrenceKey>(
          `SELECT o.id FROM passage p CROSS JOIN json_each(keys) k CROSS JOIN occurrence o ON o.id = k.value
           WHERE document_id = ? AND passage_id = p.id ORDER BY position, p.id LIMIT ?`,
          [id, offset + limit - keys.length],
        );
        for (const key of found) keys.push(key);
      }
      return keys.slice(offset);
    }
    if (sort !== 'risk') {
      const order = sort === 'arrival' ? 'o.id' : ORDERS[sort];
      const neighbour =
        filter.neighbour !== undefined && sort !== 'arrival' && neighbourTest(filter.neighbour);
      const spellings = this.#followsText && this.#text instanceof WordSearch && this.#text.spellingTest;
      const keys = selectWhere('id FROM occurrence o', spellings || homographTest(filter, 'o'), neighbour);
      return this.#column(keys, [`ORDER BY ${order}`], page);
    }
    const isOfQueue = filter.states?.some((state) => state === 'undecided' || state === 'disputed');
    const tests = [homographTest(filter, 'a'), ...riskTests(filter)];
    const parts = [
      `${QUEUE_CONDITIONS.all} AND conflicted = 0`,
      QUEUE_CONDITIONS.conflicted,
      ...(isOfQueue ? [] : ['decided AND NOT conflicted']),
    ].map((part) => selectWhere('occurrence_id, risk FROM assessment a', [part], ...tests));
    return this.#column(joinSql(parts, ' UNION ALL '), [`ORDER BY ${ORDERS.risk}`], page);
  }

  /** The keys that pass every part of the filter but the text, in the order given. */
  #keepMatching(keys: readonly OccurrenceKey[]): OccurrenceKey[] {
    const source: Sql = ['SELECT value AS key FROM json_each(?)', JSON.stringify(keys)];
    const passing = new Set(this.#column<OccurrenceKey>(['SELECT occurrence_id'], this.#from(source, false)));
    return keys.filter((key) => passing.has(key));
  }

  /** The source's rows that pass all but the text. The sentences' table is wide, so it is joined only where needed. */
  #from(source: Sql | undefined, needs: 'words' | 'places' | false): Sql {
    const { homograph, ids, neighbour } = this.#filter;
    const own: Sql | undefined =
      homograph === undefined
        ? undefined
        : [`SELECT id AS key FROM occurrence WHERE homograph_id = ${HOMOGRAPH_ID}`, homograph];
    const keys = source ?? own;
    const rows: Sql[] = keys
      ? [['FROM ('], keys, [') k CROSS JOIN assessment a ON occurrence_id = k.key']]
      : [['FROM assessment a']];
    if (needs || ids || neighbour) rows.push(['CROSS JOIN occurrence o ON o.id = occurrence_id']);
    if (needs === 'places')
      rows.push([
        `CROSS JOIN passage p ON p.id = passage_id
         CROSS JOIN (SELECT key AS rank, CAST(value AS INTEGER) AS id FROM json_each(?) LIMIT -1) d ON d.id = document_id`,
        JSON.stringify(this.#listDocuments()),
      ]);
    return joinSql([...rows, where(...listTests(this.#filter))], ' ');
  }

  #listDocuments(): number[] {
    return (this.#documents ??= new DocumentStore(this.#db).list().map(({ id }) => id));
  }

  #column<Value>(...pieces: Sql[]): Value[] {
    return this.#db.column(...joinSql(pieces, ' '));
  }
}
