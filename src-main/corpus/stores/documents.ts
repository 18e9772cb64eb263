// Gold documents, and their sentences as they were last read or written.
import type { DocumentFormatName, Passage } from '../../concepts/documents.ts';
import { toSearchText, toContext, type Side } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { selectKeys, type OccurrenceKey, type Scope } from '../scope.ts';
import { selectRowids } from '../search/text-index.ts';
import { Store } from '../store.ts';
import { SOURCE_ID } from './gold-folders.ts';

export interface Document {
  id: number;
  /** The name that its gold votes under. */
  source: string;
  /** Relative to the gold's folder, with `/` on every system. */
  file: string;
  fingerprint: string;
}

/** The key of a word that this copy lacks. Only a passage with no position may have one. */
export const MISSING_WORD = 0;

export interface StoredPassage<Key = OccurrenceKey> extends Passage {
  id: number;
  documentId: number;
  /** Its place in the document, from 0. Null once the file no longer has it. */
  position: number | null;
  /** Each word's occurrence. */
  keys: readonly Key[];
}

/** Where an occurrence's text is. */
export interface WordPlace {
  file: string;
  passage: StoredPassage;
  index: number;
}

const COLUMNS = 'id, document_id, position, line, text, spans, keys, sent_id, annotation';
type Row = [number, number, number | null, number, string, string, string, string | null, string | null];

function parsePassage(row: Row): StoredPassage {
  const [id, documentId, position, line, text, spans, keys, sentId, annotation] = row;
  const lists = { spans: JSON.parse(spans) as number[], keys: JSON.parse(keys) as OccurrenceKey[] };
  return { id, documentId, position, line, text, sentId, annotation, ...lists };
}

const SELECT_DOCUMENTS = `SELECT d.id, name AS source, file, fingerprint
  FROM document d JOIN source ON source.id = source_id WHERE d.intake_id <= (SELECT * FROM horizon)`;

export class DocumentStore extends Store {
  /** Null for a corpus of homograph sentences, or an empty one. */
  findFormat(): DocumentFormatName | null {
    const sql = 'SELECT format FROM document WHERE intake_id <= (SELECT * FROM horizon) LIMIT 1';
    return this.db.value<DocumentFormatName>(sql) ?? null;
  }

  /** The guard of every feature that has no meaning for documents. */
  requireSentences(): void {
    const format = this.findFormat();
    if (format === null) return;
    throw new UserError(
      format === 'treebank'
        ? say`This is done only in a corpus of homograph sentences. This corpus holds a treebank.`
        : say`This is done only in a corpus of homograph sentences. This corpus holds pointed text.`,
    );
  }

  /** In the text's order: by import, and then by name, with chapter 2 before chapter 10. */
  list(): Document[] {
    const collator = new Intl.Collator('en', { numeric: true });
    const bySource = Map.groupBy(
      this.db.all<Document>(`${SELECT_DOCUMENTS} ORDER BY source_id, file`),
      ({ source }) => source,
    );
    return [...bySource.values()].flatMap((own) => own.sort((a, b) => collator.compare(a.file, b.file)));
  }

  /** In order. `from` and `to` are positions, and both are included. */
  loadPassages(documentId: number, from = 0, to = Number.MAX_SAFE_INTEGER): StoredPassage[] {
    const sql = `SELECT ${COLUMNS} FROM passage WHERE document_id = ? AND position BETWEEN ? AND ? ORDER BY position`;
    return this.db.tuples<Row>(sql, documentId, from, to).map(parsePassage);
  }

  /**
   * As `loadPassages`, for work that must meet each occurrence once. A key is null where the word was withdrawn, or
   * has its text in another copy of the document.
   */
  loadOwnPassages(documentId: number, from?: number, to?: number): StoredPassage<OccurrenceKey | null>[] {
    const passages = this.loadPassages(documentId, from, to);
    const isPlain = this.db.value(
      'SELECT (SELECT min(source_id) FROM document) = (SELECT max(source_id) FROM document) AND NOT EXISTS (SELECT 1 FROM intake WHERE withdrawn)',
    );
    if (isPlain) return passages;
    const sql = 'SELECT o.id FROM json_each(?) CROSS JOIN occurrences o ON o.id = value WHERE passage_id = ?';
    return passages.map((passage) => {
      const own = new Set(this.db.column<OccurrenceKey>(sql, JSON.stringify(passage.keys), passage.id));
      return { ...passage, keys: passage.keys.map((key) => (own.has(key) ? key : null)) };
    });
  }

  /** The sentences that the source's files no longer have, unless a word of theirs is withdrawn or missing. */
  loadDetachedPassages(source: string): StoredPassage[] {
    const sql = `SELECT ${COLUMNS} FROM passage
      WHERE document_id IN (SELECT id FROM document WHERE source_id = ${SOURCE_ID}) AND position IS NULL
        AND NOT EXISTS (SELECT 1 FROM json_each(keys) WHERE NOT EXISTS (SELECT 1 FROM occurrences o WHERE o.id = value))
      ORDER BY id`;
    return this.db.tuples<Row>(sql, source).map(parsePassage);
  }

  loadPassagesById(ids: Iterable<number>): Map<number, StoredPassage> {
    const sql = `SELECT ${COLUMNS} FROM passage WHERE id IN (SELECT value FROM json_each(?))`;
    const rows = this.db.tuples<Row>(sql, JSON.stringify([...ids]));
    return new Map(rows.map((row) => [row[0], parsePassage(row)]));
  }

  /** Where each of the document's passages starts, in order. */
  listPassageStarts(documentId: number): Pick<StoredPassage, 'id' | 'line' | 'sentId'>[] {
    const sql =
      'SELECT id, line, sent_id AS sentId FROM passage WHERE document_id = ? AND position >= 0 ORDER BY position';
    return this.db.all(sql, documentId);
  }

