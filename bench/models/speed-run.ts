// One measurement of speed.ts, in a process of its own so that the peak memory is this model's alone.

import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { loadRuntime } from '../../src-main/models/runtime.ts';
import { loadTask, type Work } from './subjects.ts';

const WORKERS = 2;
const WARM_UP = 20;

export interface Run {
  runtime: string;
  perSecond: number;
  peakMegabytes: number;
}

if (parentPort) {
  const work = workerData as Work;
  const task = await loadTask(work);
  await task(work.contexts.slice(0, WARM_UP));
  parentPort.postMessage('ready');
  await once(parentPort, 'message');
  await task(work.contexts);
  parentPort.postMessage('done');
} else {
  const work = (await json(process.stdin)) as Work;
  const workers = Array.from(
    { length: WORKERS },
    () => new Worker(import.meta.filename, { workerData: work }),
  );
  const allAnswer = () => Promise.all(workers.map((worker) => once(worker, 'message')));
  await allAnswer();
  const start = process.cpuUsage();
  for (const worker of workers) worker.postMessage('go');
  await allAnswer();
  const { user, system } = process.cpuUsage(start);
  const run: Run = {
    perSecond: (WORKERS * work.contexts.length * 1e6) / (user + system),
    peakMegabytes: process.resourceUsage().maxRSS / 1000,
    runtime: (await loadRuntime()).name,
  };
  console.log(JSON.stringify(run));
}
