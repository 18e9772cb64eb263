import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { parse } from 'node:path';
import type { Corpus } from '../corpus/corpus.ts';
import { isCorruptionError } from '../corpus/file/integrity.ts';
import type { Author } from '../corpus/stores/log.ts';
import { GuardedCorpus } from '../durability/guarded-corpus.ts';
import type { Journal } from '../durability/journal.ts';
import type { MissingActs } from '../durability/views.ts';
import { toFailure, UserError } from '../util/errors.ts';
import type { Fetch } from '../jobs/fetch-relay.ts';
import { Jobs } from '../jobs/jobs.ts';
import { BackgroundLearning } from '../learning/background.ts';
import '../models/telemetry.ts';
import { userPath, workerEntry } from '../util/paths.ts';
import { loadOverview } from '../review/overview.ts';
import type { Overview } from '../review/views.ts';
import { findBackups, isBackupDue } from '../durability/backups.ts';
import type { RestoreReport } from '../durability/views.ts';
import { cleanUpInterruptedSyncs } from '../gold/sync/clean-up-interrupted.ts';
import { say } from '../i18n/say.ts';
import { Settings, type Preferences } from './settings.ts';

export interface AppState extends Alerts {
  preferences: Preferences;
  /** To offer as the expert's name. */
  systemUser: string;
  recent: { path: string; name: string; exists: boolean }[];
  /** The path of the open corpus. */
  corpus: string | null;
}

/** What the expert must know of the corpus and has not asked. On the command line, as it stood at closing. */
interface Alerts {
  warnings: string[];
  /** Work that was done in this corpus, and that its file lacks. */
  missingActs: MissingActs | null;
}

export type Client = 'window' | 'command line';

const MINUTE_MS = 60_000;
/** How soon an idle window notices that its file has gone, and takes its log out of the next file's way. */
const WATCH_MS = 250;
/** How old a changed corpus's last backup may be. A command looks once, as it ends. */
const BACKUP_INTERVALS_MS: Record<Client, number> = {
  window: 30 * MINUTE_MS,
  'command line': 24 * 60 * MINUTE_MS,
};

/** Fails now, rather than on the first screen, and says so if a backup would help. */
function openReadable(path: string, options: { create: boolean }): GuardedCorpus {
  let corpus: GuardedCorpus | undefined;
  try {
    corpus = new GuardedCorpus(path, options);
    corpus.integrity.scanOverview();
    corpus.identityGuard.saveCheckpoint();
    return corpus;
  } catch (error) {
    corpus?.close();
    // A full or read-only disk has harmed nothing, and a restore would only lose work.
    if (!(error instanceof UserError || isCorruptionError(error)) || findBackups(path).length === 0)
      throw error;
    throw new UserError(
      `${toFailure(error).message} ${say`It has a backup, which the app or "magiah restore" can put back.`}`,
    );
  }
}

/** One user's settings, open corpus and running jobs. */
export class Session {
  readonly jobs: Jobs;
  readonly #settings = new Settings();
  readonly #carrier: Client;
  #corpus: GuardedCorpus | null = null;
  /** Set where the corpus was taken from under the session, until another is opened. */
  #loss: { message: string; closed: Promise<void> } | null = null;
  /** Whether the file lacked any act when it was opened. Most lack none, and need no second look. */
  #lackedActs = false;
  #lastAlerts: Alerts = { warnings: [], missingActs: null };
  #learning: BackgroundLearning | null = null;
  #watchTimer: NodeJS.Timeout | undefined;
  #backupTimer: NodeJS.Timeout | undefined;
  /** Why the last periodic backup could not be made. */
  backupFailure: string | null = null;

  constructor(carrier: Client, fetch?: Fetch) {
    this.jobs = new Jobs(workerEntry('api/job-worker'), fetch);
    this.#carrier = carrier;
  }

  get corpus(): Corpus {
    return this.#requireCorpus();
  }

  get journal(): Journal {
    return this.#requireCorpus().journal;
  }

  get author(): Author {
    return { ...this.#settings.person, how: this.#carrier };
  }

  loadState(): AppState {
    const corpus = this.#corpusInPlace();
    return {
      preferences: this.#settings.preferences,
      systemUser: userInfo().username,
      recent: this.#settings.recent.map((path) => ({
        path,
        name: parse(path).name,
        exists: existsSync(path),
      })),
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