  /** The passages that hold an unpointed phrase, whatever its punctuation. */
  findPassages(phrase: string): StoredPassage[] {
    const [ids, ...parameters] = selectRowids(this.db, 'passage_text', [[phrase]]);
    const sql = `SELECT ${COLUMNS} FROM passage WHERE id IN (${ids}) AND position IS NOT NULL`;
    return this.db.tuples<Row>(sql, ...parameters).map(parsePassage);
  }

  /** Has an entry only for the occurrences that are words of documents. */
  loadPlaces(scope: Scope): Map<OccurrenceKey, WordPlace> {
    const [keys, parameter] = selectKeys(scope);
    const rows = this.db.tuples<[OccurrenceKey, number, number, string]>(
      `SELECT o.id, passage_id, word_index, file
       FROM occurrence o CROSS JOIN passage p ON p.id = passage_id CROSS JOIN document d ON d.id = document_id
       WHERE o.id IN ${keys}`,
      parameter,
    );
    const passages = this.loadPassagesById(rows.map(([, id]) => id));
    return new Map(
      rows.map(([key, id, index, file]) => [
        key,
        { file, passage: passages.get(id) as StoredPassage, index },
      ]),
    );
  }

  /** The names of the golds that have documents. */
  listSources(): string[] {
    return this.db.column(
      'SELECT name FROM sources s WHERE EXISTS (SELECT 1 FROM document WHERE source_id = s.id)',
    );
  }

  countPassages(documentId: number): number {
    return this.db.number('SELECT count(*) FROM passage WHERE document_id = ? AND position >= 0', documentId);
  }

  /** The ids of the source's documents that have any of these occurrences. */
  findHolders(source: string, keys: readonly OccurrenceKey[]): Set<number> {
    const homes = keys.map((key) => this.findHome(key));
    if (homes.every((home) => home?.source === source))
      return new Set(homes.flatMap((home) => home?.id ?? []));
    return new Set(
      this.db.column<number>(
        `SELECT id FROM document d WHERE source_id = ${SOURCE_ID} AND EXISTS (
           SELECT 1 FROM passage CROSS JOIN json_each(keys) WHERE document_id = d.id AND position >= 0
             AND value IN (SELECT value FROM json_each(?)))`,
        [source, JSON.stringify(keys)],
      ),
    );
  }

  /** The document that an occurrence has its text in. Undefined once the file has lost the word. */
  findHome(key: OccurrenceKey): Document | undefined {
    return this.db.first(
      `${SELECT_DOCUMENTS} AND d.id = (SELECT document_id FROM occurrence o JOIN passage p ON p.id = passage_id
         WHERE o.id = ? AND position IS NOT NULL)`,
      key,
    );
  }

  /** Changes with each merge, withdrawal or restoration, any of which may change the base of an unchanged file. */
  findEpoch(): string {
    const sql = "SELECT (SELECT count(*) FROM ruling) || '.' || (SELECT count(*) FROM intake WHERE merged)";
    return this.db.value<string>(sql) as string;
  }

  update({ id, file, fingerprint }: Omit<Document, 'source'>): void {
    this.db.run('UPDATE document SET file = ?, fingerprint = ? WHERE id = ?', file, fingerprint, id);
  }

  /** Its occurrences stay the same. */
  updatePassage({ id, documentId, position, line, text, spans, sentId, annotation }: StoredPassage): void {
    this.db.run(
      `UPDATE passage SET (document_id, position, line, text, spans, sent_id, annotation) = (?, ?, ?, ?, ?, ?, ?)
       WHERE id = ?`,
      [documentId, position, line, text, JSON.stringify(spans), sentId, annotation, id],
    );
  }

  /** The row stays, for the words that the file has lost. */
  detachPassage(id: number): void {
    this.db.run('UPDATE passage SET position = NULL WHERE id = ?', id);
  }

  /** Gives an occurrence its text in this passage, unless another copy of the document holds that. */
  moveWord(
    key: OccurrenceKey,
    passageId: number,
    index: number,
    { before, after }: Record<Side, string>,
  ): void {
    this.db.run(
      `UPDATE occurrence SET (passage_id, word_index, word_before, word_after) = (@passageId, @index, @before, @after)
       WHERE id = @key AND (passage_id = @passageId OR (SELECT position FROM passage WHERE id = passage_id) IS NULL)`,
      { key, passageId, index, before, after },
    );
  }

  add(
    changesetId: number,
    format: DocumentFormatName,
    { source, file, fingerprint }: Omit<Document, 'id'>,
  ): number {
    const sql = `INSERT INTO document VALUES (NULL, ${SOURCE_ID}, ?, ?, ?, ?)`;
    return this.db.insert(sql, source, file, format, fingerprint, changesetId);
  }

  /** Counts a running import's passages too. */
  findNextPassageId(): number {
    return 1 + this.db.number('SELECT max(id) FROM passage');
  }

  addPassage(changesetId: number, passage: StoredPassage): void {
    const { id, documentId, position, line, text, spans, keys, sentId, annotation } = passage;
    this.db.run(
      `INSERT INTO passage (${COLUMNS}, intake_id) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      [id, documentId, position, line, text, JSON.stringify(spans), JSON.stringify(keys)],
      [sentId, annotation, changesetId],
    );
  }

  indexPassage({ id, text }: Pick<StoredPassage, 'id' | 'text'>): void {
    const plain = toSearchText(toContext({ before: text, target: '', after: '' }, ''));
    this.db.run('REPLACE INTO passage_text (rowid, text) VALUES (?, ?)', id, plain);
  }
}
