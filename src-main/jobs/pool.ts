import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { Piscina } from 'piscina';

const MAX_THREADS = 4;
const TICK_MS = 100;

interface PoolWork<Item> {
  /** A module whose default export turns a task into a result. */
  worker: URL;
  /** Gets the function that hands a task to a free worker. */
  each: (item: Item, compute: <Result>(task: unknown) => Promise<Result>) => Promise<void>;
  /** Called while the workers run. Throwing stops them. */
  tick: (done: number) => void;
}

/** Works through the items in order, one for each core at a time. */
export async function inPool<Item>(
  items: readonly Item[],
  { worker, each, tick }: PoolWork<Item>,
): Promise<void> {
  if (items.length === 0) return;
  const threads = Math.min(items.length, availableParallelism(), MAX_THREADS);
  // At a low priority, so that the window keeps its frames.
  const pool = new Piscina({
    filename: worker.href,
    minThreads: threads,
    maxThreads: threads,
    niceIncrement: 10,
  });
  const waiting = [...items];
  let done = 0;
  const lanes = Array.from({ length: threads }, async () => {
    for (let item = waiting.shift(); item !== undefined; item = waiting.shift()) {
      await each(item, <Result>(task: unknown) => pool.run(task) as Promise<Result>);
      done++;
    }
  });
  const finished = Promise.all(lanes).then(() => true);
  try {
    do tick(done);
    while (!(await Promise.race([finished, setTimeout(TICK_MS, false)])));
  } finally {
    waiting.length = 0;
    await pool.destroy();
    await Promise.allSettled([finished, ...lanes]);
  }
}
