import type { Corpus } from '../corpus/corpus.ts';
import { stopIfCancelled, type Jobs } from '../jobs/jobs.ts';
import { forEachConcurrently, openPool, type Pool } from '../jobs/pool.ts';
import { workerEntry } from '../util/paths.ts';
import type { LearningTasks } from './worker.ts';

/** The window uses one thread, which caches the homograph under review and frees its memory when idle. */
const INTERACTIVE = { maxThreads: 1, idleMs: 5 * 60_000 };

/** Learns from one open corpus's decisions, on threads that outlast each call. */
export class BackgroundLearning {
  readonly #corpus: Corpus;
  readonly #jobs: Jobs;
  readonly #isInteractive: boolean;
  #pool: Promise<Pool<LearningTasks>> | undefined;
  /** Calls run one at a time, so that older risks are never written over newer ones. */
  #lastCall: Promise<unknown> = Promise.resolve();

  constructor(corpus: Corpus, jobs: Jobs, { isInteractive }: { isInteractive: boolean }) {
    this.#corpus = corpus;
    this.#jobs = jobs;
    this.#isInteractive = isInteractive;
  }

  catchUp(who: string, only: string | undefined): Promise<void> {
    const earlier = Promise.allSettled([this.#lastCall]);
    const call = this.#jobs.track('review.learn', async (status, cancelFlag) => {
      await earlier;
      stopIfCancelled(cancelFlag);
      // A crashed pool fails every task, so the next call gets a new one.
      if ((await this.#pool)?.crash) this.#pool = undefined;
      if (this.#corpus.documents.findFormat() !== null) {
        // A decision on one word moves words of other spellings, so they are all learnt together.
        if (this.#corpus.learning.listOutdated().length === 0) return;
        await (await this.#openPool()).compute('learnAllWords', { corpusPath: this.#corpus.path, who });
        return;
      }
      const homographs = this.#corpus.learning.listOutdated(only);
      let done = 0;
      await forEachConcurrently(homographs, async (homograph) => {
        const pool = await this.#openPool();
        await pool.compute('learn', { corpusPath: this.#corpus.path, who, homograph, cancelFlag });
        status.progress = { stage: 'assessing', done: ++done, total: homographs.length };
      });
    });
    return (this.#lastCall = call);
  }

  #openPool(): Promise<Pool<LearningTasks>> {
    return (this.#pool ??= openPool(workerEntry('learning/worker'), this.#isInteractive ? INTERACTIVE : {}));
  }

  /** The jobs must have been cancelled first. */
  async close(): Promise<void> {
    await (await this.#pool)?.close();
  }
}
