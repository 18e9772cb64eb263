import { parentPort, Worker, workerData, type MessagePort } from 'node:worker_threads';
import type { Author } from '../corpus/stores/log.ts';
import { Cancelled, toError, toFailure, type Reply } from '../util/errors.ts';
import type { ReportProgress, Stage } from '../util/progress.ts';
import { openFetchRelay, type Fetch } from './fetch-relay.ts';
import { toCrashFailure, THREAD_LIMITS } from './threads.ts';

export interface JobStatus {
  id: number;
  operation: string;
  /** Null until the job's first report. */
  progress: { stage: Stage; done: number; total: number } | null;
}

export interface JobRequest {
  operation: string;
  /** None while no corpus is open. */
  corpusPath: string | undefined;
  author: Author;
  input: unknown;
}

interface JobData extends JobRequest {
  /** Shared memory, since a busy thread reads no messages. */
  cancelFlag: Int32Array;
  fetchRelay: MessagePort | undefined;
}

type JobMessage = { progress: JobStatus['progress'] } | { reply: Reply };

/** Runs each job on a thread of its own, away from the one that answers keys. */
export class Jobs {
  readonly #entry: URL;
  readonly #fetch: Fetch | undefined;
  readonly #running = new Map<
    number,
    { status: JobStatus; cancelFlag: Int32Array; result: Promise<unknown> }
  >();
  #lastId = 0;

  /** `entry` is a module that calls `serveJob`. With `fetch`, the jobs download through that and not through Node's. */
  constructor(entry: URL, fetch?: Fetch) {
    this.#entry = entry;
    this.#fetch = fetch;
  }

  /** Resolves or rejects once the thread has ended, and with it its connection to the corpus. */
  run(request: JobRequest): Promise<unknown> {
    return this.track(request.operation, (status, cancelFlag) => {
      const fetchRelay = this.#fetch && openFetchRelay(this.#fetch);
      const worker = new Worker(this.#entry, {
        resourceLimits: THREAD_LIMITS,
        workerData: { ...request, cancelFlag, fetchRelay } satisfies JobData,
        transferList: fetchRelay ? [fetchRelay] : [],
      });
      return new Promise((resolve, reject) => {
        let reply: Reply | undefined;
        worker.on('message', (message: JobMessage) => {
          if ('reply' in message) reply = message.reply;
          else status.progress = message.progress;
        });
        worker.on('error', (error) => (reply = { ok: false, failure: toCrashFailure(error) }));
        worker.on('exit', (code) => {
          reply ??= { ok: false, failure: toCrashFailure(`exit code ${code}`) };
          if (reply.ok) resolve(reply.value);
          else reject(toError(reply.failure));
        });
      });
    });
  }

  /** Lists work as a job for as long as it lasts, so that it can be watched and cancelled. */
  track<Result>(
    operation: string,
    work: (status: JobStatus, cancelFlag: Int32Array) => Promise<Result>,
  ): Promise<Result> {
    const status: JobStatus = { id: ++this.#lastId, operation, progress: null };
    const cancelFlag = new Int32Array(new SharedArrayBuffer(4));
    const result = work(status, cancelFlag).finally(() => this.#running.delete(status.id));
    this.#running.set(status.id, { status, cancelFlag, result });
    return result;
  }

  list(): JobStatus[] {
    return Array.from(this.#running.values(), ({ status }) => ({ ...status }));
  }

  /** The job stops at its next safe point. */
  cancel(id: number): void {
    const job = this.#running.get(id);
    if (job) Atomics.store(job.cancelFlag, 0, 1);
  }

  async cancelAll(): Promise<void> {
    for (const id of this.#running.keys()) this.cancel(id);
    await Promise.allSettled(Array.from(this.#running.values(), ({ result }) => result));
  }
}

export function stopIfCancelled(cancelFlag: Int32Array): void {
  if (Atomics.load(cancelFlag, 0)) throw new Cancelled('Cancelled.');
}

/** Only in a job's thread, and only under a host with a `fetch` of its own. */
export function findFetchRelay(): MessagePort | undefined {
  return (workerData as Partial<JobData> | null | undefined)?.fetchRelay;
}

/** The worker's side of `Jobs.run`. */
export async function serveJob(
  work: (request: JobRequest, report: ReportProgress) => unknown,
): Promise<void> {
  const { cancelFlag, ...request } = workerData as JobData;
  const post = (message: JobMessage): void => parentPort?.postMessage(message);
  const report: ReportProgress = (stage, done, total) => {
    stopIfCancelled(cancelFlag);
    post({ progress: { stage, done, total } });
  };
  try {
    post({ reply: { ok: true, value: await work(request, report) } });
  } catch (error) {
    post({ reply: { ok: false, failure: toFailure(error) } });
  }
}
