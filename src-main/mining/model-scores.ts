// The diacritizer's and the classifier's likelihoods for each reading, before any prior is applied.
import { sum } from 'd3-array';
import type { Analysis } from '../concepts/index.ts';
import type { Context } from '../hebrew/sentence.ts';
import { forEachConcurrently } from '../jobs/pool.ts';
import { scoreForms, contextVectorOf } from '../models/built-in/encoding.ts';
import type { Example } from '../models/linear/cross-validation.ts';
import { BUILT_IN } from '../models/registry.ts';
import type { ModelRun } from '../models/run.ts';
import { buildScorer, trainClassifier, type TrainedClassifier } from '../models/trained-classifier.ts';
import { softmax } from '../stats/vectors.ts';
import { chunks } from '../util/chunks.ts';

/** The weight of the diacritizer's scores: alone, and beside a classifier that uses the same network. */
const DIACRITIZER_WEIGHT = { alone: 0.7, besideClassifier: 0.35 };
/** With fewer labels of a reading, the classifier floods the queue with false candidates. */
export const MIN_LABELS = 5;
const SENTENCES_PER_TASK = 512;
const EM_ITERATIONS = 50;
const MIN_PROBABILITY = 1e-15;

/** For each analysis, the log likelihood of a context, up to a constant. */
type LogLikelihoods = number[];

export interface ModelScores {
  diacritizer: LogLikelihoods | null;
  /** Minus infinity for an analysis that the classifier was not trained on. */
  classifier: LogLikelihoods | null;
}

/** Null unless two analyses have enough labels. */
export async function trainIfEnoughLabels(
  run: ModelRun,
  examples: readonly Example[],
): Promise<TrainedClassifier | null> {
  const byLabel = Map.groupBy(examples, ({ label }) => label);
  const trainable = [...byLabel].filter(([label, { length }]) => label !== null && length >= MIN_LABELS);
  if (trainable.length < 2) return null;
  const labelled = trainable.flatMap(([, own]) => own);
  const contexts = labelled.map(({ context }) => context);
  return trainClassifier({ examples: labelled, vectors: await run.loadVectors(BUILT_IN, contexts) });
}

/** Advances the run's progress by one step. Vectors are dropped after each task, so memory stays bounded. */
export async function scoreContexts(
  run: ModelRun,
  contexts: readonly Context[],
  analyses: readonly Pick<Analysis, 'digit' | 'pointed'>[],
  models: { diacritizer: boolean; classifier: TrainedClassifier | null },
): Promise<ModelScores[]> {
  const forms = models.diacritizer ? await run.embedForms(analyses.map(({ pointed }) => pointed)) : [];
  const classify = models.classifier && buildLikelihoodScorer(models.classifier, analyses);
  const modelScores: ModelScores[][] = [];
  await forEachConcurrently([...chunks(contexts, SENTENCES_PER_TASK).entries()], async ([index, slice]) => {
    const encodings = models.diacritizer || classify ? await run.compute('computeEncodings', slice) : [];
    modelScores[index] = slice.map((context, row) => {
      const encoding = encodings[row];
      return {
        diacritizer: encoding && models.diacritizer ? scoreForms(encoding, forms) : null,
        classifier: (encoding && classify?.(context, contextVectorOf(encoding))) ?? null,
      };
    });
    run.done += slice.length / contexts.length;
  });
  return modelScores.flat();
}

function buildLikelihoodScorer(classifier: TrainedClassifier, analyses: readonly Pick<Analysis, 'digit'>[]) {
  const score = buildScorer(classifier);
  const classes = analyses.map(({ digit }) => classifier.digits.indexOf(digit));
  return (context: Context, vector: Float32Array | undefined): LogLikelihoods => {
    const probabilities = score(context, vector);
    return classes.map((k) =>
      k < 0 ? -Infinity : Math.log(((probabilities[k] ?? 0) + MIN_PROBABILITY) / (classifier.shares[k] ?? 1)),
    );
  };
}

/** A weighted sum of both models' scores. The diacritizer stands in for an analysis that the classifier lacks. */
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
  const logits = addLogPrior(scores, shares);
  const own = logits[analysis] ?? -Infinity;
  return -Math.log(sum(logits.map((logit, k) => (k === analysis ? 0 : Math.exp(logit - own)))));
}

/** The shares that best explain the contexts, by expectation maximization. `priorCounts` are pseudo-counts. */
export function estimateShares(scores: readonly ModelScores[], priorCounts: readonly number[]): number[] {
  const rows = scores.map(combineScores).filter((row) => row !== null);
  let counts = priorCounts.map(() => 1);
  for (let iteration = 0; iteration < EM_ITERATIONS; iteration++) {
    const next = [...priorCounts];
    for (const row of rows)
      softmax(addLogPrior(row, counts)).forEach((probability, k) => (next[k] = (next[k] ?? 0) + probability));
    counts = next;
  }
  return counts.map((count) => count / sum(counts));
}

function addLogPrior(scores: LogLikelihoods, shares: readonly number[]): Float64Array {
  return new Float64Array(scores.map((score, k) => score + Math.log(shares[k] ?? 0)));
}
