import type { Answer, Reading } from '../concepts.ts';
import type { Connection } from './connection.ts';
import type { Key } from './scope.ts';

export interface Audit {
  id: number;
  who: string;
  at: string;
  /** Null for the whole corpus. */
  homograph: string | null;
  seed: string;
  population: number;
  /** How long the log was when the labels were shown; null while the audit is blind. */
  openedAt: number | null;
}

export interface AuditItem {
  place: number;
  key: Key;
  /** As it was when the audit started. */
  label: Reading;
  blindAnswer: Answer | null;
}

export class AuditStore {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** The latest first. */
  all(): Audit[] {
    return this.#db.all(
      'SELECT id, who, at, homograph, seed, population, opened_at AS openedAt FROM audit ORDER BY id DESC',
    );
  }

  itemsOf(audit: number): AuditItem[] {
    return this.#db.all(
      'SELECT place, occurrence_id AS key, label, blind_answer AS blindAnswer FROM audit_item WHERE audit_id = ? ORDER BY place',
      audit,
    );
  }

  add(
    { who, at, homograph, seed, population }: Omit<Audit, 'id' | 'openedAt'>,
    items: readonly Pick<AuditItem, 'key' | 'label'>[],
  ): number {
    return this.#db.write(() => {
      const { lastInsertRowid: id } = this.#db.run(
        'INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?, NULL)',
        who,
        at,
        homograph,
        seed,
        population,
      );
      items.forEach(({ key, label }, place) =>
        this.#db.run('INSERT INTO audit_item VALUES (?, ?, ?, ?, NULL)', id, place, key, label),
      );
      return Number(id);
    });
  }

  answer(audit: number, key: Key, answer: Answer): void {
    this.#db.run(
      'UPDATE audit_item SET blind_answer = ? WHERE audit_id = ? AND occurrence_id = ?',
      answer,
      audit,
      key,
    );
  }

  open(audit: number, logPosition: number): void {
    this.#db.run('UPDATE audit SET opened_at = ? WHERE id = ?', logPosition, audit);
  }
}
