// Sentences for each second of processor time, and peak memory with two workers, beside Python's ONNX Runtime.
// Magiah's time runs from text to result. Python gets the same graph and Magiah's own batches, ready made.
// For the built-in model it also runs the graph as exported, on ready-made batches of training/reference.py.
// Usage: node bench/models/speed.ts [--sentences N] [MODEL...]; by default the built-in and every installed one.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { mock } from 'node:test';
import { parseArgs } from 'node:util';
import { listModels } from '../../src-main/models/pretrained/index.ts';
import { type InferenceSession, loadRuntime, type Tensor } from '../../src-main/models/runtime.ts';
import { bundledPath } from '../../src-main/util/paths.ts';
import { readChallengeSet } from '../data.ts';
import type { Run } from './speed-run.ts';
import { BUILT_IN, graphOf, loadTask, type Work } from './subjects.ts';
import { askPeer, spread } from './support.ts';

const { values, positionals } = parseArgs({
  options: { sentences: { type: 'string', default: '500' } },
  allowPositionals: true,
});
const installed = listModels().flatMap((model) => (model.installed ? model.id : []));
const [homograph] = readChallengeSet('challenge-2020');
if (!homograph) throw new Error('The challenge set is empty.');
const contexts = spread(homograph.examples, Number(values.sentences)).map(({ context }) => context);

const rows = [];
for (const id of positionals.length > 0 ? positionals : [BUILT_IN, ...installed]) {
  const work = { id, contexts, forms: homograph.pointed };
  const speedOf = (question: object): number =>
    contexts.length / (askPeer('speed_peer.py', question) as number);
  const python = speedOf({ graph: graphOf(id), calls: await callsOf(work) });
  const exported = id === BUILT_IN && speedOf({ folder: bundledPath('models', BUILT_IN), contexts });
  for (const { runtime, perSecond, peakMegabytes } of ['native', 'wasm'].map((name) => measure(work, name))) {
    rows.push({
      model: id,
      runtime,
      'sentences/s': Math.round(perSecond),
      Python: Math.round(python),
      ratio: Number((perSecond / python).toFixed(2)),
      ...(exported && {
        'Python, as exported': Math.round(exported),
        'ratio to that': Number((perSecond / exported).toFixed(2)),
      }),
      'peak MB': Math.round(peakMegabytes),
    });
  }
}
console.table(rows);

function measure(work: Work, runtime: string): Run {
  const output = execFileSync(process.execPath, [join(import.meta.dirname, 'speed-run.ts')], {
    input: JSON.stringify(work),
    encoding: 'utf8',
    env: { ...process.env, MAGIAH_RUNTIME: runtime },
  });
  return JSON.parse(output) as Run;
}

/** What Magiah asks of the runtime for this work. */
async function callsOf(work: Work): Promise<object[]> {
  const task = await loadTask(work);
  const { prototype } = (await loadRuntime()).sessions as unknown as { prototype: InferenceSession };
  const run = mock.method(prototype, 'run');
  await task(work.contexts);
  run.mock.restore();
  return run.mock.calls.map((call) => {
    const [feeds, outputs] = call.arguments as unknown as [Record<string, Tensor>, string[]?];
    const inputs = Object.entries(feeds).map(([name, { type, dims, data }]) => {
      const { buffer, byteOffset, byteLength } = data as NodeJS.TypedArray;
      return { name, type, dims, base64: Buffer.from(buffer, byteOffset, byteLength).toString('base64') };
    });
    return { inputs, outputs };
  });
}
