import { hash } from 'node:crypto';
import { chunks } from '../util/chunks.ts';
import type { Analysis, Digit, Probabilities } from '../concepts/index.ts';
import { identifyOccurrence } from '../corpus/stores/occurrences.ts';
import { VectorCache } from '../corpus/vector-cache.ts';
import type { Context } from '../hebrew/sentence.ts';
import { stopIfCancelled } from '../jobs/jobs.ts';
import { withPool, type Compute } from '../jobs/pool.ts';
import { workerEntry } from '../util/paths.ts';
import { scoreForms, contextVectorOf } from './built-in/encoding.ts';
import { readBuiltInCacheKey } from './built-in/index.ts';
import { estimateProbabilities } from './built-in/prior.ts';
import { selectByLogLoss, type Vectors, type OutOfFoldVotes } from './context-classifier.ts';
import { listLabelledDigits, toClasses, type Example } from './linear/cross-validation.ts';
import { toFolderName } from './pretrained/names.ts';
import { BUILT_IN, LEXICAL } from './registry.ts';
import type { ModelTasks } from './worker.ts';

/** A task is short, so that cancelling is prompt, and a cancelled run keeps the vectors that it has. */
const sentencesPerTask = (model: string): number => (model === BUILT_IN ? 512 : 64);

/** Part of the key of cached votes. Raise it with any change to what `crossValidate` returns. */
const CLASSIFIER_VERSION = 1;

/** Lends `work` the models. `tick` hears how many calls of `classify` and `diacritize` are done, and stops them by throwing. */
export function withModels<Result>(
  tick: (done: number) => void,
  work: (run: ModelRun) => Promise<Result>,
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
  );
}

