import type { Digit, Probabilities } from '../../concepts/index.ts';
import type { Context } from '../../hebrew/sentence.ts';
import { fitPlattScaling, type HeldOutScores } from './platt-scaling.ts';
import { computeFold, FOLDS } from './folds.ts';
import { LinearSvm } from './svm.ts';
import { buildMatrix, type Features, type FeatureMatrix } from './feature-matrix.ts';

export interface Example {
  context: Context;
  label: Digit | null;
}

/** The examples as numbers, in an order that does not depend on the order that they came in. */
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

/** A fold, with machines that have learnt all the others. */
interface HeldOut {
  rows: number[];
  machines: LinearSvm[];
  learnt: number[];
  /** Of the other folds alone. */
  trials: HeldOutScores[];
}

/**
 * A calibrated vote on every example, labelled or not, from a linear model that has seen no label in the
 * example's fold. Null when fewer than two analyses have labelled examples; analyses with none get no
 * probability. The result does not depend on the order of the examples.
 */
export function voteOutOfFold<Item extends Example>(
  examples: readonly Item[],
  features: Features<Item>,
): Probabilities[] | null {
  const problem = buildDataset(examples, features);
  if (!problem) return null;
  const { digits, order, labels } = problem;
  const votes = new Array<Probabilities>(order.length);
  holdOutEachFold(problem, ({ rows, machines, learnt, trials }) => {
    const counts = digits.map((_, k) => learnt.filter((row) => labels[row] === k).length);
    const chancesOf = fitPlattScaling(trials, counts);
    for (const row of rows) {
      const chances = chancesOf(scoreRow(machines, row));
      votes[order[row]!] = Object.fromEntries(digits.map((digit, k) => [digit, chances[k]!]));
    }
  });
  return votes;
}

/** Null when fewer than two analyses have labelled examples. */
export function buildDataset<Item extends Example>(
  examples: readonly Item[],
  features: Features<Item>,
): Dataset | null {
  const digits = listLabelledDigits(examples);
  if (digits.length < 2) return null;
  const order = canonicalOrder(examples);
  const sorted = order.map((index) => examples[index]!);
  const folds = Array.from({ length: FOLDS }, (): number[] => []);
  sorted.forEach(({ context }, row) => folds[computeFold(context)]!.push(row));
  return { digits, order, matrix: buildMatrix(sorted, features), labels: toClasses(sorted, digits), folds };
}

/** The analyses that have labelled examples, rising. */
export function listLabelledDigits(examples: readonly Example[]): Digit[] {
  return [...new Set(examples.flatMap(({ label }) => label ?? []))].sort((a, b) => a - b);
}

/** Each example's label as an index into `digits`, or -1. */
export function toClasses(examples: readonly Example[], digits: readonly Digit[]): Int32Array {
  return Int32Array.from(examples, ({ label }) => (label === null ? -1 : digits.indexOf(label)));
}

/**
 * The folds are halved again and again, and each half goes on from machines that have learnt the other half
 * (Joulani, György and Szepesvári 2015). So every fit starts warm, yet never from a fit that saw its fold.
 * Each half is scored just before it is learnt, and those trials calibrate the other half's votes.
 */
export function holdOutEachFold(problem: Dataset, visit: (fold: HeldOut) => void): void {
  const { labels, folds } = problem;
  const descend = (
    held: number[][],
    machines: LinearSvm[],
    learnt: number[],
    trials: HeldOutScores[],
  ): void => {
    if (held.length === 1) {
      visit({ rows: held[0]!, machines, learnt, trials });
      return;
    }
    const halves = [held.slice(0, held.length >> 1), held.slice(held.length >> 1)];
    halves.forEach((half, side) => {
      const fresh = halves[1 - side]!.flat().filter((row) => labels[row]! >= 0);
      const tried =
        learnt.length === 0
          ? []
          : fresh.map((row) => ({ scores: scoreRow(machines, row), label: labels[row]! }));
      const rows = [...learnt, ...fresh];
      const copies = machines.map((machine) => machine.copy());
      copies.forEach((machine, positive) => machine.fit(rows, labels, positive));
      descend(half, copies, rows, [...trials, ...tried]);
    });
  };
  descend(folds, createSvms(problem), [], []);
}

/** Each analysis has a machine against the rest. Of two, one is the mirror of the other. */
export function createSvms({ digits, matrix }: Dataset): LinearSvm[] {
  return digits.slice(digits.length === 2 ? 1 : 0).map(() => new LinearSvm(matrix));
}

function canonicalOrder(examples: readonly Example[]): number[] {
  const compare = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
  return [...examples.keys()].sort((i, j) => {
    const a = examples[i]!;
    const b = examples[j]!;
    return (
      compare(a.context.before, b.context.before) ||
      compare(a.context.after, b.context.after) ||
      (a.label ?? 0) - (b.label ?? 0)
    );
  });
}

export function scoreRow(machines: readonly LinearSvm[], row: number): Float64Array {
  const scores = new Float64Array(Math.max(machines.length, 2));
  machines.forEach((machine, k) => (scores[k] = machine.score(row)));
  if (machines.length === 1) scores[1] = -scores[0]!;
  return scores;
}
