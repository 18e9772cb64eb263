import type { Changeset } from '../corpus/changesets/changeset.ts';
import { Corpus } from '../corpus/corpus.ts';
import type { Displacement } from '../corpus/file/file-identity.ts';
import { say } from '../i18n/say.ts';
import { toFailure, UserError } from '../util/errors.ts';
import { Journal } from './journal.ts';

/** A longer write-ahead log comes from a job, and an act does not wait for its checkpoint. */
const SHORT_WAL_BYTES = 2 ** 20;
const IDLE_MS = 400;

/** The corpus that an expert works in, which a sync client or git may take away at any moment. */
export class GuardedCorpus extends Corpus {
  readonly journal = new Journal(this);
  #isWriting = false;

  override write<Result>(work: () => Result): Result {
    return this.#writeThrough(() => super.write(work));
  }

  /** An answer in tagger mode is a changeset. */
  override stageAndPublish<Result>(origin: string, fill: (changeset: Changeset) => Result): Result {
    return this.#writeThrough(() => super.stageAndPublish(origin, fill));
  }

  /** Runs the checkpoint that an act skipped, once no job is writing. */
  checkpointIfIdle(): void {
    const { bytes, ageMs } = this.identityGuard.measureWal();
    if (bytes > 0 && ageMs > IDLE_MS) this.db.checkpointWal();
  }

  /**
   * Returns what to tell the expert. The journal has the acts; a file that can still be read is also backed up, for
   * its imports and votes. Throws if that cannot be done yet.
   */
  rescue(displacement: Displacement): string {
    const event = say`${this.path} was moved, deleted or replaced while it was open.`;
    try {
      if (displacement === 'left') this.identityGuard.rescue();
    } catch (error) {
      const { message } = toFailure(error);
      throw new UserError(
        `${event} ${say`Its work could not be backed up. Keep Magiah open, mend this, and try again. ${message}`}`,
      );
    }
    return `${event} ${say`Open it again, or restore a backup. Magiah then offers whatever work the file lacks.`}`;
  }

  abandon(displacement: Displacement): void {
    this.journal.close();
    this.identityGuard.abandon(displacement);
  }

  override close(): void {
    this.journal.close();
    super.close();
  }

  /** Checkpoints after each act, so that the main file has the act if it is moved or copied without its log. */
  #writeThrough<Result>(write: () => Result): Result {
    if (this.#isWriting) return write();
    this.#isWriting = true;
    try {
      const result = write();
      this.identityGuard.saveCheckpoint();
      if (this.identityGuard.measureWal().bytes <= SHORT_WAL_BYTES) this.db.checkpointWal();
      return result;
    } finally {
      this.#isWriting = false;
    }
  }
}
