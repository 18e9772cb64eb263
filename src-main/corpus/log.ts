import type { Decision, ExclusionReason, Reading } from '../concepts.ts';
import type { Connection } from './connection.ts';
import { keysIn, type Key, type Scope } from './scope.ts';

export type Act = Decision | { kind: 'flag' | 'unflag' | 'undo' | 'redo' } | { kind: 'note'; text: string };

export interface Author {
  who: string;
  how: string;
}

export interface NewEntry extends Author {
  id: string;
  /** The entries of one batch are undone together. */
  batch: string;
  at: string;
  key: Key;
  act: Act;
  /** What this entry replaces; for an undo or a redo, the entry that it takes back. */
  supersedes: string[];
}

export interface Entry extends NewEntry {
  /** Where it stands in this copy's log. */
  position: number;
}

interface Row extends Omit<Entry, 'act' | 'supersedes'> {
  act: Act['kind'];
  reading: Reading | null;
  text: string | null;
  supersedes: string;
}

const SELECT =
  'SELECT position, id, batch, who, at, how, occurrence_id AS key, act, reading, text, supersedes FROM entries';

function actOf({ act: kind, reading, text }: Row): Act {
  switch (kind) {
    case 'choose':
    case 'confirm':
      return { kind, reading: reading as Reading };
    case 'exclude':
      return { kind, reason: text as ExclusionReason };
    case 'note':
      return { kind, text: text ?? '' };
    default:
      return { kind };
  }
}

function entryOf(row: Row): Entry {
  const { position, id, batch, who, at, how, key } = row;
  return {
    position,
    id,
    batch,
    who,
    at,
    how,
    key,
    act: actOf(row),
    supersedes: JSON.parse(row.supersedes) as string[],
  };
}

export class LogStore {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** False where the log has that entry already. */
  append({ id, batch, who, at, how, key, act, supersedes }: NewEntry, intakeId = 0): boolean {
    const reading = 'reading' in act ? act.reading : null;
    const text = 'reason' in act ? act.reason : 'text' in act ? act.text : null;
    const { changes } = this.#db.run(
      `INSERT INTO log (id, batch, who, at, how, homograph_id, occurrence_id, act, reading, text, supersedes, intake_id)
       SELECT ?, ?, ?, ?, ?, homograph_id, id, ?, ?, ?, ?, ? FROM occurrence WHERE id = ?
       ON CONFLICT (id) DO NOTHING`,
      ...[id, batch, who, at, how, act.kind, reading, text, JSON.stringify(supersedes), intakeId, key],
    );
    return changes > 0;
  }

  /** Each occurrence's entries, oldest first. */
  of(scope: Scope): Map<Key, Entry[]> {
    const [keys, parameter] = keysIn(scope);
    const rows = this.#db.all<Row>(`${SELECT} WHERE occurrence_id IN ${keys} ORDER BY position`, parameter);
    return Map.groupBy(rows.map(entryOf), ({ key }) => key);
  }

  newestFirst(): IteratorObject<Entry> {
    return this.#db.iterate<Row>(`${SELECT} ORDER BY position DESC`).map(entryOf);
  }

  lastPosition(): number {
    return this.#db.column<number | null>('SELECT max(position) FROM log')[0] ?? 0;
  }
}