  /** Opens it with no overview, which takes long where there are many homographs. */
  async attach(path: string, options: { create: boolean }): Promise<void> {
    // The file may be the one that replaced the open corpus, whose log must go first.
    this.#corpusInPlace();
    await this.#loss?.closed;
    const corpus = openReadable(path, options);
    await this.close();
    this.#corpus = corpus;
    this.#loss = this.backupFailure = null;
    this.#lackedActs = corpus.journal.reconcile();
    if (this.#carrier === 'window') {
      this.#scheduleBackup(MINUTE_MS);
      this.#watchTimer = setInterval(() => this.#watch(), WATCH_MS).unref();
    }
    const isStale = corpus.assessments.listStale().length > 0 || corpus.parses.listStale().length > 0;
    if (isStale && !corpus.isJobRunning()) await this.runJob('reassess', {});
    // A script's corpora would crowd the expert's out of the list.
    if (this.#carrier === 'window') this.#settings.noteOpened(corpus.path);
  }

  create(name: string): Promise<Overview> {
    const path = /\.magiah$/i.test(name) ? name : `${name}.magiah`;
    if (existsSync(path)) throw new UserError(say`${path} exists already. Open it, or choose another name.`);
    return this.open(path, { create: true });
  }

  async openSample(): Promise<Overview> {
    mkdirSync(userPath('data', 'sample'), { recursive: true });
    const overview = await this.open(userPath('data', 'sample', 'Sample.magiah'), { create: true });
    // Without this mark, its making was interrupted.
    const mark = userPath('data', 'sample', '.whole');
    if (overview.homographs.length === 0 || !existsSync(mark)) {
      await this.runJob('fillSample', {});
      writeFileSync(mark, '');
    }
    return loadOverview(this.corpus, this.author);
  }

  /** Answers once the stored risks have every decision made so far: on one homograph, or on all. */
  async learn(homograph?: string): Promise<void> {
    const { corpus, author, jobs } = this;
    this.#learning ??= new BackgroundLearning(corpus, jobs, { isInteractive: this.#carrier === 'window' });
    try {
      await this.#learning.catchUp(author.who, homograph);
    } finally {
      if (this.#corpus === corpus) this.#refuseIfLost();
    }
  }

  /** Call it before an operation is answered. It throws if the operation's acts went into a file that has gone. */
  journalFreshActs(): void {
    if (this.#corpus?.acts.hasNew()) this.journal.appendNewActs();
  }

  async runJob(operation: string, input: unknown): Promise<unknown> {
    const corpus = this.#corpusInPlace();
    const loss = this.#loss;
    if (loss) await loss.closed;
    try {
      return await this.jobs.run({ operation, input, author: this.author, corpusPath: corpus?.path });
    } catch (error) {
      throw loss && toFailure(error).message === say`No corpus is open.`
        ? new UserError(loss.message)
        : error;
    } finally {
      // Whatever the job says, it must not be taken for done, or blamed, if its file has gone.
      if (corpus) this.#refuseIfLost();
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
    const corpus = this.#corpusInPlace();
    if (!corpus) throw new UserError(this.#loss?.message ?? say`No corpus is open.`);
    return corpus;
  }

  #refuseIfLost(): void {
    if (!this.#corpusInPlace() && this.#loss) throw new UserError(this.#loss.message);
  }

  /** One that is no longer the file at its path is rescued and closed. */
  #corpusInPlace(): GuardedCorpus | null {
    const corpus = this.#corpus;
    const displacement = corpus?.identityGuard.detectDisplacement();
    if (!corpus || !displacement) return corpus;
    const message = corpus.rescue(displacement);
    const closing = this.#letGo().then(() => corpus.abandon(displacement));
    // The work is safe by now, and the old place may be beyond tidying.
    this.#loss = { message, closed: closing.catch(() => undefined) };
    return null;
  }

  #watch(): void {
    try {
      this.#corpusInPlace()?.checkpointIfIdle();
    } catch {
      // The next operation meets it too, and has someone to tell.
    }
  }

  async #letGo(): Promise<void> {
    clearTimeout(this.#backupTimer);
    clearInterval(this.#watchTimer);
    const learning = this.#learning;
    this.#corpus = this.#learning = null;
    await this.jobs.cancelAll();
    await learning?.close();
  }

  #scheduleBackup(delayMs: number): void {
    const corpus = this.#corpus;
    this.#backupTimer = setTimeout(() => {
      void this.#backUpIfDue().then(() => corpus === this.#corpus && this.#scheduleBackup(5 * MINUTE_MS));
    }, delayMs).unref();
  }

  async #backUpIfDue(): Promise<void> {
    try {
      if (!this.#corpus || !isBackupDue(this.#corpus.path, BACKUP_INTERVALS_MS[this.#carrier])) return;
      await this.runJob('periodicBackup', {});
      this.backupFailure = null;
    } catch (error) {
      this.backupFailure = toFailure(error).message;
    }
  }

  async close(): Promise<void> {
    this.#watch();
    if (this.#carrier === 'command line' && this.#corpus) {
      await this.#backUpIfDue();
      this.#lastAlerts = this.#findAlerts();
      if (this.backupFailure !== null) this.#lastAlerts.warnings.push(this.backupFailure);
    }
    const corpus = this.#corpus;
    await Promise.all([this.#letGo(), this.#loss?.closed]);
    corpus?.close();
  }
}
