import { resolve, toNamespacedPath } from 'node:path';
import Database from 'better-sqlite3';
import { say } from '../../i18n/say.ts';
import { chunksBySize } from '../../util/chunks.ts';
import { UserError } from '../../util/errors.ts';
import { sleep } from '../../util/sleep.ts';

const BUSY_TIMEOUT_MS = 30_000;
const CHUNK_MS = 30;
/** About as many sentences as one chunk stores. */
const SENTENCES_PER_CHUNK = 500;
/** Windows takes 259 characters, and SQLite adds a suffix for the files beside a database. */
const LONGEST_PLAIN_PATH = 240;

/** Whether SQLite threw it, with one of the codes or an extended form of one. */
export function isSqliteError(error: unknown, ...codes: string[]): boolean {
  return (
    error instanceof Database.SqliteError && codes.some((code) => error.code.startsWith(`SQLITE_${code}`))
  );
}

/** On Windows only a namespaced path may be long. But better-sqlite3 finds no drive's root by such a path. */
export function openDatabase(path: string, options: Database.Options): Database.Database {
  return new Database(resolve(path).length > LONGEST_PLAIN_PATH ? toNamespacedPath(path) : path, options);
}

/** Opens a database that exists, for as long as `use` runs. */
export function withDatabase<Result>(
  path: string,
  { readonly }: { readonly: boolean },
  use: (database: Database.Database) => Result,
): Result {
  const database = openDatabase(path, { readonly, fileMustExist: true });
  try {
    return use(database);
  } finally {
    database.close();
  }
}

/** One thread's handle on a corpus file: cached statements, and transactions that share the one writer. */
export class Connection {
  readonly path: string;
  readonly database: Database.Database;
  /** Runs before and after each write, and throws if the write must not count as saved. */
  assertWritable: (() => void) | undefined;
  /** Runs at the end of each write that changed a row. */
  beforeCommit: (() => void) | undefined;
  #hasWritten = false;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(path: string, options: { fileMustExist: boolean }) {
    this.path = path;
    this.database = openDatabase(path, { ...options, timeout: BUSY_TIMEOUT_MS });
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepare(sql).all(...parameters) as Row[];
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Only the caller knows its query's type.
  first<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.#prepare(sql).get(...parameters) as Row | undefined;
  }

  /** Rows as arrays, which is faster where there are thousands. */
  tuples<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepare(sql)
      .raw()
      .all(...parameters) as Row[];
  }

  /** The first column of each row. */
  column<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#prepare(sql)
      .pluck()
      .all(...parameters) as Value[];
  }

  /** The first column of the first row. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- Only the caller knows its query's type.
  value<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    return this.#prepare(sql)
      .pluck()
      .get(...parameters) as Value | undefined;
  }

  /** The first column of the first row, where null or no row counts as 0. */
  number(sql: string, ...parameters: unknown[]): number {
    return this.value<number | null>(sql, ...parameters) ?? 0;
  }

  exists(sql: string, ...parameters: unknown[]): boolean {
    return this.value(sql, ...parameters) !== undefined;
  }

  iterate<Row>(sql: string, ...parameters: unknown[]): IteratorObject<Row> {
    return Iterator.from(this.#prepare(sql).iterate(...parameters) as IterableIterator<Row>);
  }

  run(sql: string, ...parameters: unknown[]): Database.RunResult {
    return this.#prepare(sql).run(...parameters);
  }

  /** Returns the new row's id. */
  insert(sql: string, ...parameters: unknown[]): number {
    return Number(this.run(sql, ...parameters).lastInsertRowid);
  }

  /** Every query inside sees the same state. */
  read<Result>(work: () => Result): Result {
    if (this.database.inTransaction) return work();
    this.run('BEGIN');
    return this.#commitOrRollBack(work);
  }

  /** All or nothing, and on the disk when it returns. */
  write<Result>(work: () => Result): Result {
    if (this.database.inTransaction) return work();
    this.assertWritable?.();
    this.#retryWhileBusy(() => this.run('BEGIN IMMEDIATE'));
    this.#hasWritten = true;
    const changes = this.#countChanges();
    const result = this.#commitOrRollBack(() => {
      const value = work();
      if (this.#countChanges() !== changes) this.beforeCommit?.();
      return value;
    });
    this.assertWritable?.();
    return result;
  }

  /** Moves the write-ahead log into the file and empties it, as far as that needs no waiting. */
  checkpointWal(): void {
    try {
      // PASSIVE does the copying without blocking writers, which leaves TRUNCATE little to do.
      this.#withoutBusyTimeout(() =>
        this.database.exec('PRAGMA wal_checkpoint(PASSIVE); PRAGMA wal_checkpoint(TRUNCATE)'),
      );
    } catch (error) {
      // On a full disk, say. Nothing is lost, since the write-ahead log stays.
      if (!(error instanceof Database.SqliteError)) throw error;
    }
  }

  /** A job checkpoints its own writes, so that the thread that answers keys need not. */
  close(): void {
    if (this.#hasWritten && this.database.open) this.checkpointWal();
    this.database.close();
  }

  /**
   * Short transactions with gaps between them, so that a decision never waits for long. They are not
   * flushed: the next `write` flushes them along with its own work.
   */
  writeInChunks<Item>(items: Iterable<Item>, store: (item: Item) => void): void {
    if (this.database.inTransaction) {
      for (const item of items) store(item);
      return;
    }
    const iterator = items[Symbol.iterator]();
    let next = iterator.next();
    this.database.pragma('synchronous = NORMAL');
    try {
      while (!next.done) {
        this.write(() => {
          const deadline = performance.now() + CHUNK_MS;
          for (; !next.done && performance.now() < deadline; next = iterator.next()) store(next.value);
        });
        sleep(1);
      }
    } finally {
      this.database.pragma('synchronous = FULL');
    }
  }

  /**
   * For work that writes in transactions or chunks of its own, a homograph at a time. Small items share chunks, since
   * a commit costs more than they do. The items are made outside any transaction, so making one may be slow.
   */
  writeEach<Item>(
    items: Iterable<Item>,
    countSentences: (item: Item) => number,
    work: (item: Item) => void,
  ): void {
    for (const group of chunksBySize(items, countSentences, SENTENCES_PER_CHUNK)) {
      if (group.length === 1) work(group[0] as Item);
      else this.writeInChunks(group, work);
    }
  }

  #countChanges(): number {
    return this.number('SELECT total_changes()');
  }

  #prepare(sql: string): Database.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.database.prepare(sql)));
    return statement;
  }

  #commitOrRollBack<Result>(work: () => Result): Result {
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } finally {
      if (this.database.inTransaction) this.run('ROLLBACK');
    }
  }

  /** Two processes that create one corpus at once may meet here, where SQLite fails without waiting. */
  useWriteAheadLog(): void {
    this.#retryWhileBusy(() => this.database.pragma('journal_mode = WAL'));
  }

  /** SQLite's own wait backs off to 100 ms, and would miss every gap between a job's chunks. */
  #retryWhileBusy(work: () => unknown): void {
    const deadline = performance.now() + BUSY_TIMEOUT_MS;
    this.#withoutBusyTimeout(() => {
      while (performance.now() < deadline) {
        try {
          work();
          return;
        } catch (error) {
          if (!isSqliteError(error, 'BUSY')) throw error;
          sleep(0.4);
        }
      }
      throw new UserError(say`Another program is holding ${this.path} locked.`);
    });
  }

  #withoutBusyTimeout(work: () => unknown): void {
    this.database.pragma('busy_timeout = 0');
    try {
      work();
    } finally {
      this.database.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }
}
