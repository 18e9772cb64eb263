// What the pool's threads do. Each thread loads a model once.
import type { Context } from '../hebrew/sentence.ts';
import { serveTasks, type Compute } from '../jobs/pool.ts';
import { loadBuiltInModel } from './built-in/index.ts';
import { crossValidate, attributeToWords } from './context-classifier.ts';
import type { TrainingTask, TrainingResult } from './paper/train.ts';
import { readEncoderFingerprint, loadDiacritizer } from './pretrained/index.ts';
import { encode } from './pretrained/loaded.ts';
import { BUILT_IN } from './registry.ts';

function once<Model>(load: (name: string) => Promise<Model>): (name: string) => Promise<Model> {
  const loaded = new Map<string, Promise<Model>>();
  return (name) => loaded.get(name) ?? loaded.set(name, load(name)).get(name)!;
}

const builtIn = once(() => loadBuiltInModel());
const diacritizers = once(loadDiacritizer);

async function computeEncodings(contexts: Context[]): Promise<Float32Array[]> {
  return (await builtIn(BUILT_IN)).computeEncodings(contexts);
}

async function embedForms(forms: string[]): Promise<Float32Array[]> {
  return (await builtIn(BUILT_IN)).embedForms(forms);
}

async function scorePointings({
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

async function embedWords(words: string[]): Promise<Float32Array[]> {
  return (await builtIn(BUILT_IN)).embedWords(words);
}

/** The numeric library is loaded for this task alone. */
async function trainNetwork(lesson: TrainingTask): Promise<TrainingResult> {
  return (await import('./paper/train.ts')).train(lesson);
}

const tasks = {
  fingerprint: readEncoderFingerprint,
  encode,
  computeEncodings,
  embedForms,
  scorePointings,
  embedWords,
  trainNetwork,
  crossValidate,
  attributeToWords,
};
export type ModelTasks = typeof tasks;

/** Runs a task on the calling thread. */
export const computeHere = (async (name, task) => tasks[name](task as never)) as Compute<ModelTasks>;

export default serveTasks(tasks);
