// Dawid–Skene aggregation by expectation maximization (EM), with calibrated models as each occurrence's prior.
import { Calibrator } from './calibrator.ts';
import { ConfusionMatrix } from './confusion-matrix.ts';
import { isHuman, type VoteTable, type VotePattern, type IndexedVote } from './vote-table.ts';
import { HumanVoteModel, toHumanVotes, type HumanVotes } from './human-votes.ts';
import {
  BIAS_DEVIATION,
  computeAnswerShares,
  computeReadingShares,
  CONFUSION_PRIORS,
  buildSlopePrior,
} from './priors.ts';
import type { LogRatioWriter } from './log-ratios.ts';
import { normalize } from './vectors.ts';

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
  const fit = new DawidSkene(table, taggerConsensus, writeLogRatios);
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) if (fit.iterate()) break;
  return fit.computePosteriors();
}

class DawidSkene {
  readonly #confusions: ConfusionMatrix[];
  readonly #humans: HumanVoteModel;
  /** One for each set of probabilistic models, since a model counts for more alone than beside a similar one. */
  readonly #calibrators = new Map<string, Calibrator>();
  readonly #states: PatternState[];
  /** The patterns with a human vote. The others give nothing to learn from. */
  readonly #labelled: PatternState[];
  readonly #likelihood: Float64Array;
  readonly #prior: Float64Array;
  readonly #posterior: Float64Array;
  readonly #expectedCounts: Float64Array;

  constructor(
    table: VoteTable,
    taggerConsensus: readonly (number | null)[],
    writeLogRatios?: LogRatioWriter,
  ) {
    const { readings, sources, patterns } = table;
    const size = readings.length;
    const shares = computeReadingShares(table);
    const answerShares = computeAnswerShares(sources.length, patterns, shares);
    this.#confusions = sources.map(
      ({ kind }, source) => new ConfusionMatrix(CONFUSION_PRIORS[kind], answerShares[source]!),
    );
    this.#humans = new HumanVoteModel(this.#confusions);
    this.#likelihood = new Float64Array(size);
    this.#prior = new Float64Array(size);
    this.#posterior = new Float64Array(size);
    this.#expectedCounts = new Float64Array(size);

    const listModelAnswers = ({ answers }: VotePattern): IndexedVote[] =>
      answers.filter(({ source }) => !isHuman(sources[source]!));
    const answerOnlyModels = [...new Set(patterns.flatMap(listModelAnswers).map(({ source }) => source))];
    const biases = Array.from(shares, (share) => ({ mean: Math.log(share), deviation: BIAS_DEVIATION }));
    this.#states = patterns.map((pattern, index) => {
      const { probabilisticModels, members, answers } = pattern;
      const models = [...probabilisticModels, ...answerOnlyModels];
      const key = probabilisticModels.join();
      if (!this.#calibrators.has(key)) {
        // An answer-only model may have voted on few occurrences, so it does not lower the other models' prior
        // slopes.
        const slopes = models.map((_, m) =>
          buildSlopePrior(m < probabilisticModels.length ? probabilisticModels.length : models.length),
        );
        this.#calibrators.set(key, new Calibrator(slopes, biases));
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
        calibrator: this.#calibrators.get(key)!,
        rows,
        scores,
        posteriors: new Float64Array(rows * size),
      };
    });
    this.#labelled = this.#states.filter(
      ({ pattern, modelAnswers }) => pattern.answers.length > modelAnswers.length,
    );
  }

  /** Runs one E-step and one M-step, and returns whether the fit has converged. */
  iterate(): boolean {
    let moved = 0;
    let occurrences = 0;
    for (const state of this.#labelled) {
      moved += this.#expect(state, true);
      occurrences += state.pattern.members.length;
      this.#humans.observe(state.humanVotes, this.#expectedCounts);
      for (const { source, answer } of state.modelAnswers)
        this.#confusions[source]!.observe(answer, this.#expectedCounts);
    }
    this.#humans.step();
    for (const confusion of this.#confusions) confusion.step();
    const steps = Array.from(this.#calibrators.values(), (calibrator) => calibrator.step());
    return moved <= TOLERANCE.posterior * occurrences && steps.every((step) => step < TOLERANCE.calibrator);
  }

  computePosteriors(): Float64Array[] {
    return this.#states.map((state) => {
      this.#expect(state, false);
      return state.posteriors;
    });
  }

  /** The E-step for one pattern. Sums its posteriors into `#expectedCounts`, and returns how far they moved. */
  #expect(state: PatternState, isTraining: boolean): number {
    const { calibrator, rows, scores, posteriors } = state;
    const likelihood = this.#likelihood;
    const posterior = this.#posterior;
    const expectedCounts = this.#expectedCounts;
    const size = expectedCounts.length;
    const weight = state.pattern.members.length / rows;
    const stride = scores.length / rows;
    this.#humans.computeLikelihood(state.humanVotes, likelihood);
    let moved = 0;
    expectedCounts.fill(0);
    for (let i = 0; i < rows; i++) {
      for (const { source, answer, at } of state.modelAnswers) {
        const { logProbabilities } = this.#confusions[source]!;
        for (let k = 0; k < size; k++) scores[i * stride + at + k] = logProbabilities[answer * size + k]!;
      }
      const prior = calibrator.predict(scores, i * stride, this.#prior);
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
}
