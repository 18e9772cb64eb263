import Database from 'better-sqlite3';
import { UserError } from '../errors.ts';
import { say } from '../wording/say.ts';

const PATIENCE_MS = 30_000;
const CHUNK_MS = 30;

export function isBusy(error: unknown): boolean {
  return error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY');
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** One thread's handle on a corpus file: cached statements, and transactions that share the one writer. */
export class Connection {
  readonly database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(path: string, options: { fileMustExist: boolean }) {
    this.database = new Database(path, { ...options, timeout: PATIENCE_MS });
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepared(sql).all(...parameters) as Row[];
  }

  /** Rows as arrays, which is faster where there are thousands. */
  tuples<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepared(sql)
      .raw()
      .all(...parameters) as Row[];
  }

  /** The first column of each row. */
  column<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#prepared(sql)
      .pluck()
      .all(...parameters) as Value[];
  }

  iterate<Row>(sql: string, ...parameters: unknown[]): IteratorObject<Row> {
    return Iterator.from(this.#prepared(sql).iterate(...parameters) as IterableIterator<Row>);
  }

  run(sql: string, ...parameters: unknown[]): Database.RunResult {
    return this.#prepared(sql).run(...parameters);
  }

  /** Every query inside sees the same state. */
  read<Result>(work: () => Result): Result {
    if (this.database.inTransaction) return work();
    this.run('BEGIN');
    return this.#finish(work);
  }

  /** All or nothing, and on the disk when it returns. */
  write<Result>(work: () => Result): Result {
    if (this.database.inTransaction) return work();
    this.#takeWriteLock();
    return this.#finish(work);
  }

  /**
   * Short transactions with gaps between them, so that a decision never waits for long. They are not
   * flushed: the next `write` flushes them along with its own work.
   */
  writeInChunks<Item>(items: Iterable<Item>, store: (item: Item) => void): void {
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

  #prepared(sql: string): Database.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.database.prepare(sql)));
    return statement;
  }

  #finish<Result>(work: () => Result): Result {
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } finally {
      if (this.database.inTransaction) this.run('ROLLBACK');
    }
  }

  /** SQLite's own wait backs off to 100 ms, and would miss every gap between a job's chunks. */
  #takeWriteLock(): void {
    const deadline = performance.now() + PATIENCE_MS;
    this.database.pragma('busy_timeout = 0');
    try {
      while (performance.now() < deadline) {
        try {
          this.run('BEGIN IMMEDIATE');
          return;
        } catch (error) {
          if (!isBusy(error)) throw error;
          sleep(0.4);
        }
      }
      throw new UserError(say`Another program is holding ${this.database.name} locked.`);
    } finally {
      this.database.pragma(`busy_timeout = ${PATIENCE_MS}`);
    }
  }
}
