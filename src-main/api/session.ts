import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { parse } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import { GuardedCorpus } from '../durability/guarded-corpus.ts';
import type { Journal } from '../durability/journal.ts';
import type { MissingActs, RestoreReport } from '../durability/views.ts';
import type { Fetch } from '../jobs/fetch-relay.ts';
import { Jobs } from '../jobs/jobs.ts';
import { BackgroundLearning } from '../learning/background.ts';
import { toFailure, UserError } from '../util/errors.ts';
import '../models/telemetry.ts';
import { cleanUpInterruptedSyncs } from '../gold/sync/clean-up-interrupted.ts';
import { say } from '../i18n/say.ts';
import { loadOverview } from '../review/overview.ts';
import type { Overview } from '../review/views.ts';
import { workerEntry } from '../util/paths.ts';
import { openReadable } from './open-readable.ts';
import { PeriodicBackup } from './periodic-backup.ts';
import { Settings, type Preferences } from './settings.ts';

export interface AppState extends Alerts {
  preferences: Preferences;
  /** To offer as the expert's name. */
  systemUser: string;
  recent: { path: string; name: string; exists: boolean }[];
  /** The path of the open corpus. */
  corpus: string | null;
}

/** What the expert must be told about the corpus. The command line reads it after closing. */
interface Alerts {
  warnings: string[];
  /** Work that was done in this corpus, and that its file lacks. */
  missingActs: MissingActs | null;
}

export type Client = 'window' | 'command line';

/** How soon an idle window notices that its file has gone, and removes the WAL that the next file would inherit. */
const WATCH_MS = 250;

/** One user's settings, open corpus and running jobs. */
export class Session {
  readonly jobs: Jobs;
  readonly #settings = new Settings();
  readonly #client: Client;
  #corpus: GuardedCorpus | null = null;
  /** Set when the open file was moved, deleted or replaced, until another is opened. */
  #loss: { message: string; closed: Promise<void> } | null = null;
  /** Whether the file lacked any act when it was opened. If not, the journal need not be compared again. */
  #lackedActs = false;
  #lastAlerts: Alerts = { warnings: [], missingActs: null };
  #learning: BackgroundLearning | null = null;
  #watchTimer: NodeJS.Timeout | undefined;
  #backup: PeriodicBackup | undefined;

  constructor(client: Client, fetch?: Fetch) {
    this.jobs = new Jobs(workerEntry('api/job-worker'), fetch);
    this.#client = client;
  }

  get corpus(): Corpus {
    return this.#requireCorpus();
  }

  get journal(): Journal {
    return this.#requireCorpus().journal;
  }

  get backupFailure(): string | null {
    return this.#backup?.failure ?? null;
  }