/** One job's use of the models: its threads, its caches and its progress. */
export class ModelRun {
  readonly compute: Compute<ModelTasks>;
  done = 0;
  /** Raised when the run is stopped. A long task watches it, since a busy thread reads no messages. */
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
    const fits: OutOfFoldVotes[] = [];
    for (const model of models) {
      // The last model is the slow one, so the progress is its own.
      const chances = await this.crossValidate(model, examples, Number(model === models.at(-1)));
      fits.push({ model, votes: examples.map((_, row) => byDigit(digits, chances, row * digits.length)) });
    }
    return selectByLogLoss(examples, fits);
  }

  /**
   * As `crossValidate` in `context.ts`. The latest result on these sentences is cached, since the learner asks for
   * the same as the classifier until a label is corrected.
   */
  async crossValidate(model: string, examples: readonly Example[], weight = 0): Promise<Float32Array> {
    const compute = async (some: readonly Example[]): Promise<Float32Array> => {
      const contexts = some.map(({ context }) => context);
      const vectors = await this.loadVectors(model, contexts, weight);
      return this.compute('crossValidate', { examples: some, vectors });
    };
    if (model === LEXICAL) return compute(examples);

    const ids = examples.map(({ context }) => this.#identify(context));
    const order = [...ids.keys()].sort((a, b) => (ids[a]! < ids[b]! ? -1 : Number(ids[a] !== ids[b])));
    const sorted = order.map((row) => examples[row]!);
    const inputs = [CLASSIFIER_VERSION, await readBuiltInCacheKey(), ...order.map((row) => ids[row])];
    const key = `votes ${hash('sha256', inputs.join())}`;
    const classes = toClasses(sorted, listLabelledDigits(examples));
    const cache = await this.openCache(model);
    // An entry holds the classes that it was fitted to, and then the probabilities.
    const entry = cache.get(key);
    let chances = entry?.subarray(classes.length);
    if (chances && classes.every((k, row) => k === entry![row])) this.done += weight;
    else cache.put([[key, concatenate(new Float32Array(classes), (chances = await compute(sorted)))]]);
    return reorder(chances, order);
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
    return estimateProbabilities(scores).map((chances) => byDigit(digits, chances));
  }

  /** An installed encoder's vectors go beside the built-in model's. `weight` is its part of the progress. */
  async loadVectors(model: string, contexts: readonly Context[], weight = 0): Promise<Vectors> {
    if (model === LEXICAL) {
      this.done += weight;
      return null;
    }
    const own = (await this.#read(contexts, model === BUILT_IN ? weight : 0)).map(contextVectorOf);
    if (model === BUILT_IN) return own;
    const { fingerprint } = await this.openCache(model);
    const vectors = await this.#cached(model, contexts, this.#identify, weight, (some) =>
      this.compute('encode', { model, fingerprint, contexts: some }),
    );
    return vectors.map((vector, row) => concatenate(own[row]!, vector));
  }

  /** The raw scores. The built-in model's come from the same cached pass as its vectors, whatever the forms. */
  async scorePointings(
    model: string,
    all: readonly Context[],
    forms: string[],
    weight = 0,
  ): Promise<number[][]> {
    if (model !== BUILT_IN)
      return this.#inTasks(model, all, weight, (contexts) =>
        this.compute('scorePointings', { model, contexts, forms }),
      );
    const vectors = await this.embedForms(forms);
    return (await this.#read(all, weight)).map((encoding) => scoreForms(encoding, vectors));
  }

  /** Cached, so that scoring sentences that were read before loads no model. */
  embedForms(forms: readonly string[]): Promise<Float32Array[]> {
    const keyOf = (form: string): string => `form ${form}`;
    return this.#cached(BUILT_IN, forms, keyOf, 0, (some) => this.compute('embedForms', some));
  }

  openCache(model: string): Promise<VectorCache> {
    if (!this.#caches.has(model)) {
      const fingerprint = model === BUILT_IN ? readBuiltInCacheKey() : this.compute('fingerprint', model);
      this.#caches.set(
        model,
        fingerprint.then((name) => new VectorCache(toFolderName(model), name)),
      );
    }
    return this.#caches.get(model)!;
  }

  #read(contexts: readonly Context[], weight: number): Promise<Float32Array[]> {
    return this.#cached(BUILT_IN, contexts, this.#identify, weight, (some) =>
      this.compute('computeEncodings', some),
    );
  }

  readonly #identify = (context: Context): string => {
    let id = this.#ids.get(context);
    if (id === undefined) this.#ids.set(context, (id = identifyOccurrence(context.target, context).id));
    return id;
  };

  /** Computes only for the items that the model's cache lacks. */
  async #cached<Item>(
    model: string,
    items: readonly Item[],
    keyOf: (item: Item) => string,
    weight: number,
    task: (items: Item[]) => Promise<Float32Array[]>,
  ): Promise<Float32Array[]> {
    const cache = await this.openCache(model);
    const keys = items.map(keyOf);
    const vectors = cache.getAll(keys);
    const missing = [...keys.keys()].filter((row) => !vectors[row]);
    await this.#inTasks(model, missing, weight, async (rows) => {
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

  async #inTasks<Item, Result>(
    model: string,
    items: readonly Item[],
    weight: number,
    task: (slice: Item[]) => Promise<Result[]>,
  ): Promise<Result[]> {
    const tasks = chunks(items, sentencesPerTask(model)).map(async (slice) => {
      const results = await task(slice);
      this.done += (weight * results.length) / items.length;
      return results;
    });
    if (items.length === 0) this.done += weight;
    await Promise.allSettled(tasks);
    return (await Promise.all(tasks)).flat();
  }
}

function concatenate(first: Float32Array, second: Float32Array): Float32Array {
  const both = new Float32Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

function byDigit(digits: readonly Digit[], chances: ArrayLike<number>, start = 0): Probabilities {
  const probabilities: Record<Digit, number> = {};
  digits.forEach((digit, k) => (probabilities[digit] = chances[start + k]!));
  return probabilities;
}

/** Moves each row of a matrix to the place that `places` gives it. */
function reorder(rows: Float32Array, places: readonly number[]): Float32Array {
  const width = rows.length / places.length;
  const moved = new Float32Array(rows.length);
  places.forEach((place, row) => moved.set(rows.subarray(row * width, (row + 1) * width), place * width));
  return moved;
}
