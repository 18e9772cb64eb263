// What the models make of each sentence, given the labels as imported. No decision enters, so it can be cached.
import { hash } from 'node:crypto';
import type { Analysis } from '../concepts/index.ts';
import { isHebrewWord } from '../hebrew/words.ts';
import { readBuiltInCacheKey } from '../models/built-in/index.ts';
import { estimateProbabilities } from '../models/built-in/prior.ts';
import { VECTOR_WEIGHT } from '../models/context-classifier.ts';
import { listLabelledDigits, toClasses, type Example } from '../models/linear/cross-validation.ts';
import { standardize } from '../models/linear/feature-matrix.ts';
import { fitRidgeLeaveOneOut } from '../models/linear/ridge.ts';
import { BUILT_IN } from '../models/registry.ts';
import type { ModelRun } from '../models/run.ts';
import { argmax, zScores } from '../stats/vectors.ts';
import { PENALTIES } from './hyperparameters.ts';

export interface ModelScores {
  /** The analyses that some label has, rising. */
  digits: number[];
  /** Each sentence's score for each of those: the out-of-fold classifier's log probability. */
  classifier: Float32Array;
  /** The same from a stiffer model, which learns less of a consistent mistake: ridge on the vectors alone. */
  vectors: Float32Array;
  /** The same from the diacritizer, which sees no labels. */
  pointing: Float32Array;
  /** One for each sentence: how badly its label's pointing fits, among those with that label, as a z-score. */
  misfit: Float32Array;
  /** How unusual its vector is, as a z-score. */
  leverage: Float32Array;
}

export interface SignalRequest {
  model: string;
  examples: readonly Example[];
  analyses: readonly Analysis[];
}

const MIN_PROBABILITY = { classifier: 1e-7, pointing: 1e-4 };
/** Part of the cache's key. Raise it with any change to what `computeSignals` returns. */
const VERSION = 3;

/** Null without labelled examples of two analyses. */
export async function loadModelScores(run: ModelRun, request: SignalRequest): Promise<ModelScores | null> {
  const { model, examples, analyses } = request;
  const digits = listLabelledDigits(examples);
  if (digits.length < 2) return null;
  const forms = digits.map((digit) => analyses.find((analysis) => analysis.digit === digit)?.pointed ?? '');

  const cache = await run.openCache(model);
  const inputs = [VERSION, await readBuiltInCacheKey(), digits, forms, examples];
  const key = `signals ${hash('sha256', JSON.stringify(inputs))}`;
  let packed = cache.get(key);
  if (!packed) cache.put([[key, (packed = await computeSignals(run, request, forms))]]);

  let end = 0;
  const next = (width: number): Float32Array => packed.subarray(end, (end += width * examples.length));
  const [classifier, vectors, pointing] = [next(digits.length), next(digits.length), next(digits.length)];
  return { digits, classifier, vectors, pointing, misfit: next(1), leverage: next(1) };
}

/** The signals one after another, in the order of `ModelScores`. */
async function computeSignals(
  run: ModelRun,
  { model, examples }: SignalRequest,
  forms: string[],
): Promise<Float32Array> {
  const contexts = examples.map(({ context }) => context);
  // Equal scores say nothing, as a diacritizer should of another language.
  const pointings = contexts.every(({ target }) => isHebrewWord(target))
    ? await run.scorePointings(BUILT_IN, contexts, forms)
    : contexts.map(() => forms.map(() => 0));
  const labels = toClasses(examples, listLabelledDigits(examples));
  const vectors = await run.loadVectors(model, contexts);
  const ridge = fitRidgeLeaveOneOut(
    standardize(vectors!, VECTOR_WEIGHT),
    labels,
    forms.length,
    PENALTIES.vectors,
  );
  const chances = await run.crossValidate(model, examples);
  return Float32Array.from([
    ...chances.map((chance) => Math.log(chance + MIN_PROBABILITY.classifier)),
    ...examples.flatMap((_, row) => ridge.scores.map((scores) => scores[row]!)),
    ...estimateProbabilities(pointings)
      .flat()
      .map((chance) => Math.log(chance + MIN_PROBABILITY.pointing)),
    ...misfits(pointings, labels),
    ...zScores(ridge.leverages),
  ]);
}

/** A sentence with no label is compared with those that have its best pointing. */
function misfits(pointings: readonly number[][], labels: Int32Array): number[] {
  const result = new Array<number>(labels.length);
  const groups = Map.groupBy(labels.keys(), (row) =>
    labels[row]! < 0 ? argmax(pointings[row]!) : labels[row]!,
  );
  for (const [label, rows] of groups)
    zScores(rows.map((row) => -pointings[row]![label]!)).forEach((z, at) => (result[rows[at]!] = z));
  return result;
}
