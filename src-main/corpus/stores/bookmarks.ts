import { namesOf, type Person } from '../person.ts';
import { Store } from '../store.ts';

/** Where an expert stopped. A null homograph is the queue of all homographs together. */
export interface Bookmark {
  homograph: string | null;
  occurrence: string | null;
  /** The word at which reading through the text stopped. It outlasts work in another order. */
  textPlace?: string | undefined;
  /** Which words were being read, if that was in the text's order. */
  textFilter?: 'disputed' | 'all' | undefined;
}

type Row = [Bookmark['homograph'], Bookmark['occurrence'], string | null, 'disputed' | 'all' | null];

export class BookmarkStore extends Store {
  /** Bookmarks are kept by the person's id. Those from before format 4 are kept by name. */
  find(person: Person): Bookmark | null {
    const [row] = this.db.tuples<Row>(
      'SELECT homograph, occurrence, text_place, text_filter FROM json_each(?) JOIN bookmark ON who = value ORDER BY key LIMIT 1',
      JSON.stringify([person.whoId, ...namesOf(person)]),
    );
    if (!row) return null;
    const [homograph, occurrence, textPlace, textFilter] = row;
    return { homograph, occurrence, ...(textPlace && { textPlace }), ...(textFilter && { textFilter }) };
  }

  save({ who, whoId }: Person, { homograph, occurrence, textPlace, textFilter }: Bookmark): void {
    const row = [whoId ?? who, homograph, occurrence, textPlace, textFilter];
    this.db.write(() => this.db.run('REPLACE INTO bookmark VALUES (?, ?, ?, ?, ?)', row));
  }
}
