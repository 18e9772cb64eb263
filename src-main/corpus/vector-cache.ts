import { mkdirSync, rmSync } from 'node:fs';
import { userPath } from '../paths.ts';
import { Connection } from './connection.ts';

const folderOf = (model: string): string => userPath('cache', 'vectors', model);

/** One model's vectors, by the hash of their context. It lives outside every corpus, and can be deleted at will. */
export class VectorCache {
  readonly #db: Connection;

  /** `fingerprint` changes with the model's weights. */
  constructor(model: string, fingerprint: string) {
    mkdirSync(folderOf(model), { recursive: true });
    this.#db = new Connection(`${folderOf(model)}/${fingerprint}.sqlite`, { fileMustExist: false });
    this.#db.database.exec(`
      PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -2000;
      CREATE TABLE IF NOT EXISTS vector (hash TEXT PRIMARY KEY, floats BLOB NOT NULL)`);
  }

  get(hash: string): Float32Array | undefined {
    const [bytes] = this.#db.column<Buffer>('SELECT floats FROM vector WHERE hash = ?', hash);
    return bytes && new Float32Array(new Uint8Array(bytes).buffer);
  }

  put(vectors: Iterable<readonly [string, Float32Array]>): void {
    this.#db.write(() => {
      for (const [hash, vector] of vectors) this.#db.run('REPLACE INTO vector VALUES (?, ?)', hash, vector);
    });
  }

  close(): void {
    this.#db.database.close();
  }
}

export function clearVectorCache(model: string): void {
  rmSync(folderOf(model), { recursive: true, force: true });
}
