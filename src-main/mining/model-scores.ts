// What the models make of candidates, apart from how common each reading is.
import { sum } from 'd3-array';
import { chunks } from '../util/chunks.ts';
import type { Analysis } from '../concepts/index.ts';
import type { Context } from '../hebrew/sentence.ts';
import { forEachConcurrently } from '../jobs/pool.ts';
import { scoreForms, contextVectorOf } from '../models/built-in/encoding.ts';
import type { Example } from '../models/linear/cross-validation.ts';
import { BUILT_IN } from '../models/registry.ts';
import type { ModelRun } from '../models/run.ts';
import { buildScorer, trainClassifier, type TrainedClassifier } from '../models/trained-classifier.ts';
import { softmax } from '../stats/vectors.ts';

/** What the diacritizer's scores count for alone, and beside a classifier that reads the same network. */
const DIACRITIZER_WEIGHT = { alone: 0.7, besideClassifier: 0.35 };
/** From fewer labels of a reading, the classifier learns only to flood the queue. */
export const MIN_LABELS = 5;
const SENTENCES_PER_TASK = 512;
const ROUNDS = 50;
const LEAST_CHANCE = 1e-15;

/** For each analysis, the log likelihood of a context, up to a constant. */
export type LogLikelihoods = number[];

export interface ModelScores {
  diacritizer: LogLikelihoods | null;
  /** Minus infinity for an analysis that it has no labels of. */
  classifier: LogLikelihoods | null;
}

/** Null unless two analyses have enough labels. */
export async function trainIfEnoughLabels(
  run: ModelRun,
  examples: readonly Example[],
): Promise<TrainedClassifier | null> {
  const byLabel = Map.groupBy(examples, ({ label }) => label);
  const taught = [...byLabel].filter(([label, { length }]) => label !== null && length >= MIN_LABELS);
  if (taught.length < 2) return null;
  const labelled = taught.flatMap(([, own]) => own);
  const contexts = labelled.map(({ context }) => context);
  return trainClassifier({
    examples: labelled,
    vectors: await run.loadVectors(BUILT_IN, contexts),
  });
}

/** Counts as one of the run's steps. No vector outlives its task, so memory does not grow with the candidates. */
export async function scoreContexts(
  run: ModelRun,
  contexts: readonly Context[],
  analyses: readonly Pick<Analysis, 'digit' | 'pointed'>[],
  models: { diacritizer: boolean; classifier: TrainedClassifier | null },
): Promise<ModelScores[]> {
  const forms = models.diacritizer ? await run.embedForms(analyses.map(({ pointed }) => pointed)) : [];
  const classify = models.classifier && likelihoodsOf(models.classifier, analyses);
  const evidence: ModelScores[][] = [];
  await forEachConcurrently([...chunks(contexts, SENTENCES_PER_TASK).entries()], async ([index, slice]) => {
    const encodings = models.diacritizer || classify ? await run.compute('computeEncodings', slice) : [];
    evidence[index] = slice.map((context, row) => {
      const encoding = encodings[row];
      return {
        diacritizer: encoding && models.diacritizer ? scoreForms(encoding, forms) : null,
        classifier: (encoding && classify?.(context, contextVectorOf(encoding))) ?? null,
      };
    });
    run.done += slice.length / contexts.length;
  });
  return evidence.flat();
}

function likelihoodsOf(classifier: TrainedClassifier, analyses: readonly Pick<Analysis, 'digit'>[]) {
  const score = buildScorer(classifier);
  const classes = analyses.map(({ digit }) => classifier.digits.indexOf(digit));
  return (context: Context, vector: Float32Array | undefined): LogLikelihoods => {
    const chances = score(context, vector);
    return classes.map((k) =>
      k < 0 ? -Infinity : Math.log(((chances[k] ?? 0) + LEAST_CHANCE) / (classifier.shares[k] ?? 1)),
    );
  };
}

/** Both models as one. Where the classifier knows nothing of an analysis, the diacritizer speaks for it. */
export function combineScores({ diacritizer, classifier }: ModelScores): LogLikelihoods | null {
  if (!diacritizer) return classifier;
  if (!classifier) return diacritizer.map((score) => DIACRITIZER_WEIGHT.alone * score);
  const { alone, besideClassifier } = DIACRITIZER_WEIGHT;
  const bestKnown = Math.max(...diacritizer.filter((_, k) => classifier[k] !== -Infinity));
  return diacritizer.map((score, k) => {
    const own = classifier[k] ?? -Infinity;
    const standIn = Math.max(...classifier) + (alone - besideClassifier) * (score - bestKnown);
    return besideClassifier * score + (own === -Infinity ? standIn : own);
  });
}

/** The log odds of one analysis against the rest. They keep their order where probabilities would round to 1. */
export function computeLogOdds(scores: LogLikelihoods, shares: readonly number[], analysis: number): number {
  const logits = withPrior(scores, shares);
  const own = logits[analysis] ?? -Infinity;
  return -Math.log(sum(logits.map((logit, k) => (k === analysis ? 0 : Math.exp(logit - own)))));
}

/** The shares that best explain some contexts, by expectation maximization. `seen` are counts from elsewhere. */
export function estimateShares(rows: readonly LogLikelihoods[], seen: readonly number[]): number[] {
  let counts = seen.map(() => 1);
  for (let round = 0; round < ROUNDS; round++) {
    const next = [...seen];
    for (const row of rows)
      softmax(withPrior(row, counts)).forEach((chance, k) => (next[k] = (next[k] ?? 0) + chance));
    counts = next;
  }
  return counts.map((count) => count / sum(counts));
}

function withPrior(scores: LogLikelihoods, shares: readonly number[]): Float64Array {
  return new Float64Array(scores.map((score, k) => score + Math.log(shares[k] ?? 0)));
}
