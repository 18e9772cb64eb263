// Whether a corpus file is whole, as far as SQLite and the references between its rows can tell.
import { selectKeys, type OccurrenceKey } from '../scope.ts';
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

  /** The homograph's occurrences that a search cannot find. */
  listUnindexed(homograph: string): OccurrenceKey[] {
    const [keys] = selectKeys({ homograph, withWithdrawn: true });
    return this.db.column(
      `SELECT id FROM ${keys} AS o WHERE NOT EXISTS (SELECT 1 FROM occurrence_text WHERE rowid = o.id)`,
      homograph,
    );
  }
}
