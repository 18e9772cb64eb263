import { hash } from 'node:crypto';
import { ascending } from 'd3-array';
import type { Analysis, Probabilities } from '../concepts/index.ts';
import { identifyOccurrence } from '../corpus/occurrence-ids.ts';
import { VectorCache } from '../corpus/vector-cache.ts';
import type { Context } from '../hebrew/sentence.ts';
import { stopIfCancelled } from '../jobs/jobs.ts';
import { withPool, type Compute, type PoolOptions } from '../jobs/pool.ts';
import { toRows } from '../stats/matrices.ts';
import { chunks } from '../util/chunks.ts';
import { workerEntry } from '../util/paths.ts';
import { scoreForms, contextVectorOf } from './built-in/encoding.ts';
import { readBuiltInCacheKey } from './built-in/index.ts';
import { estimateProbabilities } from './built-in/prior.ts';
import { selectByLogLoss, type OutOfFoldVotes } from './context-classifier.ts';
import { listLabelledDigits, toClasses, toProbabilities, type Example } from './linear/cross-validation.ts';
import type { Vectors } from './linear/feature-matrix.ts';
import { toFolderName } from './pretrained/names.ts';
import { BUILT_IN, LEXICAL } from './registry.ts';
import type { ModelTasks } from './worker.ts';

/** A task is short, so that cancelling is prompt, and a cancelled run keeps the vectors that it has. */
const sentencesPerTask = (model: string): number => (model === BUILT_IN ? 512 : 64);

/** Part of the key of cached votes. Raise it with any change to what `crossValidate` returns. */
const CLASSIFIER_VERSION = 1;

/** Runs `work` with a pool of model threads. `tick` is given `ModelRun.done`, and stops the work by throwing. */
export function withModels<Result>(
  tick: (done: number) => void,
  work: (run: ModelRun) => Promise<Result>,
  options?: PoolOptions,
): Promise<Result> {
  let run: ModelRun | undefined;
  return withPool<ModelTasks, Result>(
    workerEntry('models/worker'),
    () => {
      try {
        tick(run?.done ?? 0);
      } catch (error) {
        if (run) Atomics.store(run.stopFlag, 0, 1);
        throw error;
      }
    },
    (compute) => work((run = new ModelRun(compute))).finally(() => run?.close()),
    options,
  );
}

/**
 * One job's access to the models: its threads, its caches and its progress. A method's `progress` parameter is the
 * amount that the call adds to `done`.
 */
export class ModelRun {
  readonly compute: Compute<ModelTasks>;
  /** Progress. Classifying or diacritizing one homograph adds 1, in fractions as its tasks end. */
  done = 0;
  /** Set when the run is stopped. A long task polls it, since a busy thread reads no messages. */
  readonly stopFlag = new Int32Array(new SharedArrayBuffer(4));
  readonly #caches = new Map<string, Promise<VectorCache>>();
  readonly #ids = new WeakMap<Context, string>();

  constructor(compute: Compute<ModelTasks>) {
    // A pool that was closed would start again for a later task.
    this.compute = (name, task) => {
      stopIfCancelled(this.stopFlag);
      return compute(name, task);
    };
  }

  /** Classifies out of fold with whichever of the models does best. Null without two labelled analyses. */
  async classify(examples: readonly Example[], models: readonly string[]): Promise<OutOfFoldVotes | null> {
    const digits = listLabelledDigits(examples);
    if (digits.length < 2) {
      this.done++;
      return null;
    }
    const candidates: OutOfFoldVotes[] = [];
    for (const model of models) {
      // The last model is the slow one, so the progress is its own.
      const values = await this.crossValidate(model, examples, Number(model === models.at(-1)));
      const votes = examples.map((_, row) => toProbabilities(digits, values, row * digits.length));
      candidates.push({ model, votes });
    }
    return selectByLogLoss(examples, candidates);
  }

