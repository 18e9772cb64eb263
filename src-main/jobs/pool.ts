import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import pMap from 'p-map';
import { toError, toFailure, type Failure, type Reply } from '../util/errors.ts';
import { toCrashFailure, THREAD_LIMITS } from './threads.ts';

const MAX_THREADS = 4;
const TICK_MS = 100;

/**
 * So that the window keeps its frames. Linux takes a niceness, and Windows only its thread priorities, of which -1
 * is "below normal". macOS would slow the whole process, and for good.
 */
const LOW_PRIORITY: Partial<Record<NodeJS.Platform, number>> = { linux: 10, win32: -1 };

type Tasks = Record<string, (task: never) => unknown>;

/** The default export of a pool's worker module. */
export function serveTasks(tasks: Tasks): (call: { name: string; task: never }) => Promise<Reply> {
  return async ({ name, task }) => {
    try {
      return { ok: true, value: await tasks[name]?.(task) };
    } catch (error) {
      return { ok: false, failure: toFailure(error) };
    }
  };
}

/** Runs one of the worker's tasks on a free thread. Tasks start in the order of their calls. */
export type Compute<Module extends Tasks> = <Name extends keyof Module & string>(
  name: Name,
  task: Parameters<Module[Name]>[0],
) => Promise<Awaited<ReturnType<Module[Name]>>>;

export interface Pool<Module extends Tasks> {
  compute: Compute<Module>;
  /** Set when a thread dies outside a task. The pool then fails every task. */
  crash: Failure | undefined;
  /** Drops the waiting tasks but lets the running ones end, since native code must not be cut off. */
  close: () => Promise<void>;
}

export interface PoolOptions {
  maxThreads?: number | undefined;
  /** How long an idle thread lasts. Without it, each keeps what it has loaded until the pool is closed. */
  idleMs?: number;
}

export async function openPool<Module extends Tasks>(
  worker: URL,
  { maxThreads = MAX_THREADS, idleMs }: PoolOptions = {},
): Promise<Pool<Module>> {
  const { Piscina } = await import('piscina');
  const threads = new Piscina({
    filename: worker.href,
    // A task is one homograph at most, and a lower ceiling makes V8 collect sooner.
    resourceLimits: { ...THREAD_LIMITS, maxOldGenerationSizeMb: 1536 },
    minThreads: idleMs === undefined ? 1 : 0,
    maxThreads: Math.min(availableParallelism(), maxThreads),
    idleTimeout: idleMs ?? Infinity,
    niceIncrement: LOW_PRIORITY[process.platform] ?? 0,
    closeTimeout: 600_000,
  });
  const compute = async (name: string, task: unknown): Promise<unknown> => {
    if (pool.crash) throw toError(pool.crash);
    const reply = (await threads
      .run({ name, task })
      .catch((error: unknown) => ({ ok: false, failure: pool.crash ?? toCrashFailure(error) }))) as Reply;
    if (!reply.ok) throw toError(reply.failure);
    return reply.value;
  };
  let closing: Promise<void> | undefined;
  const pool: Pool<Module> = {
    compute: compute as Compute<Module>,
    crash: undefined,
    close: () => (closing ??= threads.close({ force: true })),
  };
  // Piscina would leave the waiting tasks to wait for ever for a thread that cannot start. Closing fails them.
  threads.on('error', (error) => {
    pool.crash ??= toCrashFailure(error);
    void pool.close();
  });
  return pool;
}

/** Lends `work` a thread for each core. `tick` is called meanwhile, and stops the work by throwing. */
export async function withPool<Module extends Tasks, Result>(
  worker: URL,
  tick: () => void,
  work: (compute: Compute<Module>) => Promise<Result>,
  options?: PoolOptions,
): Promise<Result> {
  const pool = await openPool<Module>(worker, options);
  const result = work(pool.compute);
  const isOver = result.then(() => true);
  try {
    do {
      if (pool.crash) throw toError(pool.crash);
      tick();
    } while (!(await Promise.race([isOver, setTimeout(TICK_MS, false)])));
    return await result;
  } finally {
    const ended = Promise.allSettled([isOver]);
    await pool.close();
    await ended;
  }
}

/**
 * Works through the items in order, enough at a time to keep a pool's threads busy. After a failure no more start,
 * and the running ones end before it is thrown, since they may still be using the corpus.
 */
export async function forEachConcurrently<Item>(
  items: Iterable<Item>,
  each: (item: Item) => Promise<void>,
): Promise<void> {
  const started: Promise<void>[] = [];
  const concurrency = Math.min(availableParallelism(), MAX_THREADS) + 1;
  await pMap(items, (item, index) => (started[index] = each(item)), { concurrency }).finally(() =>
    Promise.allSettled(started),
  );
}