  get author(): Author {
    return { ...this.#settings.person, how: this.#client };
  }

  loadState(): AppState {
    const corpus = this.#verifyCorpus();
    const { preferences, recent } = this.#settings;
    return {
      preferences,
      systemUser: userInfo().username,
      recent: recent.map((path) => ({ path, name: parse(path).name, exists: existsSync(path) })),
      corpus: corpus?.path ?? null,
      ...this.#findAlerts(),
    };
  }

  updatePreferences(changes: Partial<Preferences>): AppState {
    this.#settings.update(changes);
    return this.loadState();
  }

  /** If the file is refused, the corpus that was open stays open. */
  async open(path: string, options: { create: boolean }): Promise<Overview> {
    await this.attach(path, options);
    return loadOverview(this.corpus, this.author);
  }

  /** Opens a corpus without loading its overview, which takes long where there are many homographs. */
  async attach(path: string, options: { create: boolean }): Promise<void> {
    // The file may be the one that replaced the open corpus, whose WAL must be removed first.
    this.#verifyCorpus();
    await this.#loss?.closed;
    const corpus = openReadable(path, options);
    await this.close();
    this.#corpus = corpus;
    this.#loss = null;
    this.#backup = new PeriodicBackup(corpus.path, this.#client, () => this.runJob('periodicBackup', {}));
    this.#lackedActs = corpus.journal.reconcile();
    if (this.#client === 'window') {
      this.#backup.start();
      this.#watchTimer = setInterval(() => this.#watch(), WATCH_MS).unref();
    }
    if (corpus.hasStale() && !corpus.isJobRunning()) await this.runJob('reassess', {});
    // A script's corpora would crowd the expert's out of the list.
    if (this.#client === 'window') this.#settings.noteOpened(corpus.path);
  }

  /** Answers once the stored risks have every decision made so far: on one homograph, or on all. */
  async learn(homograph?: string): Promise<void> {
    const { corpus, author, jobs } = this;
    this.#learning ??= new BackgroundLearning(corpus, jobs, { isInteractive: this.#client === 'window' });
    try {
      await this.#learning.catchUp(author.who, homograph);
    } finally {
      if (this.#corpus === corpus) this.#throwIfLost();
    }
  }

  /** Call it before an operation is answered. It throws if the operation's acts went into a file that has gone. */
  journalNewActs(): void {
    if (this.#corpus?.acts.hasNew()) this.journal.appendNewActs();
  }

  async runJob(operation: string, input: unknown): Promise<unknown> {
    const corpus = this.#verifyCorpus();
    const loss = this.#loss;
    if (loss) await loss.closed;
    try {
      return await this.jobs.run({ operation, input, author: this.author, corpusPath: corpus?.path });
    } catch (error) {
      throw loss && toFailure(error).message === say`No corpus is open.`
        ? new UserError(loss.message)
        : error;
    } finally {
      // If the file has gone, report that in place of the job's own result or error.
      if (corpus) this.#throwIfLost();
    }
  }

  /** Leaves the restored corpus open. If the backup is refused, the corpus that was open is open again. */
  async restore(request: { path: string; backup?: string | undefined }): Promise<RestoreReport> {
    const before = this.#corpus?.path;
    await this.close();
    try {
      const report = (await this.runJob('restore', request)) as RestoreReport;
      await this.open(report.corpus, { create: false });
      return report;
    } catch (error) {
      if (before !== undefined) await this.open(before, { create: false }).catch(() => undefined);
      throw error;
    }
  }

  #findAlerts(): Alerts {
    if (this.#loss) return { warnings: [this.#loss.message], missingActs: null };
    if (!this.#corpus) return this.#lastAlerts;
    const { journal } = this.#corpus;
    const missingActs = this.#lackedActs ? journal.status().missing : null;
    return { warnings: cleanUpInterruptedSyncs(this.#corpus).concat(journal.failure ?? []), missingActs };
  }

  #requireCorpus(): GuardedCorpus {
    const corpus = this.#verifyCorpus();
    if (!corpus) throw new UserError(this.#loss?.message ?? say`No corpus is open.`);
    return corpus;
  }

  #throwIfLost(): void {
    if (!this.#verifyCorpus() && this.#loss) throw new UserError(this.#loss.message);
  }

  /** The open corpus, if it is still the file at its path. Otherwise backs it up, closes it and gives null. */
  #verifyCorpus(): GuardedCorpus | null {
    const corpus = this.#corpus;
    const displacement = corpus?.identityGuard.detectDisplacement();
    if (!corpus || !displacement) return corpus;
    const message = corpus.rescue(displacement);
    const closing = this.#stopWork().then(() => corpus.abandon(displacement));
    // The work is backed up by now, so a failure to clean up the old path is ignored.
    this.#loss = { message, closed: closing.catch(() => undefined) };
    return null;
  }

  #watch(): void {
    try {
      this.#verifyCorpus()?.checkpointIfIdle();
    } catch {
      // The next operation meets the same error, and reports it.
    }
  }

  async #stopWork(): Promise<void> {
    this.#backup?.stop();
    clearInterval(this.#watchTimer);
    const learning = this.#learning;
    this.#corpus = this.#learning = null;
    await this.jobs.cancelAll();
    await learning?.close();
  }

  async close(): Promise<void> {
    this.#watch();
    if (this.#client === 'command line' && this.#corpus) {
      await this.#backup?.runIfDue();
      this.#lastAlerts = this.#findAlerts();
      if (this.backupFailure !== null) this.#lastAlerts.warnings.push(this.backupFailure);
    }
    const corpus = this.#corpus;
    await Promise.all([this.#stopWork(), this.#loss?.closed]);
    corpus?.close();
  }
}
