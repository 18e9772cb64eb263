// One homograph's classifier, trained once on all of its labels, for contexts that it has never met.
import { bisectLeft } from 'd3-array';
import type { Digit } from '../concepts/index.ts';
import type { Context } from '../hebrew/sentence.ts';
import { softmax } from '../stats/vectors.ts';
import { toFeatures, numberExamples } from './context-classifier.ts';
import { fitPlattScaling, type HeldOutScores } from './linear/platt-scaling.ts';
import {
  holdOutEachFold,
  buildDataset,
  scoreRow,
  createSvms,
  type Example,
} from './linear/cross-validation.ts';
import { INTERCEPT } from './linear/feature-matrix.ts';
import { addLexicalFeatures } from './lexical/features.ts';

/** Plain data, which can cross to another thread or go into a file. */
export interface TrainedClassifier {
  /** The analyses that it tells apart: those that had labelled examples. */
  digits: Digit[];
  /** Each one's share of those examples. Its probabilities take these for the prior. */
  shares: number[];
  /** The length of the vectors that it needs, or 0 if it reads the words alone. */
  dimensions: number;
  /** The lexical features that it knows, in rising order, and what each is multiplied by. */
  hashes: Int32Array;
  rarities: Float32Array;
  unknownRarity: number;
  /** For each analysis, a weight for each feature and then each dimension. Of two, only the first has any. */
  weights: Float32Array[];
  biases: number[];
}

/** Probabilities in the order of `digits`. `vector` comes from the encoder that gave the training vectors. */
export type Scorer = (context: Context, vector?: Float32Array) => Float64Array;

/**
 * Learns from the labelled examples, and calibrates on scores out of fold. `vectors` has one for each example.
 * Null without two labelled analyses. The result does not depend on the order of the examples.
 */
export function trainClassifier({
  examples,
  vectors = null,
}: {
  examples: readonly Example[];
  vectors?: readonly Float32Array[] | null;
}): TrainedClassifier | null {
  const labelled = numberExamples(examples).filter(({ label }) => label !== null);
  const problem = buildDataset(labelled, toFeatures(vectors));
  if (!problem) return null;
  const { digits, labels, matrix } = problem;
  const { hashes, rarities, unknownRarity, means, scales } = matrix.scaling;

  const trials: HeldOutScores[] = [];
  holdOutEachFold(problem, ({ rows, machines }) => {
    for (const row of rows) trials.push({ scores: scoreRow(machines, row), label: labels[row]! });
  });
  const counts = digits.map((_, k) => labels.filter((label) => label === k).length);
  const { slope, biases } = lineOf(fitPlattScaling(trials, counts), digits.length);

  // The first column is the intercept's.
  const columns = [...hashes.keys()].slice(1).sort((a, b) => hashes[a]! - hashes[b]!);
  const inOrder = (values: ArrayLike<number>): number[] => columns.map((column) => values[column]!);

  // The calibration, the intercept and the vectors' scaling are all linear, so they go into the weights.
  const weights = createSvms(problem).map((machine, k) => {
    machine.fit([...labels.keys()], labels, k);
    const row = machine.weights.map((weight) => weight * slope * (digits.length === 2 ? 2 : 1));
    biases[k]! += row[0]! * INTERCEPT;
    scales.forEach((scale, j) => (biases[k]! -= (row[hashes.length + j]! *= scale) * means[j]!));
    return Float32Array.from([...inOrder(row), ...row.subarray(hashes.length)]);
  });
  return {
    digits,
    shares: counts.map((count) => count / labels.length),
    dimensions: matrix.denseWidth,
    hashes: Int32Array.from(inOrder(hashes)),
    rarities: Float32Array.from(inOrder(rarities)),
    unknownRarity,
    weights,
    biases,
  };
}

/** Reads a calibration's slope and biases off its answers to no score, and to a score of 1 for the first class. */
function lineOf(
  chancesOf: (scores: Float64Array) => Float64Array,
  classes: number,
): { slope: number; biases: number[] } {
  const none = new Float64Array(classes);
  const biases = Array.from(chancesOf(none), Math.log);
  const [first = 1, second = 1] = chancesOf(none.with(0, 1));
  return { slope: Math.log(first / second) - (biases[0]! - biases[1]!), biases };
}

/** -1 if it is not there. A table for each classifier would double the memory that they take. */
function columnOf(hashes: Int32Array, hash: number): number {
  const column = bisectLeft(hashes, hash);
  return hashes[column] === hash ? column : -1;
}

export function buildScorer(classifier: TrainedClassifier): Scorer {
  const { dimensions, hashes, rarities, unknownRarity, weights, biases } = classifier;
  return (context, vector) => {
    if (dimensions > 0 && vector?.length !== dimensions)
      throw new Error(`The classifier needs a vector of ${dimensions} numbers.`);
    const logits = new Float64Array(biases.length);
    const met = new Set<number>();
    let squares = 0;
    addLexicalFeatures({ context }, (hash, weight) => {
      if (met.has(hash)) return;
      met.add(hash);
      const column = columnOf(hashes, hash);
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

/** What the probabilities become where the analyses have the shares `to`, and not `from` (Bayes's rule). */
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
