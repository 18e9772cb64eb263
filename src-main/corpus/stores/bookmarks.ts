import { namesOf, type Person } from '../person.ts';
import { Store } from '../store.ts';

/** Where an expert stopped. A null homograph is the queue of all homographs together. */
export interface Bookmark {
  homograph: string | null;
  occurrence: string | null;
}

export class BookmarkStore extends Store {
  /** Bookmarks are kept by the person's id. Those from before format 4 are kept by name. */
  find(person: Person): Bookmark | null {
    const sql = `SELECT homograph, occurrence FROM json_each(?) JOIN bookmark ON who = value ORDER BY key LIMIT 1`;
    return this.db.first<Bookmark>(sql, JSON.stringify([person.whoId, ...namesOf(person)])) ?? null;
  }

  save({ who, whoId }: Person, { homograph, occurrence }: Bookmark): void {
    this.db.write(() =>
      this.db.run('REPLACE INTO bookmark VALUES (?, ?, ?)', whoId ?? who, homograph, occurrence),
    );
  }
}
