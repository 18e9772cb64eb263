// The per-homograph classifier: a linear model on the lexical features and an encoder's vectors.
import { least, sum } from 'd3-array';
import type { Digit, Probabilities } from '../concepts/index.ts';
import { voteOutOfFold, type Example } from './linear/cross-validation.ts';
import { buildMatrix, type Vectors } from './linear/feature-matrix.ts';
import { computeFold } from './linear/folds.ts';
import { LinearSvm } from './linear/svm.ts';

/** Caps the log loss of a label that a model all but rules out, since that label may be one of the errors. */
const LOSS_SMOOTHING = 0.01;

export interface OutOfFoldVotes {
  model: string;
  votes: Probabilities[];
}

/**
 * Out-of-fold probabilities, with a row for each example and a column for each labelled analysis, by rising digit.
 * At least two analyses must have labelled examples.
 */
export function crossValidate(task: { examples: readonly Example[]; vectors: Vectors }): Float32Array {
  const votes = voteOutOfFold(task.examples, task.vectors);
  return new Float32Array(votes!.flatMap((vote) => Object.values(vote)));
}

/** Of several models' votes, those with the least log loss on the labels. */
export function selectByLogLoss(
  examples: readonly Example[],
  candidates: readonly OutOfFoldVotes[],
): OutOfFoldVotes {
  return least(candidates, ({ votes }) =>
    sum(examples, ({ label }, row) => (label === null ? 0 : -Math.log(LOSS_SMOOTHING + votes[row]![label]!))),
  )!;
}

/**
 * Attribution by occlusion: how much each word adds to the margin of `answer` over `rival`. The examples from `first`
 * on are the sentence itself and then its copies, each with one word blanked. The SVM is fitted without their fold.
 */
export function attributeToWords(task: {
  examples: readonly Example[];
  vectors: Vectors;
  first: number;
  answer: Digit;
  rival: Digit;
}): number[] {
  const { examples, vectors, first, answer, rival } = task;
  const labels = Int32Array.from(examples, ({ label }) => label ?? -1);
  const heldOut = computeFold(examples[first]!.context);
  const rows = [...labels.keys()].filter(
    (row) => [answer, rival].includes(labels[row]!) && computeFold(examples[row]!.context) !== heldOut,
  );
  const svm = new LinearSvm(buildMatrix(examples, vectors));
  svm.fit(rows, labels, answer);
  const [whole = 0, ...blanked] = examples.slice(first).map((_, offset) => svm.score(first + offset));
  return blanked.map((margin) => whole - margin);
}
