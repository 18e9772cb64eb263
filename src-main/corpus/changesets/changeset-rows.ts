import type { Connection } from '../file/connection.ts';
import {
  newStamp,
  type ChangesetSummary,
  type ChangesetKind,
  type ChangesetRecord,
} from '../stores/imports.ts';
import { HOMOGRAPH_ID } from '../scope.ts';

/** An intake's own row, and one for each of another copy's intakes that it carries. They are published together. */
export class ChangesetRows {
  /** 0 until it has begun. */
  id = 0;
  readonly #db: Connection;
  readonly #signature: Pick<ChangesetRecord, 'origin' | 'who'>;
  readonly #guests = new Map<string, number>();
  readonly #reaches = new Map<number, Set<string>>();

  constructor(db: Connection, signature: Pick<ChangesetRecord, 'origin' | 'who'>) {
    this.#db = db;
    this.#signature = signature;
  }

  begin(): void {
    if (this.id > 0) return;
    const row = { ...this.#signature, at: new Date().toISOString(), stamp: newStamp(this.#db) };
    const sql = 'INSERT INTO intake (at, origin, stamp, who) VALUES (@at, @origin, @stamp, @who)';
    this.id = Number(this.#db.write(() => this.#db.run(sql, row)).lastInsertRowid);
    this.#db.run('INSERT INTO staging VALUES (?)', this.id);
  }

  /** The id of the own row or the guest's, which is about to add something to the homograph. */
  reaching(homograph: string, guest?: ChangesetRecord): number {
    const id = guest ? this.idOf(guest) : this.id;
    const reach = this.#reaches.get(id) ?? new Set();
    if (!reach.has(homograph)) {
      this.#reaches.set(id, reach.add(homograph));
      this.#db.run(`INSERT INTO intake_reach VALUES (?, ${HOMOGRAPH_ID})`, id, homograph);
    }
    return id;
  }

  /** The id of the guest's row, which is added at its first use. */
  idOf(guest: ChangesetRecord): number {
    return this.#guests.get(guest.stamp) ?? this.#add(guest);
  }

  /** Call it in a transaction. */
  publish(kind: ChangesetKind, brought: ChangesetSummary): void {
    this.#db.run(
      'UPDATE intake SET kind = ?, brought = ? WHERE id = ?',
      kind,
      JSON.stringify(brought),
      this.id,
    );
    this.#db.run('UPDATE intake SET published = 1 WHERE id >= ?', this.id);
  }

  #add(guest: ChangesetRecord): number {
    const { lastInsertRowid } = this.#db.run(
      `INSERT INTO intake (at, origin, stamp, kind, who, brought, withdrawn) VALUES (@at, @origin, @stamp, @kind, @who,
         @brought, EXISTS (SELECT 1 FROM intake WHERE stamp = @stamp AND withdrawn))`,
      { ...guest, brought: JSON.stringify(guest.brought) },
    );
    const id = Number(lastInsertRowid);
    this.#guests.set(guest.stamp, id);
    this.#db.run('UPDATE staging SET intake_id = ?', id);
    return id;
  }
}
