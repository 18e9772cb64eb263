// Importing both challenge sets, beside a bare insert of the same rows into the same tables and indexes.
//
//   node bench/speed/import.ts
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { Corpus } from '../../src-main/corpus/corpus.ts';
import { importPaths } from '../../src-main/import/import.ts';
import { report, round, startStopwatch, timed, type Seconds } from '../accuracy/measures.ts';
import { CHALLENGE_SETS, dataPath } from '../data.ts';
import { benchFolder, median } from './support.ts';

const ROUNDS = 3;
const TABLES = ['intake', 'homograph', 'analysis', 'source', 'occurrence', 'vote', 'assessment'];

/** From the files on disk to a closed corpus with its queue ready. */
async function timeImport(path: string): Promise<Seconds> {
  const elapsed = startStopwatch();
  const corpus = new Corpus(path, { create: true });
  await importPaths(corpus, { paths: CHALLENGE_SETS.map((set) => dataPath(set)) }, () => undefined);
  corpus.close();
  return elapsed();
}

/** The rows are in memory beforehand, and go in through one transaction. */
function timeBareInsert(imported: string, path: string): Seconds {
  const source = new Database(imported, { readonly: true });
  const rowsOf = (sql: string): unknown[][] => source.prepare(sql).raw().all() as unknown[][];
  const batches = TABLES.map((table) => ({ into: table, rows: rowsOf(`SELECT * FROM ${table}`) }));
  const texts =
    'SELECT o.id, text_before || form || text_after FROM occurrence o JOIN homograph h ON h.id = homograph_id';
  batches.push({ into: 'occurrence_text (rowid, text)', rows: rowsOf(texts) });
  source.close();
  new Corpus(path, { create: true }).close();

  return timed(() => {
    const database = new Database(path).exec('PRAGMA synchronous = FULL; BEGIN');
    for (const { into, rows } of batches) {
      const insert = database.prepare(
        `INSERT INTO ${into} VALUES (${(rows[0] ?? []).map(() => '?').join()})`,
      );
      for (const row of rows) insert.run(...row);
    }
    database.exec('COMMIT').close();
  });
}

const folder = benchFolder();
const rounds: { ours: Seconds; floor: Seconds }[] = [];
for (let n = 0; n < ROUNDS; n++) {
  const imported = join(folder, `import-${n}.magiah`);
  rounds.push({
    ours: await timeImport(imported),
    floor: timeBareInsert(imported, join(folder, `bare-${n}.magiah`)),
  });
}
const row = (clock: keyof Seconds): object => {
  const [ours, floor] = [
    median(rounds.map(({ ours }) => ours[clock])),
    median(rounds.map(({ floor }) => floor[clock])),
  ];
  return { import: round(ours, 2), 'bare insert': round(floor, 2), ratio: round(ours / floor, 2) };
};
report(`Seconds to import both challenge sets, median of ${ROUNDS}`, { wall: row('wall'), CPU: row('cpu') });
