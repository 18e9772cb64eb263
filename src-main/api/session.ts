import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { parse } from 'node:path';
import { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/log.ts';
import { UserError } from '../errors.ts';
import { Jobs } from '../jobs/jobs.ts';
import { workerBeside } from '../jobs/threads.ts';
import { userPath } from '../paths.ts';
import { homographViewOf, overviewOf } from '../review/overview.ts';
import { occurrencesById } from '../review/queue.ts';
import type { Change, Overview } from '../review/views.ts';
import { say } from '../wording/say.ts';
import { Settings, type Preferences } from './settings.ts';

export interface AppState {
  preferences: Preferences;
  /** To offer as the expert's name. */
  systemUser: string;
  recent: { path: string; name: string; exists: boolean }[];
  /** The path of the open corpus. */
  corpus: string | null;
}

export type Carrier = 'window' | 'command line';

/** One user's settings, open corpus and running jobs. */
export class Session {
  readonly jobs = new Jobs(workerBeside(import.meta.url, 'job-worker'));
  readonly #settings = new Settings();
  readonly #carrier: Carrier;
  #corpus: Corpus | null = null;

  constructor(carrier: Carrier) {
    this.#carrier = carrier;
  }

  get corpus(): Corpus {
    if (!this.#corpus) throw new UserError(say`No corpus is open.`);
    return this.#corpus;
  }

  get author(): Author {
    return { who: this.#settings.expert, how: this.#carrier };
  }

  state(): AppState {
    return {
      preferences: this.#settings.preferences,
      systemUser: userInfo().username,
      recent: this.#settings.recent.map((path) => ({
        path,
        name: parse(path).name,
        exists: existsSync(path),
      })),
      corpus: this.#corpus?.path ?? null,
    };
  }

  prefer(changes: Partial<Preferences>): AppState {
    this.#settings.update(changes);
    return this.state();
  }

  /** If the file is refused, the corpus that was open stays open. */
  async open(path: string, options: { create: boolean }): Promise<Overview> {
    const corpus = new Corpus(path, options);
    await this.close();
    this.#corpus = corpus;
    if (corpus.assessments.stale().length > 0 && !corpus.isJobRunning()) await this.runJob('reassess', {});
    // A script's corpora would crowd the expert's out of the list.
    if (this.#carrier === 'window') this.#settings.noteOpened(corpus.path);
    return overviewOf(corpus, this.author.who);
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
    return overviewOf(this.corpus, this.author.who);
  }

  /** A sweeping change is answered once labels and risk have caught up with it. */
  async caughtUp<Result extends Change | null>(change: Result): Promise<Result> {
    if (!change?.isSweeping) return change;
    await this.runJob('reassess', {});
    const { corpus } = this;
    return {
      ...change,
      occurrences: occurrencesById(
        corpus,
        change.occurrences.map(({ id }) => id),
      ),
      homographs: change.homographs.map(({ form }) => homographViewOf(corpus, form)),
    };
  }

  runJob(operation: string, input: unknown): Promise<unknown> {
    return this.jobs.run({ operation, input, author: this.author, corpusPath: this.#corpus?.path });
  }

  async close(): Promise<void> {
    const corpus = this.#corpus;
    this.#corpus = null;
    await this.jobs.cancelAll();
    corpus?.close();
  }
}
