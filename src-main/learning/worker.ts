// What the learning threads do. Each keeps its latest learners, and runs the models itself.
import { Corpus } from '../corpus/corpus.ts';
import { stopIfCancelled } from '../jobs/jobs.ts';
import { serveTasks } from '../jobs/pool.ts';
import { ModelRun } from '../models/run.ts';
import { computeHere } from '../models/worker.ts';
import { learnHomograph, type Prepared } from './learn.ts';
import { refitIfRetracted } from './stale-classifier.ts';

export interface LearningTask {
  corpusPath: string;
  who: string;
  homograph: string;
  cancelFlag: Int32Array;
}

/** A sentence takes about 4 kB. The latest homograph is kept whatever its size. */
const SENTENCES_KEPT = 20_000;

/** The least recently used first. A thread serves one corpus. */
const kept = new Map<string, Prepared>();

async function learn({ corpusPath, who, homograph, cancelFlag }: LearningTask): Promise<void> {
  const report = (): void => stopIfCancelled(cancelFlag);
  report();
  const corpus = new Corpus(corpusPath, { who });
  // One task at a time, so that cancelling is heard between them.
  let latest: Promise<unknown> = Promise.resolve();
  const run = new ModelRun((name, task) => {
    const result = latest.then(() => {
      report();
      return computeHere(name, task);
    });
    latest = result;
    return result;
  });
  try {
    await refitIfRetracted(corpus, run, homograph, report);
    const prepared = await learnHomograph(corpus, run, homograph, kept.get(homograph));
    kept.delete(homograph);
    if (prepared) keep(homograph, prepared);
  } finally {
    await run.close();
    corpus.close();
  }
}

function keep(homograph: string, prepared: Prepared): void {
  let sentences = kept.values().reduce((total, { keys }) => total + keys.length, prepared.keys.length);
  for (const [oldest, { keys }] of kept) {
    if (sentences <= SENTENCES_KEPT) break;
    kept.delete(oldest);
    sentences -= keys.length;
  }
  kept.set(homograph, prepared);
}

const tasks = { learn };
export type LearningTasks = typeof tasks;
export default serveTasks(tasks);
