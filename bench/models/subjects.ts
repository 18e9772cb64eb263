import { join } from 'node:path';
import type { Context } from '../../src-main/hebrew/sentence.ts';
import { loadBuiltInModel } from '../../src-main/models/built-in/index.ts';
import { GRAPH } from '../../src-main/models/pretrained/encoder/files.ts';
import { listModels, loadDiacritizer, loadEncoder } from '../../src-main/models/pretrained/index.ts';
import { modelFolder } from '../../src-main/models/pretrained/store.ts';
import { bundledPath } from '../../src-main/util/paths.ts';

export const BUILT_IN = 'built-in';

export interface Work {
  id: string;
  /** Of one homograph, as the app hands them to a worker. */
  contexts: Context[];
  forms: string[];
}

export function graphOf(id: string): string {
  return id === BUILT_IN ? bundledPath('models', BUILT_IN, 'contexts.onnx') : join(modelFolder(id), GRAPH);
}

/** Loads a model, and returns its main task. */
export async function loadTask({ id, forms }: Work): Promise<(contexts: Context[]) => Promise<unknown>> {
  if (listModels().some((model) => model.id === id && model.role === 'diacritizer')) {
    const diacritizer = await loadDiacritizer(id);
    return (contexts) => diacritizer.scorePointings(contexts, forms);
  }
  const encoder = await (id === BUILT_IN ? loadBuiltInModel() : loadEncoder(id));
  return (contexts) => encoder.encode(contexts);
}
