// The per-homograph classifier, on the lexical features together with an encoder's vectors.
import type { Digit, Probabilities } from '../concepts/index.ts';
import { sum } from '../stats/vectors.ts';
import { foldOf } from './fit/folds.ts';
import { voteOutOfFold, type Example } from './fit/index.ts';
import { LinearSvm } from './fit/machine.ts';
import { buildMatrix, type Features } from './fit/matrix.ts';
import { addLexicalFeatures } from './lexical/features.ts';
import { classifyLexically } from './lexical/index.ts';

/** How much the vectors count, where the lexical features together count 1. */
export const VECTOR_WEIGHT = 0.6;
/** A label that a model all but rules out may be one of the errors, so its loss is capped. */
const LEAST_CHANCE = 0.01;

/** A way to see the examples: a vector for each, or null for the lexical features alone. */
export interface Candidate {
  model: string;
  vectors: readonly Float32Array[] | null;
}

export interface Fit {
  model: string;
  votes: Probabilities[];
}

type Numbered = Example & { row: number };

export const numbered = (examples: readonly Example[]): Numbered[] =>
  examples.map((example, row) => ({ ...example, row }));

export function featuresOf({ vectors }: Pick<Candidate, 'vectors'>): Features<Numbered> {
  const sparse = addLexicalFeatures;
  return vectors
    ? { sparse, dense: { vectorOf: ({ row }) => vectors[row]!, weight: VECTOR_WEIGHT } }
    : { sparse };
}

/**
 * Each example's out-of-fold probability of each labelled analysis, by rising digit, one example after another.
 * Two analyses must have labelled examples.
 */
export function crossValidate({
  examples,
  vectors,
}: Pick<Candidate, 'vectors'> & { examples: readonly Example[] }): Float32Array {
  const votes = vectors
    ? voteOutOfFold(numbered(examples), featuresOf({ vectors }))
    : classifyLexically(examples);
  return new Float32Array(votes!.flatMap((vote) => Object.values(vote)));
}

/** Of several models' votes, those that foretell the labels best. */
export function chooseFit(examples: readonly Example[], fits: readonly Fit[]): Fit {
  const losses = fits.map(({ votes }) =>
    sum(
      examples.map(({ label }, row) => (label === null ? 0 : -Math.log(LEAST_CHANCE + votes[row]![label]!))),
    ),
  );
  return fits[losses.indexOf(Math.min(...losses))]!;
}

/**
 * How much each word adds to the margin of one answer over its rival. The examples from `first` on are the
 * sentence itself and then its copies, each with a word blanked. They are scored by a fit without their fold.
 */
export function wordPulls(task: {
  examples: readonly Example[];
  candidate: Candidate;
  first: number;
  answer: Digit;
  rival: Digit;
}): number[] {
  const { examples, candidate, first, answer, rival } = task;
  const matrix = buildMatrix(numbered(examples), featuresOf(candidate));
  const labels = Int32Array.from(examples, ({ label }) => label ?? -1);
  const heldOut = foldOf(examples[first]!.context);
  const rows = [...labels.keys()].filter(
    (row) => [answer, rival].includes(labels[row]!) && foldOf(examples[row]!.context) !== heldOut,
  );
  const machine = new LinearSvm(matrix);
  machine.learn(rows, labels, answer);
  const [whole = 0, ...blanked] = examples.slice(first).map((_, offset) => machine.score(first + offset));
  return blanked.map((margin) => whole - margin);
}