  /**
   * Runs `crossValidate` of `context-classifier.ts` on a thread. The latest result on these sentences is cached,
   * since the risk model asks for the same as the classifier until a label is corrected.
   */
  async crossValidate(model: string, examples: readonly Example[], progress = 0): Promise<Float32Array> {
    const compute = async (some: readonly Example[]): Promise<Float32Array> => {
      const contexts = some.map(({ context }) => context);
      const vectors = await this.loadVectors(model, contexts, progress);
      return this.compute('crossValidate', { examples: some, vectors });
    };
    if (model === LEXICAL) return compute(examples);

    const ids = examples.map(({ context }) => this.#identify(context));
    const order = [...ids.keys()].sort((a, b) => ascending(ids[a], ids[b]));
    const sorted = order.map((row) => examples[row]!);
    const inputs = [CLASSIFIER_VERSION, await readBuiltInCacheKey(), ...order.map((row) => ids[row])];
    const key = `votes ${hash('sha256', inputs.join())}`;
    const classes = toClasses(sorted, listLabelledDigits(examples));
    const cache = await this.openCache(model);
    // An entry holds the classes that it was fitted to, and then the probabilities.
    const entry = cache.get(key);
    let probabilities = entry?.subarray(classes.length);
    if (probabilities && classes.every((k, row) => k === entry![row])) this.done += progress;
    else cache.put([[key, concatenate(new Float32Array(classes), (probabilities = await compute(sorted)))]]);
    return reorder(probabilities, order);
  }

  /** Scores each analysis's pointing in each context of one homograph, with no use of labels. */
  async diacritize(
    model: string,
    all: readonly Context[],
    analyses: readonly Analysis[],
  ): Promise<Probabilities[]> {
    const forms = analyses.map(({ pointed }) => pointed);
    const digits = analyses.map(({ digit }) => digit);
    const scores = await this.scorePointings(model, all, forms, 1);
    return estimateProbabilities(scores).map((probabilities) => toProbabilities(digits, probabilities));
  }

  /** A vector for each context. An installed encoder's is concatenated to the built-in model's. */
  async loadVectors(model: string, contexts: readonly Context[], progress = 0): Promise<Vectors> {
    if (model === LEXICAL) {
      this.done += progress;
      return null;
    }
    const encodings = await this.#loadEncodings(contexts, model === BUILT_IN ? progress : 0);
    const builtIn = encodings.map(contextVectorOf);
    if (model === BUILT_IN) return builtIn;
    const { fingerprint } = await this.openCache(model);
    const vectors = await this.#computeCached(model, contexts, this.#identify, progress, (some) =>
      this.compute('encode', { model, fingerprint, contexts: some }),
    );
    return vectors.map((vector, row) => concatenate(builtIn[row]!, vector));
  }

  /** Raw log scores of the forms. The built-in model's come from the same cached encodings as its vectors. */
  async scorePointings(
    model: string,
    all: readonly Context[],
    forms: string[],
    progress = 0,
  ): Promise<number[][]> {
    if (model !== BUILT_IN)
      return this.#runInTasks(model, all, progress, (contexts) =>
        this.compute('scorePointings', { model, contexts, forms }),
      );
    const vectors = await this.embedForms(forms);
    return (await this.#loadEncodings(all, progress)).map((encoding) => scoreForms(encoding, vectors));
  }

  /** Cached, so that scoring sentences that were read before loads no model. */
  embedForms(forms: readonly string[]): Promise<Float32Array[]> {
    const keyOf = (form: string): string => `form ${form}`;
    return this.#computeCached(BUILT_IN, forms, keyOf, 0, (some) => this.compute('embedForms', some));
  }

  openCache(model: string): Promise<VectorCache> {
    const open = async (): Promise<VectorCache> => {
      const key = await (model === BUILT_IN ? readBuiltInCacheKey() : this.compute('fingerprint', model));
      return new VectorCache(toFolderName(model), key);
    };
    return this.#caches.get(model) ?? this.#caches.set(model, open()).get(model)!;
  }

  #loadEncodings(contexts: readonly Context[], progress: number): Promise<Float32Array[]> {
    return this.#computeCached(BUILT_IN, contexts, this.#identify, progress, (some) =>
      this.compute('computeEncodings', some),
    );
  }

  /** The former id, which keeps apart the variants of typing that a model may tell apart. */
  readonly #identify = (context: Context): string => {
    let id = this.#ids.get(context);
    if (id === undefined) this.#ids.set(context, (id = identifyOccurrence(context.target, context).formerId));
    return id;
  };

  /** Computes only for the items that the model's cache lacks. */
  async #computeCached<Item>(
    model: string,
    items: readonly Item[],
    keyOf: (item: Item) => string,
    progress: number,
    task: (items: Item[]) => Promise<Float32Array[]>,
  ): Promise<Float32Array[]> {
    const cache = await this.openCache(model);
    const keys = items.map(keyOf);
    const vectors = cache.getAll(keys);
    const missing = [...keys.keys()].filter((row) => !vectors[row]);
    await this.#runInTasks(model, missing, progress, async (rows) => {
      const computed = await task(rows.map((row) => items[row]!));
      cache.put(rows.map((row, index) => [keys[row]!, (vectors[row] = computed[index]!)]));
      return computed;
    });
    return vectors as Float32Array[];
  }

  async close(): Promise<void> {
    for (const cache of await Promise.allSettled(this.#caches.values()))
      if (cache.status === 'fulfilled') cache.value.close();
  }

  async #runInTasks<Item, Result>(
    model: string,
    items: readonly Item[],
    progress: number,
    task: (slice: Item[]) => Promise<Result[]>,
  ): Promise<Result[]> {
    const tasks = chunks(items, sentencesPerTask(model)).map(async (slice) => {
      const results = await task(slice);
      this.done += (progress * results.length) / items.length;
      return results;
    });
    if (items.length === 0) this.done += progress;
    return (await waitForAll(tasks)).flat();
  }
}

function concatenate(first: Float32Array, second: Float32Array): Float32Array {
  const both = new Float32Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/** As `Promise.all`, but a failure waits for the other tasks, which may still be using the run's caches. */
export async function waitForAll<Result>(tasks: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}

/** Moves each row of a matrix to its destination. */
function reorder(rows: Float32Array, destinations: readonly number[]): Float32Array {
  const width = rows.length / destinations.length;
  const moved = new Float32Array(rows.length);
  toRows(rows, width).forEach((row, at) => moved.set(row, destinations[at]! * width));
  return moved;
}
