import type { Connection } from './connection.ts';

/** Where an expert stopped. A null homograph is the queue of all homographs together. */
export interface Bookmark {
  homograph: string | null;
  occurrence: string | null;
}

export class BookmarkStore {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  of(who: string): Bookmark | null {
    return this.#db.all<Bookmark>('SELECT homograph, occurrence FROM bookmark WHERE who = ?', who)[0] ?? null;
  }

  save(who: string, { homograph, occurrence }: Bookmark): void {
    this.#db.write(() => this.#db.run('REPLACE INTO bookmark VALUES (?, ?, ?)', who, homograph, occurrence));
  }
}
