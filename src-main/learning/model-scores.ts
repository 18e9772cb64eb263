// The models' scores for each sentence, given the labels as imported. No decision enters, so they can be cached.
import { hash } from 'node:crypto';
import type { Analysis } from '../concepts/index.ts';
import { isHebrewWord } from '../hebrew/words.ts';
import { readBuiltInCacheKey } from '../models/built-in/index.ts';
import { estimateProbabilities } from '../models/built-in/prior.ts';
import { listLabelledDigits, toClasses, type Example } from '../models/linear/cross-validation.ts';
import { standardize, VECTOR_WEIGHT } from '../models/linear/feature-matrix.ts';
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
  /** The same from ridge regression on the vectors alone, which has less capacity to learn a consistent mistake. */
  vectors: Float32Array;
  /** The same from the diacritizer, which sees no labels. */
  pointing: Float32Array;
  /** One for each sentence: how badly its label's pointing fits, among those with that label, as a z-score. */
  misfit: Float32Array;
  /** How unusual each sentence's vector is: its leverage, as a z-score. */
  leverage: Float32Array;
}

interface ScoreRequest {
  model: string;
  examples: readonly Example[];
  analyses: readonly Analysis[];
}

const MIN_PROBABILITY = { classifier: 1e-7, pointing: 1e-4 };
/** Part of the cache's key. Raise it with any change to what `computePackedScores` returns. */
const VERSION = 3;

/** Null without labelled examples of two analyses. */
export async function loadModelScores(run: ModelRun, request: ScoreRequest): Promise<ModelScores | null> {
  const { model, examples, analyses } = request;
  const digits = listLabelledDigits(examples);
  if (digits.length < 2) return null;
  const forms = digits.map((digit) => analyses.find((analysis) => analysis.digit === digit)?.pointed ?? '');

  const cache = await run.openCache(model);
  const inputs = [VERSION, await readBuiltInCacheKey(), digits, forms, examples];
  const key = `signals ${hash('sha256', JSON.stringify(inputs))}`;
  let packed = cache.get(key);
  if (!packed) cache.put([[key, (packed = await computePackedScores(run, request, forms))]]);

  let end = 0;
  const next = (width: number): Float32Array => packed.subarray(end, (end += width * examples.length));
  const [classifier, vectors, pointing] = [next(digits.length), next(digits.length), next(digits.length)];
  return { digits, classifier, vectors, pointing, misfit: next(1), leverage: next(1) };
}

/** The arrays of `ModelScores`, one after another. */
async function computePackedScores(
  run: ModelRun,
  { model, examples }: ScoreRequest,
  forms: string[],
): Promise<Float32Array> {
  const contexts = examples.map(({ context }) => context);
  // A word of another language gets equal scores, which carry no information.
  const pointings = contexts.every(({ target }) => isHebrewWord(target))
    ? await run.scorePointings(BUILT_IN, contexts, forms)
    : contexts.map(() => forms.map(() => 0));
  const labels = toClasses(examples, listLabelledDigits(examples));
  const matrix = standardize((await run.loadVectors(model, contexts))!, VECTOR_WEIGHT);
  const ridge = fitRidgeLeaveOneOut(matrix, labels, forms.length, PENALTIES.vectors);
  const probabilities = await run.crossValidate(model, examples);
  const pointingProbabilities = estimateProbabilities(pointings).flat();
  return Float32Array.from([
    ...probabilities.map((probability) => Math.log(probability + MIN_PROBABILITY.classifier)),
    ...examples.flatMap((_, row) => ridge.scores.map((scores) => scores[row]!)),
    ...pointingProbabilities.map((probability) => Math.log(probability + MIN_PROBABILITY.pointing)),
    ...computeMisfits(pointings, labels),
    ...zScores(ridge.leverages),
  ]);
}

/** A sentence with no label is compared with those that have its best pointing. */
function computeMisfits(pointings: readonly number[][], labels: Int32Array): number[] {
  const result = new Array<number>(labels.length);
  const groups = Map.groupBy(labels.keys(), (row) =>
    labels[row]! < 0 ? argmax(pointings[row]!) : labels[row]!,
  );
  for (const [label, rows] of groups)
    zScores(rows.map((row) => -pointings[row]![label]!)).forEach((z, at) => (result[rows[at]!] = z));
  return result;
}
