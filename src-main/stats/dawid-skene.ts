// Dawid–Skene aggregation by expectation maximization (EM), with calibrated models as each occurrence's prior.
import { sum } from 'd3-array';
import { Calibrator } from './calibrator.ts';
import { ConfusionMatrix } from './confusion-matrix.ts';
import { HumanVoteModel, toHumanVotes, type HumanVotes } from './human-votes.ts';
import type { LogRatioWriter } from './log-ratios.ts';
import {
  BIAS_DEVIATION,
  computeAnswerShares,
  computeReadingShares,
  CONFUSION_PRIORS,
  buildSlopePrior,
} from './priors.ts';
import { normalize } from './vectors.ts';
import { isHuman, type VoteTable, type VotePattern, type IndexedVote } from './vote-table.ts';

const MAX_ITERATIONS = 60;
/** The fit has converged when an iteration moves each calibrator's parameters, and the mean posterior, by less. */
const TOLERANCE = { calibrator: 0.01, posterior: 1e-4 };

/** A pattern's arrays. Its members share one row, unless models gave them probabilities. */
interface PatternState {
  pattern: VotePattern;
  humanVotes: HumanVotes;
  /** The models that gave only an answer, and where each one's scores start within a row. */
  modelAnswers: (IndexedVote & { at: number })[];
  calibrator: Calibrator;
  rows: number;
  scores: Float64Array;
  posteriors: Float64Array;
}

/**
 * The probability of each reading given the votes: for each pattern one row, or a row for each member if models gave
 * probabilities. The models' calibrated opinion is the prior, and the human votes are the likelihood.
 *
 * `taggerConsensus` has an entry for each pattern. Classifiers must have voted out of fold.
 */
export function inferPosteriors(
  table: VoteTable,
  taggerConsensus: readonly (number | null)[],
  writeLogRatios?: LogRatioWriter,
): Float64Array[] {
  const size = table.readings.length;
  const shares = computeReadingShares(table);
  const confusions = computeAnswerShares(table, shares).map(
    (answerShares, source) =>
      new ConfusionMatrix(CONFUSION_PRIORS[table.sources[source]!.kind], answerShares),
  );
  const humans = new HumanVoteModel(confusions);
  const states = buildPatternStates(table, shares, taggerConsensus, writeLogRatios);
  const calibrators = [...new Set(states.map(({ calibrator }) => calibrator))];
  // A pattern with no human vote gives nothing to learn from.
  const labelled = states.filter(({ pattern, modelAnswers }) => pattern.answers.length > modelAnswers.length);
  const occurrences = sum(labelled, ({ pattern }) => pattern.members.length);
  const likelihood = new Float64Array(size);
  const prior = new Float64Array(size);
  const posterior = new Float64Array(size);
  const expectedCounts = new Float64Array(size);

  /** The E-step for one pattern. Sums its posteriors into `expectedCounts`, and returns how far they moved. */
  function expect(state: PatternState, isTraining: boolean): number {
    const { calibrator, rows, scores, posteriors } = state;
    const weight = state.pattern.members.length / rows;
    const stride = scores.length / rows;
    humans.computeLikelihood(state.humanVotes, likelihood);
    let moved = 0;
    expectedCounts.fill(0);
    for (let i = 0; i < rows; i++) {
      for (const { source, answer, at } of state.modelAnswers) {
        const { logProbabilities } = confusions[source]!;
        for (let k = 0; k < size; k++) scores[i * stride + at + k] = logProbabilities[answer * size + k]!;
      }
      calibrator.predict(scores, i * stride, prior);
      for (let k = 0; k < size; k++) posterior[k] = prior[k]! * likelihood[k]!;
      normalize(posterior);
      if (isTraining) calibrator.observe(scores, i * stride, prior, posterior, weight);
      for (let k = 0; k < size; k++) {
        moved += weight * Math.abs(posterior[k]! - posteriors[i * size + k]!);
        posteriors[i * size + k] = posterior[k]!;
        expectedCounts[k]! += weight * posterior[k]!;
      }
    }
    return moved;
  }

  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    let moved = 0;
    for (const state of labelled) {
      moved += expect(state, true);
      humans.observe(state.humanVotes, expectedCounts);
      for (const { source, answer } of state.modelAnswers)
        confusions[source]!.observe(answer, expectedCounts);
    }
    // The M-step.
    humans.step();
    for (const confusion of confusions) confusion.step();
    const steps = calibrators.map((calibrator) => calibrator.step());
    if (moved <= TOLERANCE.posterior * occurrences && steps.every((step) => step < TOLERANCE.calibrator))
      break;
  }
  for (const state of states) expect(state, false);
  return states.map(({ posteriors }) => posteriors);
}

function buildPatternStates(
  { readings, sources, patterns }: VoteTable,
  shares: Float64Array,
  taggerConsensus: readonly (number | null)[],
  writeLogRatios?: LogRatioWriter,
): PatternState[] {
  const size = readings.length;
  const listModelAnswers = ({ answers }: VotePattern): IndexedVote[] =>
    answers.filter(({ source }) => !isHuman(sources[source]!));
  const answerOnlyModels = [...new Set(patterns.flatMap(listModelAnswers).map(({ source }) => source))];
  const biases = Array.from(shares, (share) => ({ mean: Math.log(share), deviation: BIAS_DEVIATION }));
  // One for each set of probabilistic models, since a model counts for more alone than beside a similar one.
  const calibrators = new Map<string, Calibrator>();

  return patterns.map((pattern, index) => {
    const { probabilisticModels, members, answers } = pattern;
    const models = [...probabilisticModels, ...answerOnlyModels];
    const key = probabilisticModels.join();
    if (!calibrators.has(key)) {
      // An answer-only model may have voted on few occurrences, so it does not lower the other models' prior slopes.
      const slopes = models.map((_, m) =>
        buildSlopePrior(m < probabilisticModels.length ? probabilisticModels.length : models.length),
      );
      calibrators.set(key, new Calibrator(slopes, biases));
    }
    const rows = probabilisticModels.length > 0 ? members.length : 1;
    const scores = new Float64Array(rows * models.length * size);
    probabilisticModels.forEach((source, m) => {
      members.forEach((member, i) =>
        writeLogRatios?.(member, source, scores, (i * models.length + m) * size),
      );
    });
    return {
      pattern,
      humanVotes: toHumanVotes(answers, sources, taggerConsensus[index] ?? null),
      modelAnswers: listModelAnswers(pattern).map(({ source, answer }) => ({
        source,
        answer,
        at: models.lastIndexOf(source) * size,
      })),
      calibrator: calibrators.get(key)!,
      rows,
      scores,
      posteriors: new Float64Array(rows * size),
    };
  });
}
