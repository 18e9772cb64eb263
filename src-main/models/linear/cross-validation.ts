// Out-of-fold votes from one-against-rest linear SVMs with Platt scaling.
import { ascending } from 'd3-array';
import type { Digit, Probabilities } from '../../concepts/index.ts';
import type { Context } from '../../hebrew/sentence.ts';
import { buildMatrix, type FeatureMatrix, type Vectors } from './feature-matrix.ts';
import { computeFold, FOLDS } from './folds.ts';
import { fitPlattScaling, type HeldOutScores } from './platt-scaling.ts';
import { LinearSvm } from './svm.ts';

export interface Example {
  context: Context;
  label: Digit | null;
}

/** The examples as a matrix and labels, in a canonical order. */
export interface Dataset {
  /** The analyses that have labelled examples. A class is an index into this list. */
  digits: Digit[];
  /** Each row's example. */
  order: number[];
  matrix: FeatureMatrix;
  /** Each row's class, or -1. */
  labels: Int32Array;
  folds: number[][];
}

/** SVMs, and what they were fitted to. */
interface Fitted {
  svms: LinearSvm[];
  trainingRows: number[];
  /** The training rows' scores from before they were fitted, for calibration. */
  heldOut: HeldOutScores[];
}

/**
 * A calibrated vote on every example, labelled or not, from a linear model that has seen no label in the
 * example's fold. Null when fewer than two analyses have labelled examples; analyses with none get no
 * probability. The result does not depend on the order of the examples.
 */
export function voteOutOfFold(examples: readonly Example[], vectors: Vectors = null): Probabilities[] | null {
  const dataset = buildDataset(examples, vectors);
  if (!dataset) return null;
  const { digits, order, labels } = dataset;
  const votes = new Array<Probabilities>(order.length);
  holdOutEachFold(dataset, (rows, { svms, trainingRows, heldOut }) => {
    const counts = digits.map((_, k) => trainingRows.filter((row) => labels[row] === k).length);
    const calibrate = fitPlattScaling(heldOut, counts);
    for (const row of rows) votes[order[row]!] = toProbabilities(digits, calibrate(scoreRow(svms, row)));
  });
  return votes;
}

/** Null when fewer than two analyses have labelled examples. */
export function buildDataset(examples: readonly Example[], vectors: Vectors): Dataset | null {
  const digits = listLabelledDigits(examples);
  if (digits.length < 2) return null;
  const order = sortCanonically(examples);
  const sorted = order.map((index) => examples[index]!);
  const folds = Array.from({ length: FOLDS }, (): number[] => []);
  sorted.forEach(({ context }, row) => folds[computeFold(context)]!.push(row));
  const matrix = buildMatrix(sorted, vectors && order.map((index) => vectors[index]!));
  return { digits, order, matrix, labels: toClasses(sorted, digits), folds };
}

/** The analyses that have labelled examples, rising. */
export function listLabelledDigits(examples: readonly Example[]): Digit[] {
  return [...new Set(examples.flatMap(({ label }) => label ?? []))].sort((a, b) => a - b);
}

/** Each example's label as an index into `digits`, or -1. */
export function toClasses(examples: readonly Example[], digits: readonly Digit[]): Int32Array {
  return Int32Array.from(examples, ({ label }) => (label === null ? -1 : digits.indexOf(label)));
}

/** Keys the probabilities of the classes, which begin at `start`, by their digits. */
export function toProbabilities(
  digits: readonly Digit[],
  values: ArrayLike<number>,
  start = 0,
): Probabilities {
  const probabilities: Record<Digit, number> = {};
  digits.forEach((digit, k) => (probabilities[digit] = values[start + k]!));
  return probabilities;
}

/**
 * Tree cross-validation (TreeCV; Joulani, György and Szepesvári 2015). The folds are halved recursively, and each
 * half gets a copy of the SVMs, fitted further to the other half. So every fit has a warm start, yet never from a fit
 * that saw its fold. Each half is scored just before it is added, and those scores calibrate the other half.
 */
export function holdOutEachFold(dataset: Dataset, visit: (rows: number[], fitted: Fitted) => void): void {
  const { labels, folds } = dataset;
  const descend = (remaining: number[][], { svms, trainingRows, heldOut }: Fitted): void => {
    if (remaining.length === 1) {
      visit(remaining[0]!, { svms, trainingRows, heldOut });
      return;
    }
    const halves = [remaining.slice(0, remaining.length >> 1), remaining.slice(remaining.length >> 1)];
    halves.forEach((half, side) => {
      const added = halves[1 - side]!.flat().filter((row) => labels[row]! >= 0);
      const addedScores = trainingRows.length === 0 ? [] : scoreHeldOut(svms, added, labels);
      const rows = [...trainingRows, ...added];
      const copies = svms.map((svm) => svm.copy());
      copies.forEach((svm, positive) => svm.fit(rows, labels, positive));
      descend(half, { svms: copies, trainingRows: rows, heldOut: [...heldOut, ...addedScores] });
    });
  };
  descend(folds, { svms: createSvms(dataset), trainingRows: [], heldOut: [] });
}

/** One SVM for each class against the rest. Two classes need only one. */
export function createSvms({ digits, matrix }: Dataset): LinearSvm[] {
  return digits.slice(digits.length === 2 ? 1 : 0).map(() => new LinearSvm(matrix));
}

function sortCanonically(examples: readonly Example[]): number[] {
  return [...examples.keys()].sort((i, j) => {
    const [a, b] = [examples[i]!, examples[j]!];
    return (
      ascending(a.context.before, b.context.before) ||
      ascending(a.context.after, b.context.after) ||
      (a.label ?? 0) - (b.label ?? 0)
    );
  });
}

export function scoreHeldOut(svms: LinearSvm[], rows: number[], labels: Int32Array): HeldOutScores[] {
  return rows.map((row) => ({ scores: scoreRow(svms, row), label: labels[row]! }));
}

/** A score for each class. */
function scoreRow(svms: readonly LinearSvm[], row: number): Float64Array {
  const scores = new Float64Array(Math.max(svms.length, 2));
  svms.forEach((svm, k) => (scores[k] = svm.score(row)));
  if (svms.length === 1) scores[1] = -scores[0]!;
  return scores;
}
