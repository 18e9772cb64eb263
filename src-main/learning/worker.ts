// The task of a learning thread, which caches its latest risk models and runs the other models itself.
import { Corpus } from '../corpus/corpus.ts';
import { stopIfCancelled } from '../jobs/jobs.ts';
import { serveTasks } from '../jobs/pool.ts';
import { ModelRun } from '../models/run.ts';
import { computeHere } from '../models/worker.ts';
import { learnHomograph } from './learn.ts';
import { RiskModelCache } from './risk-model-cache.ts';
import { refitIfRetracted } from './stale-classifier.ts';
import { learnWords } from './words.ts';

interface LearningTask {
  corpusPath: string;
  who: string;
  homograph: string;
  cancelFlag: Int32Array;
}

/** A thread serves one corpus. */
const cache = new RiskModelCache();

async function learn({ corpusPath, who, homograph, cancelFlag }: LearningTask): Promise<void> {
  const report = (): void => stopIfCancelled(cancelFlag);
  report();
  const corpus = new Corpus(corpusPath, { who });
  // One model task at a time, so that cancelling is checked between them.
  let latest: Promise<unknown> = Promise.resolve();
  const run = new ModelRun((name, task) => {
    const result = latest.then(report).then(() => computeHere(name, task));
    latest = result;
    return result;
  });
  try {
    await refitIfRetracted(corpus, run, homograph, report);
    cache.set(homograph, await learnHomograph(corpus, run, homograph, cache.get(homograph)));
  } finally {
    await run.close();
    corpus.close();
  }
}

function learnAllWords({ corpusPath, who }: Pick<LearningTask, 'corpusPath' | 'who'>): void {
  const corpus = new Corpus(corpusPath, { who });
  try {
    learnWords(corpus);
  } finally {
    corpus.close();
  }
}

const tasks = { learn, learnAllWords };
export type LearningTasks = typeof tasks;
export default serveTasks(tasks);
