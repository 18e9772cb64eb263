// The tasks of a model thread. Each thread loads a model once.
import type { Context } from '../hebrew/sentence.ts';
import { serveTasks, type Compute } from '../jobs/pool.ts';
import { memoize } from '../util/memoize.ts';
import { loadBuiltInModel, type BuiltInModel } from './built-in/index.ts';
import { crossValidate, attributeToWords } from './context-classifier.ts';
import { diacritizeWords } from './documents/diacritize.ts';
import type { LabelledPassage } from './documents/passages.ts';
import { classifyWords, trainPooled } from './documents/pooled/classifier.ts';
import { checkParses, trainParseCheck } from './documents/pooled/parse-check.ts';
import type { TrainingTask } from './paper/train.ts';
import { readEncoderFingerprint, loadDiacritizer } from './pretrained/index.ts';
import { encode } from './pretrained/loaded.ts';

let builtIn: Promise<BuiltInModel> | undefined;
const ensureBuiltIn = (): Promise<BuiltInModel> => (builtIn ??= loadBuiltInModel());
const ensureDiacritizer = memoize(loadDiacritizer);

const tasks = {
  fingerprint: readEncoderFingerprint,
  encode,
  computeEncodings: async (contexts: Context[]) => (await ensureBuiltIn()).computeEncodings(contexts),
  embedForms: async (forms: string[]) => (await ensureBuiltIn()).embedForms(forms),
  embedWords: async (words: string[]) => (await ensureBuiltIn()).embedWords(words),
  scorePointings: async (task: { model: string; contexts: Context[]; forms: string[] }) =>
    (await ensureDiacritizer(task.model)).scorePointings(task.contexts, task.forms),
  // Imported on demand, since no other task needs jax-js.
  trainNetwork: async (task: TrainingTask) => (await import('./paper/train.ts')).train(task),
  crossValidate,
  attributeToWords,
  trainPooled,
  classifyWords,
  trainParseCheck,
  checkParses,
  diacritizeWords: async (passages: LabelledPassage[]) => diacritizeWords(await ensureBuiltIn(), passages),
  pointSentences: async (task: { model: string; sentences: string[][] }) =>
    (await ensureDiacritizer(task.model)).pointSentences(task.sentences),
};
export type ModelTasks = typeof tasks;

/** Runs a task on the calling thread. */
export const computeHere = (async (name, task) => tasks[name](task as never)) as Compute<ModelTasks>;

export default serveTasks(tasks);
