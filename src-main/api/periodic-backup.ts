import { isBackupDue } from '../durability/backups.ts';
import { toFailure } from '../util/errors.ts';
import type { Client } from './session.ts';

const MINUTE_MS = 60_000;
/** How old a changed corpus's last backup may be. A command checks once, as it ends. */
const INTERVALS_MS: Record<Client, number> = {
  window: 30 * MINUTE_MS,
  'command line': 24 * 60 * MINUTE_MS,
};

/** Backs up one open corpus whenever its last backup is too old. */
export class PeriodicBackup {
  /** Why the last backup could not be made. */
  failure: string | null = null;
  readonly #path: string;
  readonly #intervalMs: number;
  readonly #backUp: () => Promise<unknown>;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string, client: Client, backUp: () => Promise<unknown>) {
    this.#path = path;
    this.#intervalMs = INTERVALS_MS[client];
    this.#backUp = backUp;
  }

  start(delayMs = MINUTE_MS): void {
    this.#timer = setTimeout(() => {
      void this.runIfDue().then(() => this.#timer && this.start(5 * MINUTE_MS));
    }, delayMs).unref();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async runIfDue(): Promise<void> {
    try {
      if (!isBackupDue(this.#path, this.#intervalMs)) return;
      await this.#backUp();
      this.failure = null;
    } catch (error) {
      this.failure = toFailure(error).message;
    }
  }
}
