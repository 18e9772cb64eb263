import { Calibrator } from './calibrator.ts';
import { ConfusionMatrix } from './confusion-matrix.ts';
import { isHuman, type VoteTable, type VotePattern, type IndexedVote } from './vote-table.ts';
import { HumanVoteModel, toHumanVotes, type HumanVotes } from './human-votes.ts';
import {
  BIAS_DEVIATION,
  computeAnswerShares,
  computeReadingShares,
  CONFUSION_PRIORS,
  slopeAmong,
} from './priors.ts';
import type { LogRatioWriter } from './log-ratios.ts';
import { normalize } from './vectors.ts';

const MOST_ROUNDS = 60;
/** The fit ends when a round moves no parameter of a calibration, and the mean posterior, further than these. */
const SETTLED = { calibration: 0.01, posterior: 1e-4 };

/** A pattern as the fit sees it. Its members are one case, unless models gave them probabilities. */
interface Block {
  pattern: VotePattern;
  testimony: HumanVotes;
  /** The models that gave only an answer, and where each one's scores start within a case. */
  guesses: (IndexedVote & { at: number })[];
  calibration: Calibrator;
  cases: number;
  scores: Float64Array;
  posteriors: Float64Array;
}

/**
 * The probability of each reading given the votes: for each pattern, one row, or a row for each member if
 * it has scorers. The models' calibrated opinion is the prior, people's votes are the likelihood, and both
 * are fitted by expectation maximization.
 *
 * `verdicts` holds the taggers' consensus on each pattern. Classifiers must have voted out of fold.
 */
export function inferPosteriors(
  panel: VoteTable,
  verdicts: readonly (number | null)[],
  score?: LogRatioWriter,
): Float64Array[] {
  const fit = new Fit(panel, verdicts, score);
  for (let round = 0; round < MOST_ROUNDS; round++) if (fit.improve()) break;
  return fit.posteriors();
}

class Fit {
  readonly #confusions: ConfusionMatrix[];
  readonly #people: HumanVoteModel;
  /** One for each set of scorers, since a model is worth more alone than beside its like. */
  readonly #calibrations = new Map<string, Calibrator>();
  readonly #blocks: Block[];
  /** Where no person has spoken there is nothing to learn from. */
  readonly #labelled: Block[];
  readonly #likelihood: Float64Array;
  readonly #prior: Float64Array;
  readonly #posterior: Float64Array;
  readonly #truths: Float64Array;

  constructor(panel: VoteTable, verdicts: readonly (number | null)[], score?: LogRatioWriter) {
    const { readings, sources, patterns } = panel;
    const size = readings.length;
    const shares = computeReadingShares(panel);
    const habits = computeAnswerShares(sources.length, patterns, shares);
    this.#confusions = sources.map(
      ({ kind }, source) => new ConfusionMatrix(CONFUSION_PRIORS[kind], habits[source]!),
    );
    this.#people = new HumanVoteModel(this.#confusions);
    this.#likelihood = new Float64Array(size);
    this.#prior = new Float64Array(size);
    this.#posterior = new Float64Array(size);
    this.#truths = new Float64Array(size);

    const guessesOf = ({ voices }: VotePattern): IndexedVote[] =>
      voices.filter(({ source }) => !isHuman(sources[source]!));
    const guessers = [...new Set(patterns.flatMap(guessesOf).map(({ source }) => source))];
    const biases = Array.from(shares, (share) => ({ mean: Math.log(share), deviation: BIAS_DEVIATION }));
    this.#blocks = patterns.map((pattern, index) => {
      const { scorers, members, voices } = pattern;
      const models = [...scorers, ...guessers];
      const key = scorers.join();
      if (!this.#calibrations.has(key)) {
        // A guesser may have voted on only a few occurrences, so it takes nothing from the scorers unseen.
        const slopes = models.map((_, m) => slopeAmong(m < scorers.length ? scorers.length : models.length));
        this.#calibrations.set(key, new Calibrator(slopes, biases));
      }
      const cases = scorers.length > 0 ? members.length : 1;
      const scores = new Float64Array(cases * models.length * size);
      scorers.forEach((source, m) => {
        members.forEach((member, i) => score?.(member, source, scores, (i * models.length + m) * size));
      });
      return {
        pattern,
        testimony: toHumanVotes(voices, sources, verdicts[index] ?? null),
        guesses: guessesOf(pattern).map(({ source, answer }) => ({
          source,
          answer,
          at: models.lastIndexOf(source) * size,
        })),
        calibration: this.#calibrations.get(key)!,
        cases,
        scores,
        posteriors: new Float64Array(cases * size),
      };
    });
    this.#labelled = this.#blocks.filter(({ pattern, guesses }) => pattern.voices.length > guesses.length);
  }

  /** Runs one round, and says whether the fit has settled. */
  improve(): boolean {
    let moved = 0;
    let occurrences = 0;
    for (const block of this.#labelled) {
      moved += this.#infer(block, true);
      occurrences += block.pattern.members.length;
      this.#people.observe(block.testimony, this.#truths);
      for (const { source, answer } of block.guesses) this.#confusions[source]!.observe(answer, this.#truths);
    }
    this.#people.step();
    for (const confusion of this.#confusions) confusion.step();
    const steps = Array.from(this.#calibrations.values(), (calibration) => calibration.step());
    return moved <= SETTLED.posterior * occurrences && steps.every((step) => step < SETTLED.calibration);
  }

  posteriors(): Float64Array[] {
    return this.#blocks.map((block) => {
      this.#infer(block, false);
      return block.posteriors;
    });
  }

  /** Updates a block's posteriors, leaves their sum in `#truths`, and returns how far they moved. */
  #infer(block: Block, learn: boolean): number {
    const { calibration, cases, scores, posteriors } = block;
    const likelihood = this.#likelihood;
    const posterior = this.#posterior;
    const truths = this.#truths;
    const size = truths.length;
    const weight = block.pattern.members.length / cases;
    const stride = scores.length / cases;
    this.#people.weigh(block.testimony, likelihood);
    let moved = 0;
    truths.fill(0);
    for (let i = 0; i < cases; i++) {
      for (const { source, answer, at } of block.guesses) {
        const { logChances } = this.#confusions[source]!;
        for (let k = 0; k < size; k++) scores[i * stride + at + k] = logChances[answer * size + k]!;
      }
      const prior = calibration.predict(scores, i * stride, this.#prior);
      for (let k = 0; k < size; k++) posterior[k] = prior[k]! * likelihood[k]!;
      normalize(posterior);
      if (learn) calibration.observe(scores, i * stride, prior, posterior, weight);
      for (let k = 0; k < size; k++) {
        moved += weight * Math.abs(posterior[k]! - posteriors[i * size + k]!);
        posteriors[i * size + k] = posterior[k]!;
        truths[k]! += weight * posterior[k]!;
      }
    }
    return moved;
  }
}
