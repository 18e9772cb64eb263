import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { removeFile, removeLeftover } from '../util/file-system.ts';
import { userPath } from '../util/paths.ts';
import { Connection } from './file/connection.ts';
import { isCorruptionError } from './file/integrity.ts';

const toCachePath = (folderName: string): string => userPath('cache', 'vectors', folderName);

/** One model's vectors, by the hash of their context. It lives outside every corpus, and can be deleted at will. */
export class VectorCache {
  /** Changes with the model's weights. */
  readonly fingerprint: string;
  readonly #path: string;
  #db: Connection | undefined;

  constructor(folderName: string, fingerprint: string) {
    this.fingerprint = fingerprint;
    const [folder, name] = [toCachePath(folderName), `${fingerprint}.sqlite`];
    mkdirSync(folder, { recursive: true });
    this.#path = `${folder}/${name}`;
    // A new cache supersedes those of the model's earlier versions, which nothing else would delete.
    const superseded = existsSync(this.#path)
      ? []
      : readdirSync(folder).filter((file) => !file.startsWith(name));
    for (const file of superseded) removeLeftover(`${folder}/${file}`);
  }

  get(hash: string): Float32Array | undefined {
    return this.getAll([hash])[0];
  }

  /** In one transaction, since each takes the file's lock. */
  getAll(hashes: readonly string[]): (Float32Array | undefined)[] {
    return this.#withConnection((db) =>
      db.read(() =>
        hashes.map((hash) => {
          const bytes = db.value<Buffer>('SELECT floats FROM vector WHERE hash = ?', hash);
          return bytes && new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
        }),
      ),
    );
  }

  put(vectors: readonly (readonly [string, Float32Array])[]): void {
    this.#withConnection((db) =>
      db.write(() => {
        for (const [hash, vector] of vectors) db.run('REPLACE INTO vector VALUES (?, ?)', hash, vector);
      }),
    );
  }

  close(): void {
    this.#db?.database.close();
    this.#db = undefined;
  }

  /** Recreates a damaged file. The error must not reach the user, since its message would blame the corpus. */
  #withConnection<Result>(work: (db: Connection) => Result): Result {
    try {
      return work(this.#open());
    } catch (error) {
      if (!isCorruptionError(error)) throw error;
      this.close();
      for (const suffix of ['', '-wal', '-shm']) removeFile(this.#path + suffix);
      return work(this.#open());
    }
  }

  #open(): Connection {
    if (this.#db) return this.#db;
    const db = (this.#db = new Connection(this.#path, { fileMustExist: false }));
    db.database.pragma('page_size = 16384');
    db.useWriteAheadLog();
    db.database.exec(`PRAGMA synchronous = NORMAL; PRAGMA cache_size = -2000;
      CREATE TABLE IF NOT EXISTS vector (hash TEXT PRIMARY KEY, floats BLOB NOT NULL)`);
    return db;
  }
}

/**
 * A file that a running job has open may stay on Windows. The fingerprint in its name keeps another revision from
 * reading it.
 */
export function clearVectorCache(folderName: string): void {
  removeLeftover(toCachePath(folderName));
}
