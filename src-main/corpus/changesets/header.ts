import type { Connection } from '../file/connection.ts';
import { HOMOGRAPH_ID } from '../scope.ts';
import { markStale } from '../stores/assessments.ts';
import {
  CHANGESET_KINDS,
  newStamp,
  type ChangesetKind,
  type ChangesetRecord,
  type ChangesetSummary,
} from '../stores/imports.ts';

export interface ChangesetCounts {
  homographs: number;
  analyses: number;
  occurrences: number;
  votes: number;
  logEntries: number;
}

export const ZERO_COUNTS = { homographs: 0, analyses: 0, occurrences: 0, votes: 0, logEntries: 0 } as const;

/**
 * A changeset's own row, and one for each changeset of another copy that it carries. They are published together.
 * In SQL and in JSON a changeset is called an `intake`.
 */
export class ChangesetHeader {
  /** 0 until `begin`. */
  id = 0;
  kind: ChangesetKind;
  /** The earlier import that rows are staged under for now. */
  onBehalfOf: ChangesetRecord | undefined;
  readonly counts: ChangesetCounts = { ...ZERO_COUNTS };
  readonly #changed = new Set<string>();
  readonly #deferred: (() => void)[] = [];
  readonly #db: Connection;
  readonly #signature: Pick<ChangesetRecord, 'origin' | 'who'>;
  readonly #foreignIds = new Map<string, number>();
  readonly #homographsById = new Map<number, Set<string>>();

  constructor(db: Connection, signature: Pick<ChangesetRecord, 'origin' | 'who'>) {
    this.#db = db;
    this.#signature = signature;
    this.kind = CHANGESET_KINDS.find((kind) => signature.origin.startsWith(`${kind} `)) ?? 'other';
  }

  begin(): void {
    if (this.id > 0) return;
    const row = { ...this.#signature, at: new Date().toISOString(), stamp: newStamp(this.#db) };
    const sql = 'INSERT INTO intake (at, origin, stamp, who) VALUES (@at, @origin, @stamp, @who)';
    this.id = this.#db.write(() => this.#db.insert(sql, row));
    this.#db.run('INSERT INTO staging VALUES (?)', this.id);
  }

  /** Records that this changeset, or the `foreign` one, adds something to the homograph, and returns its id. */
  recordReach(homograph: string, foreign = this.onBehalfOf): number {
    const id = foreign ? this.addForeign(foreign) : this.id;
    const homographs = this.#homographsById.get(id) ?? new Set();
    if (!homographs.has(homograph)) {
      this.#homographsById.set(id, homographs.add(homograph));
      this.#db.run(`INSERT INTO intake_reach VALUES (?, ${HOMOGRAPH_ID})`, id, homograph);
    }
    return id;
  }

  /** The id of another copy's changeset, whose row is added at its first use. */
  addForeign(foreign: ChangesetRecord): number {
    return this.#foreignIds.get(foreign.stamp) ?? this.#insertForeign(foreign);
  }

  /** The homograph becomes stale when the changeset is published. */
  markChanged(homograph: string): void {
    this.#changed.add(homograph);
  }

  /** Defers a change to rows that are published already. */
  onPublish(change: () => void): void {
    this.#deferred.push(change);
  }

  /** Call it in a transaction. */
  publish(brought: ChangesetSummary): void {
    const summary = JSON.stringify(brought);
    this.#db.run('UPDATE intake SET kind = ?, brought = ? WHERE id = ?', this.kind, summary, this.id);
    this.#db.run('UPDATE intake SET published = 1 WHERE id >= ?', this.id);
  }

  /** Call it in the transaction that publishes. */
  applyDeferredChanges(): void {
    // Emptied, since the changes hold on to whole files, and the changeset outlives the reassessment that follows.
    for (const change of this.#deferred) change();
    this.#deferred.length = 0;
    for (const homograph of this.#changed) markStale(this.#db, homograph);
    this.#changed.clear();
    this.#homographsById.clear();
  }

  #insertForeign(foreign: ChangesetRecord): number {
    const id = this.#db.insert(
      `INSERT INTO intake (at, origin, stamp, kind, who, brought, withdrawn) VALUES (@at, @origin, @stamp, @kind, @who,
         @brought, EXISTS (SELECT 1 FROM intake WHERE stamp = @stamp AND withdrawn))`,
      { ...foreign, brought: JSON.stringify(foreign.brought) },
    );

    this.#foreignIds.set(foreign.stamp, id);
    this.#db.run('UPDATE staging SET intake_id = ?', id);
    return id;
  }
}
