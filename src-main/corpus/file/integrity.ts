// Whether a corpus file is whole, as far as SQLite and the references between its rows can tell.
import { HOMOGRAPH_ID, type OccurrenceKey } from '../scope.ts';
import { Store } from '../store.ts';
import { isSqliteError, withDatabase } from './connection.ts';

export function isCorruptionError(error: unknown): boolean {
  return isSqliteError(error, 'CORRUPT', 'NOTADB');
}

/** Quick enough to run before every merge and restore. A `foreign` file is no database at all. */
export function quickCheck(path: string): 'sound' | 'damaged' | 'foreign' {
  try {
    const verdict = withDatabase(path, { readonly: false }, (file) =>
      file.pragma('quick_check(1)', { simple: true }),
    );
    return verdict === 'ok' ? 'sound' : 'damaged';
  } catch (error) {
    if (!isCorruptionError(error)) throw error;
    return isSqliteError(error, 'NOTADB') ? 'foreign' : 'damaged';
  }
}

const lacksAnalysis = (digit: string, homograph: string): string => `typeof(${digit}) = 'integer'
  AND NOT EXISTS (SELECT 1 FROM analysis a WHERE (a.homograph_id, a.digit) = (${homograph}, ${digit}))`;
const lacks = (column: string, table: string): string => `${column} NOT IN (SELECT id FROM ${table})`;

/** References that the schema does not declare: the table, what it refers to, and the rows that fail to. */
const REFERENCES = [
  ['vote', 'source', `vote WHERE ${lacks('source_id', 'source')}`],
  ['vote', 'intake', `vote WHERE ${lacks('intake_id', 'intake')}`],
  [
    'vote',
    'analysis',
    `vote JOIN occurrence o ON o.id = occurrence_id WHERE ${lacksAnalysis('answer', 'o.homograph_id')}`,
  ],
  ['log', 'analysis', `log WHERE ${lacksAnalysis('reading', 'log.homograph_id')}`],
  ['log', 'log', 'log, json_each(supersedes) WHERE value NOT IN (SELECT id FROM log)'],
  ['occurrence', 'intake', `occurrence WHERE ${lacks('intake_id', 'intake')}`],
  ['occurrence', 'passage', `occurrence WHERE passage_id IS NOT NULL AND ${lacks('passage_id', 'passage')}`],
  ['document', 'source', `document WHERE ${lacks('source_id', 'source')}`],
  ['analysis', 'analysis', `analysis own WHERE ${lacksAnalysis('own.merged_into', 'own.homograph_id')}`],
] as const;

export class IntegrityStore extends Store {
  /** The messages of SQLite's integrity check. */
  listFaults(): string[] {
    return this.db
      .column<string>('SELECT * FROM pragma_integrity_check LIMIT 10')
      .filter((fault) => fault !== 'ok');
  }

  /** Throws if a page is damaged in a table that the first screen reads. It builds no row, and so is quick. */
  scanOverview(): void {
    for (const table of [
      'homograph',
      'analysis',
      'progress',
      'reliability',
      'learning',
      'source',
      'gold_folder',
      'bookmark',
    ])
      this.db.column(`SELECT count(*) FROM ${table} NOT INDEXED`);
    this.db.column("SELECT count(*) FROM homographs WHERE form > ''");
  }

  listBrokenReferences(): { table: string; parent: string; count: number }[] {
    return [
      ...this.db.all<{ table: string; parent: string; count: number }>(
        'SELECT "table", parent, count(*) AS count FROM pragma_foreign_key_check GROUP BY 1, 2',
      ),
      ...REFERENCES.map(([table, parent, rows]) => ({
        table,
        parent,
        count: this.db.number(`SELECT count(*) FROM ${rows}`),
      })).filter(({ count }) => count > 0),
    ];
  }

  /** The source names of the gold folders with a write that was recorded as pending and never completed. */
  listSourcesInMidSync(): string[] {
    return this.db.column(
      `SELECT name FROM source WHERE id IN (
         SELECT source_id FROM gold_addition WHERE pending UNION ALL SELECT source_id FROM gold_removal WHERE pending)`,
    );
  }

  /** The homograph's sentences that a search cannot find. A document's words are found by their passages. */
  listUnindexed(homograph: string): OccurrenceKey[] {
    return this.db.column(
      `SELECT id FROM occurrence o WHERE homograph_id = ${HOMOGRAPH_ID} AND intake_id <= (SELECT * FROM horizon)
       AND passage_id IS NULL AND NOT EXISTS (SELECT 1 FROM occurrence_text WHERE rowid = o.id)`,
      homograph,
    );
  }

  listUnindexedPassages(): { id: number; file: string; line: number }[] {
    return this.db.all(
      `SELECT p.id, file, line FROM passage p CROSS JOIN document d ON d.id = document_id
       WHERE position IS NOT NULL AND NOT EXISTS (SELECT 1 FROM passage_text WHERE rowid = p.id)`,
    );
  }

  /** The occurrences of a corpus of documents that are not listed where they say that they are. */
  countMisplacedWords(): number {
    return this.db.number(
      `SELECT (SELECT count(*) FROM occurrence) - count(*) FROM passage p CROSS JOIN json_each(keys) word
       CROSS JOIN occurrence o ON o.id = word.value WHERE passage_id = p.id AND word_index = word.key`,
    );
  }
}
