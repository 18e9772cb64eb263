// One homograph's classifier, trained once on all of its labels, to predict on new text.
import { bisectLeft } from 'd3-array';
import type { Digit } from '../concepts/index.ts';
import type { Context } from '../hebrew/sentence.ts';
import { softmax } from '../stats/vectors.ts';
import { addLexicalFeatures } from './lexical/features.ts';
import {
  holdOutEachFold,
  buildDataset,
  scoreHeldOut,
  createSvms,
  type Example,
} from './linear/cross-validation.ts';
import { INTERCEPT, type Vectors } from './linear/feature-matrix.ts';
import { fitPlattScaling, type HeldOutScores } from './linear/platt-scaling.ts';

/** Plain data, which can cross to another thread. Its fields are part of the classifiers file's format. */
export interface TrainedClassifier {
  /** The analyses that it tells apart: those that had labelled examples. */
  digits: Digit[];
  /** Each analysis's share of those examples: the prior that the probabilities assume. */
  shares: number[];
  /** The length of the vectors that the classifier needs, or 0 if it uses the lexical features alone. */
  dimensions: number;
  /** The hashes of the known lexical features, rising, and their IDF weights. */
  hashes: Int32Array;
  rarities: Float32Array;
  unknownRarity: number;
  /** For each analysis, a weight for each feature and then each dimension. With two analyses, for the first only. */
  weights: Float32Array[];
  biases: number[];
}

/** Probabilities in the order of `digits`. `vector` comes from the encoder that gave the training vectors. */
export type Scorer = (context: Context, vector?: Float32Array) => Float64Array;

/**
 * Fits one-against-rest SVMs to the labelled examples, with Platt scaling on out-of-fold scores. `vectors` has one
 * for each example. Null without two labelled analyses. The result does not depend on the order of the examples.
 */
export function trainClassifier(task: {
  examples: readonly Example[];
  vectors?: Vectors;
}): TrainedClassifier | null {
  const { examples, vectors = null } = task;
  const isLabelled = (_: unknown, row: number): boolean => examples[row]!.label !== null;
  const dataset = buildDataset(examples.filter(isLabelled), vectors && vectors.filter(isLabelled));
  if (!dataset) return null;
  const { digits, labels, matrix } = dataset;
  const { hashes, rarities, unknownRarity, means, scales } = matrix;

  const heldOut: HeldOutScores[][] = [];
  holdOutEachFold(dataset, (rows, { svms }) => heldOut.push(scoreHeldOut(svms, rows, labels)));
  const counts = digits.map((_, k) => labels.filter((label) => label === k).length);
  const { slope, biases } = recoverCoefficients(fitPlattScaling(heldOut.flat(), counts), digits.length);

  // The first column is the intercept's.
  const columns = [...hashes.keys()].slice(1).sort((a, b) => hashes[a]! - hashes[b]!);
  const byRisingHash = (values: ArrayLike<number>): number[] => columns.map((column) => values[column]!);

  // Platt scaling, the intercept and the vectors' standardization are all linear, so they fold into the weights.
  const weights = createSvms(dataset).map((svm, k) => {
    svm.fit([...labels.keys()], labels, k);
    const row = svm.weights.map((weight) => weight * slope * (digits.length === 2 ? 2 : 1));
    biases[k]! += row[0]! * INTERCEPT;
    scales.forEach((scale, j) => (biases[k]! -= (row[hashes.length + j]! *= scale) * means[j]!));
    return Float32Array.from([...byRisingHash(row), ...row.subarray(hashes.length)]);
  });
  return {
    digits,
    shares: counts.map((count) => count / labels.length),
    dimensions: matrix.denseWidth,
    hashes: Int32Array.from(byRisingHash(hashes)),
    rarities: Float32Array.from(byRisingHash(rarities)),
    unknownRarity,
    weights,
    biases,
  };
}

/** Recovers Platt scaling's slope and biases from its output on zeros, and on a 1 for the first class. */
function recoverCoefficients(
  calibrate: (scores: Float64Array) => Float64Array,
  classes: number,
): { slope: number; biases: number[] } {
  const none = new Float64Array(classes);
  const biases = Array.from(calibrate(none), Math.log);
  const [first = 1, second = 1] = calibrate(none.with(0, 1));
  return { slope: Math.log(first / second) - (biases[0]! - biases[1]!), biases };
}

/** Binary search, or -1. A hash table for each classifier would double their memory. */
function findColumn(hashes: Int32Array, hash: number): number {
  const column = bisectLeft(hashes, hash);
  return hashes[column] === hash ? column : -1;
}

export function buildScorer(classifier: TrainedClassifier): Scorer {
  const { dimensions, hashes, rarities, unknownRarity, weights, biases } = classifier;
  return (context, vector) => {
    if (dimensions > 0 && vector?.length !== dimensions)
      throw new Error(`The classifier needs a vector of ${dimensions} numbers.`);
    const logits = new Float64Array(biases.length);
    const seen = new Set<number>();
    let squares = 0;
    addLexicalFeatures(context, (hash, weight) => {
      if (seen.has(hash)) return;
      seen.add(hash);
      const column = findColumn(hashes, hash);
      const value = weight * (column < 0 ? unknownRarity : rarities[column]!);
      squares += value * value;
      if (column >= 0) for (let k = 0; k < weights.length; k++) logits[k]! += value * weights[k]![column]!;
    });
    biases.forEach((bias, k) => (logits[k] = bias + logits[k]! / Math.sqrt(squares)));
    weights.forEach((row, k) => {
      for (let j = 0; j < dimensions; j++) logits[k]! += row[hashes.length + j]! * vector![j]!;
    });
    return softmax(logits);
  };
}

/** Corrects for prior shift by Bayes's rule: the analyses' shares were `from` in training, and are `to` in use. */
export function adjustToPriors(
  probabilities: ArrayLike<number>,
  from: readonly number[],
  to: readonly number[],
): Float64Array {
  const logits = Float64Array.from(from, (share, k) =>
    Math.log((Math.max(probabilities[k]!, Number.MIN_VALUE) / share) * to[k]!),
  );
  return softmax(logits);
}
