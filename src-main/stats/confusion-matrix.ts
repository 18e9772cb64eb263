import { normalize } from './vectors.ts';

/** The prior of one kind of source's confusion matrix. */
export interface ConfusionPrior {
  /** How often the source guesses without reading. On two equally common readings, half of the guesses are errors. */
  lapseRate: number;
  /** The strength of `lapseRate`, in opportunities to err. */
  weight: number;
  /** The strength with which each row is shrunk towards the lapse model, in votes. */
  rowWeight: number;
}

/** Below 1, so that no source is read as meaning the opposite of what it says. */
const MAX_LAPSE_RATE = 0.98;

/**
 * A source's probability of each answer given each true reading. Each row has a Dirichlet prior centred on a lapse
 * model, as in MACE (Hovy et al. 2013): the source either knows the truth or guesses by its own answer shares. So a
 * few votes cannot make a wild matrix, and a source that always gives the common reading counts for nothing.
 */
export class ConfusionMatrix {
  readonly #prior: ConfusionPrior;
  readonly #answerShares: Float64Array;
  /** These three are indexed by `answer × readings + truth`. */
  readonly #counts: Float64Array;
  readonly probabilities: Float64Array;
  readonly logProbabilities: Float64Array;

  /** `answerShares` is the share of each reading among the source's answers. None may be 0. */
  constructor(prior: ConfusionPrior, answerShares: Float64Array) {
    this.#prior = prior;
    this.#answerShares = answerShares;
    this.#counts = new Float64Array(answerShares.length ** 2);
    this.probabilities = this.#counts.slice();
    this.logProbabilities = this.#counts.slice();
    this.step();
  }

  /** `expectedCounts` holds how often each true reading is expected to have drawn this answer. */
  observe(answer: number, expectedCounts: Float64Array): void {
    const size = expectedCounts.length;
    for (let truth = 0; truth < size; truth++) this.#counts[answer * size + truth]! += expectedCounts[truth]!;
  }

  /** The M-step: refits to the counts observed since the last step. */
  step(): void {
    const answerShares = this.#answerShares;
    const size = answerShares.length;
    const { lapseRate, weight, rowWeight } = this.#prior;
    let errors = lapseRate * weight;
    let opportunities = weight;
    this.#counts.forEach((count, cell) => {
      const truth = cell % size;
      if (cell !== truth * size + truth) errors += count;
      opportunities += count * (1 - answerShares[truth]!);
    });
    const lapses = Math.min(errors / opportunities, MAX_LAPSE_RATE);
    for (let truth = 0; truth < size; truth++) {
      const row = answerShares.map((share, answer) => {
        const expected = lapses * share + (answer === truth ? 1 - lapses : 0);
        return this.#counts[answer * size + truth]! + rowWeight * expected;
      });
      normalize(row).forEach((probability, answer) => {
        this.probabilities[answer * size + truth] = probability;
        this.logProbabilities[answer * size + truth] = Math.log(probability);
      });
    }
    this.#counts.fill(0);
  }
}
