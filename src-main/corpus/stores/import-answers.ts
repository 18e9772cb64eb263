import { Store } from '../store.ts';

const STANDING = `FROM import_answer JOIN intake ON intake.id = intake_id
  WHERE subject = ? AND published AND NOT withdrawn`;

/** The user's answers to imports' questions. Withdrawing an import withdraws its answers. */
export class ImportAnswerStore extends Store {
  /** The latest answer on the subject. */
  find(subject: string): string | undefined {
    return this.db.value<string>(`SELECT answer ${STANDING} ORDER BY intake_id DESC LIMIT 1`, subject);
  }

  /** The stamps of the imports that had an answer on the subject. */
  listStamps(subject: string): string[] {
    return this.db.column(`SELECT stamp ${STANDING}`, subject);
  }

  add(changesetId: number, subject: string, answer: string): void {
    this.db.run('REPLACE INTO import_answer VALUES (?, ?, ?)', subject, changesetId, answer);
  }
}
