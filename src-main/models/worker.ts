// What the pool's threads do. Each thread loads a model once.
import type { Context } from '../hebrew/sentence.ts';
import { serveTasks } from '../jobs/pool.ts';
import { builtInFingerprint, loadBuiltInModel } from './built-in/index.ts';
import { bestFit, wordPulls } from './context.ts';
import { loadDiacritizer, loadEncoder } from './pretrained/index.ts';
import { BUILT_IN } from './registry.ts';

function once<Model>(load: (name: string) => Promise<Model>): (name: string) => Promise<Model> {
  const loaded = new Map<string, Promise<Model>>();
  return (name) => loaded.get(name) ?? loaded.set(name, load(name)).get(name)!;
}

const builtIn = once(() => loadBuiltInModel());
const encoders = once(loadEncoder);
const diacritizers = once(loadDiacritizer);
const encoder = (name: string) => (name === BUILT_IN ? builtIn : encoders)(name);

async function fingerprint(model: string): Promise<string> {
  return model === BUILT_IN ? builtInFingerprint() : (await encoders(model)).fingerprint;
}

async function encode({ model, contexts }: { model: string; contexts: Context[] }): Promise<Float32Array[]> {
  return (await encoder(model)).encode(contexts);
}

async function score({
  model,
  contexts,
  forms,
}: {
  model: string;
  contexts: Context[];
  forms: string[];
}): Promise<number[][]> {
  return (await (model === BUILT_IN ? builtIn : diacritizers)(model)).scorePointings(contexts, forms);
}

const tasks = { fingerprint, encode, score, bestFit, wordPulls };
export type ModelTasks = typeof tasks;
export default serveTasks(tasks);
