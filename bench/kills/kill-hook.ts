// Loaded into every thread of the process under trial. From the moment that one operation is called until it
// answers, it counts the steps that change something, and has the process killed at or soon after one of them.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { getEnvironmentData, isMainThread, setEnvironmentData, Worker } from 'node:worker_threads';
import { Connection } from '../../src-main/corpus/file/connection.ts';
import { FAULTS, type Fault } from './faults.ts';
import { wrap } from './wrap.ts';

export interface KillPoint {
  operation: string;
  /** From 1. With 0 the process lives, and its steps are only counted. */
  step: number;
  /** So that a kill can also land within a step, such as a commit. */
  delayMs: number;
  fault?: Fault | undefined;
}

const STEP_LOG_DESCRIPTOR = 3;
const ROWS_PER_STEP = 100;
const FILE_CALLS = [
  'mkdirSync',
  'writeFileSync',
  'fsyncSync',
  'renameSync',
  'unlinkSync',
  'rmdirSync',
] as const;
const [IS_AT_WORK, STEPS, IS_TRIGGERED] = [0, 1, 2];
const KILLER = `
  const { state, delayMs } = require('node:worker_threads').workerData;
  Atomics.wait(state, ${IS_TRIGGERED}, 0);
  Atomics.wait(state, ${IS_TRIGGERED}, 1, delayMs);
  process.kill(process.pid, 'SIGKILL');`;

const { operation, step, delayMs, fault } = JSON.parse(process.env.KILL_POINT ?? '') as KillPoint;
if (isMainThread) setEnvironmentData('kill-hook', new Int32Array(new SharedArrayBuffer(12)));
const state = getEnvironmentData('kill-hook') as Int32Array;
const logStep = (line: string): number => fs.writeSync(STEP_LOG_DESCRIPTOR, `${line}\n`);

function takeStep(name: string): void {
  if (!Atomics.load(state, IS_AT_WORK)) return;
  logStep(name);
  if (Atomics.add(state, STEPS, 1) + 1 !== step) return;
  if (delayMs === 0) process.kill(process.pid, 'SIGKILL');
  Atomics.store(state, IS_TRIGGERED, 1);
  Atomics.notify(state, IS_TRIGGERED);
}

function between<Result>(name: string, work: () => Result): Result {
  takeStep(`before ${name}`);
  const result = work();
  takeStep(`after ${name}`);
  return result;
}

for (const name of FILE_CALLS) wrap(fs, name, (call) => between(name, call));

let [isWriting, rows] = [false, 0];
wrap(Connection.prototype, 'run', (run, [sql]) => {
  if (sql.startsWith('BEGIN')) [isWriting, rows] = [sql === 'BEGIN IMMEDIATE', 0];
  if (isWriting && sql === 'COMMIT') return between('commit', run);
  if (isWriting && rows++ % ROWS_PER_STEP === 1) takeStep('row');
  return run();
});

if (fault) FAULTS[fault]();
syncBuiltinESMExports();

if (isMainThread) {
  if (delayMs > 0) new Worker(KILLER, { eval: true, execArgv: [], workerData: { state, delayMs } }).unref();
  const { Api } = await import('../../src-main/api/api.ts');
  const watch = (call: () => Promise<unknown>, [name]: unknown[]): Promise<unknown> => {
    if (name !== operation) return call();
    Atomics.store(state, IS_AT_WORK, 1);
    return call().finally(() => {
      Atomics.store(state, IS_AT_WORK, 0);
      logStep('answered');
    });
  };
  wrap(Api.prototype, 'call', watch);
  wrap(Api.prototype, 'answer', watch);
}
