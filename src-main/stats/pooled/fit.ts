// Fits the pooled model to the labels and votes of a sample of spellings, by EM.
import { mean, sum } from 'd3-array';
import type { DocumentFormatName } from '../../concepts/documents.ts';
import { PARSE_CHECK, type Source } from '../../concepts/index.ts';
import { countValues } from '../../util/count-values.ts';
import { scoreAlternatives, stepConditionalLogit } from '../conditional-logit.ts';
import { smoothReliability } from '../priors.ts';
import { dot, normalize, softmax } from '../vectors.ts';
import { buildAlternatives, listWeightPriors, type Alternatives, type Voter } from './alternatives.ts';

import { learnHabits } from './habits.ts';
import { COMPARISONS, RARE_FAULT_ODDS, weighByLabel, type ErrorRates, type PooledModel } from './model.ts';
import { Spelling, type SpellingEvidence } from './spelling.ts';

/** The most words of one spelling that the fit learns from. */
export const WORDS_PER_SPELLING = 300;
const STEPS = 10;

/**
 * The prior is worth `weight` words. Nothing in the votes tells an error that stands alone from a rare reading that
 * every source misses, so that rate never falls below its prior.
 */
const ERROR_PRIOR = { rates: { text: 0.01, votes: 0.005, none: 0.001 }, weight: 1000 };
const SUPPORTS = ['text', 'votes', 'none'] as const;

/** The share of spellings that have any one fault by accident. What the text has beyond that is its convention. */
const FAULT_PRIOR = { rate: 0.0007, spellings: 300 };

/**
 * `sources` are those that have votes. The result depends on the order of the sample and of each spelling's words, so
 * the caller must give both in a random order that every copy of the corpus agrees on.
 */
export function fitPooledModel(
  format: DocumentFormatName,
  sources: readonly Source[],
  sample: readonly SpellingEvidence[],
): { model: PooledModel; reliability: Record<string, number> } {
  const comparison = COMPARISONS[format];
  const spellings = sample.map((evidence) => new Spelling(comparison, evidence));
  const voters = sources
    .filter(({ name, kind }) => kind !== 'gold' && name !== PARSE_CHECK.name)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, kind }) => ({ name, kind, habits: learnHabits(comparison, pairAnswers(spellings, name)) }));
  const examples = spellings.flatMap((spelling) =>
    spelling.labels
      .slice(0, WORDS_PER_SPELLING)
      .flatMap((label, word) => (label < 0 ? [] : [buildAlternatives(voters, spelling, word)]))
      .filter(({ readings }) => readings.length > 0),
  );

  const { weights, errorRates } = fitWeights(voters, examples);
  const novelScores = examples.flatMap(({ labelFeatures }) =>
    labelFeatures?.some((value) => value !== 0) ? [dot(labelFeatures, 0, weights, 0, weights.length)] : [],
  );
  const model: PooledModel = {
    format,
    voters,
    weights: [...weights],
    errorRates,
    novelScore: mean(novelScores) ?? 0,

    faultOdds: computeFaultOdds(spellings),
  };
  const reliability = estimateReliability(model, sources, examples);
  if (PARSE_CHECK.name in reliability) reliability[PARSE_CHECK.name] = estimateCheckReliability(sample);
  return { model, reliability };
}

function fitWeights(
  voters: readonly Voter[],
  examples: readonly Alternatives[],
): { weights: Float64Array; errorRates: ErrorRates } {
  const priors = listWeightPriors(voters);
  const weights = Float64Array.from(priors, (prior) => prior.mean);
  const errorRates: ErrorRates = { ...ERROR_PRIOR.rates };
  for (let step = 0; step < STEPS; step++) {
    const [errors, chances] = [
      { text: 0, votes: 0, none: 0 },
      { text: 0, votes: 0, none: 0 },
    ];
    stepConditionalLogit(weights, priors, examples, (example, predicted) => {
      const { labelled, supports } = example;
      const posterior = normalize(weighByLabel(predicted, example, errorRates));
      errors[supports[labelled]!] += 1 - posterior[labelled]!;
      for (const support of SUPPORTS) {
        // An error needs a reading of that support other than the true one.
        const first = supports.indexOf(support);
        if (first >= 0)
          chances[support] += first === supports.lastIndexOf(support) ? 1 - posterior[first]! : 1;
      }
      return posterior;
    });
    for (const support of SUPPORTS)
      errorRates[support] =
        (errors[support] + ERROR_PRIOR.rates[support] * ERROR_PRIOR.weight) /
        (chances[support] + ERROR_PRIOR.weight);
    errorRates.none = Math.max(errorRates.none, ERROR_PRIOR.rates.none);
  }
  return { weights, errorRates };
}

/** Each distinct pair of a label and the source's answer, as keys. */
function pairAnswers(spellings: readonly Spelling[], source: string): [string, string][] {
  return spellings.flatMap((spelling) => {
    const pairs = new Map<string, [string, string]>();
    spelling.words.forEach(({ votes }, word) => {
      const vote = votes.find((one) => one.source.name === source);
      const [label, answer] = [
        spelling.keys[spelling.labels[word]!],
        vote && spelling.keys[spelling.indexOf(vote.answer)],
      ];
      if (label !== undefined && answer !== undefined) pairs.set(`${label}\n${answer}`, [label, answer]);
    });
    return [...pairs.values()];
  });
}

function computeFaultOdds(spellings: readonly Spelling[]): Record<string, number> {
  const labels = spellings.flatMap(({ counts, listFaults }) =>
    counts.flatMap((count, label) => (count > 0 ? [listFaults(label)] : [])),
  );
  const accidents = FAULT_PRIOR.rate * (labels.length + FAULT_PRIOR.spellings) + 1;
  return Object.fromEntries(
    countValues(labels.flat()).map(([fault, count]) => [
      fault,
      Math.min(RARE_FAULT_ODDS, accidents / Math.max(count - accidents, 0)),
    ]),
  );
}

/** Nothing but the label can tell whether the parse check is right. */
function estimateCheckReliability(sample: readonly SpellingEvidence[]): number {
  const agreements = sample.flatMap(({ words }) =>
    words.flatMap(({ label, check }) => (check ? Number(check.answer === label) : [])),
  );
  return smoothReliability(PARSE_CHECK.kind, sum(agreements), agreements.length);
}

/** The share of each source's answers that are expected to be right. A habit of writing counts as right. */
function estimateReliability(
  model: PooledModel,
  sources: readonly Source[],
  examples: readonly Alternatives[],
): Record<string, number> {
  const weights = Float64Array.from(model.weights);
  const posteriors = examples.map((example) =>
    normalize(weighByLabel(softmax(scoreAlternatives(example.features, weights)), example, model.errorRates)),
  );
  const estimate = ({ name, kind }: Source): number => {
    const voter = model.voters.findIndex((one) => one.name === name);
    const shares = examples.flatMap(({ readings, labelled, supported }, at) => {
      const chosen = voter < 0 ? [labelled] : supported[voter]!.map((reading) => readings.indexOf(reading));
      return chosen.length > 0 ? sum(chosen, (alternative) => posteriors[at]![alternative]) : [];
    });
    return smoothReliability(kind, sum(shares), shares.length);
  };
  return Object.fromEntries(sources.map((source) => [source.name, estimate(source)]));
}
