import type { Answer, Reading } from '../../concepts/index.ts';
import type { OccurrenceKey } from '../scope.ts';
import { Store } from '../store.ts';

export interface Audit {
  id: number;
  who: string;
  at: string;
  /** Null for the whole corpus. */
  homograph: string | null;
  seed: string;
  population: number;
  /** The blind reading is over, and the labels have been shown. */
  isOpened: boolean;
  /** The wrong labels that it found. Null until it is finished, and then it never changes. */
  errors: number | null;
}

export interface AuditItem {
  place: number;
  key: OccurrenceKey;
  /** As it was when the audit started. */
  label: Reading;
  blindAnswer: Answer | null;
  /** How often it was answered. */
  revision: number;
}

const SELECT_ITEMS = `
  SELECT place, occurrence_id AS key, label, blind_answer AS blindAnswer, revision FROM audit_item WHERE audit_id = ?`;

export class AuditStore extends Store {
  /** The latest first, in the same order in every copy. */
  list(): Audit[] {
    return this.db
      .all<Omit<Audit, 'isOpened'> & { opened: number }>(
        `SELECT id, who, at, homograph, seed, population, opened, errors FROM audit
         ORDER BY at DESC, who, seed, errors DESC, id DESC`,
      )
      .map(({ opened, ...audit }) => ({ ...audit, isOpened: opened > 0 }));
  }

  listItems(audit: number): AuditItem[] {
    return this.db.all(`${SELECT_ITEMS} ORDER BY place`, audit);
  }

  /** The items whose blind answer is not their label. */
  listMismatches(audit: number): AuditItem[] {
    return this.db.all(`${SELECT_ITEMS} AND blind_answer != label ORDER BY place`, audit);
  }

  /** The ids of the decisions that were made on its mismatches once it was open. */
  listJudgements(audit: number): string[] {
    return this.db.column('SELECT entry FROM audit_judgement WHERE audit_id = ? ORDER BY entry', audit);
  }

  add(
    { who, at, homograph, seed, population }: Omit<Audit, 'id' | 'isOpened' | 'errors'>,
    items: readonly Pick<AuditItem, 'key' | 'label'>[],
  ): number {
    return this.db.write(() => {
      const id = this.db.insert(
        'INSERT INTO audit (who, at, homograph, seed, population) VALUES (?, ?, ?, ?, ?)',
        [who, at, homograph, seed, population],
      );
      const sql = 'INSERT INTO audit_item (audit_id, place, occurrence_id, label) VALUES (?, ?, ?, ?)';
      items.forEach(({ key, label }, place) => this.db.run(sql, id, place, key, label));
      return id;
    });
  }

  saveAnswer(audit: number, { key, blindAnswer, revision }: AuditItem): void {
    this.db.run(
      'UPDATE audit_item SET blind_answer = ?, revision = ? WHERE audit_id = ? AND occurrence_id = ?',
      [blindAnswer, revision, audit, key],
    );
  }

  markOpened(audit: number): void {
    this.db.run('UPDATE audit SET opened = 1 WHERE id = ?', audit);
  }

  addJudgement(audit: number, entry: string): void {
    this.db.run('INSERT INTO audit_judgement VALUES (?, ?) ON CONFLICT DO NOTHING', audit, entry);
  }

  finish(audit: number, errors: number): void {
    this.db.run('UPDATE audit SET errors = ? WHERE id = ? AND errors IS NULL', errors, audit);
  }
}
