import { normalize } from './vectors.ts';

/** What is believed of a kind of source before its votes are seen. */
export interface ConfusionPrior {
  /** How often it answers from habit, without reading. On two equally common readings, half of that is error. */
  lapseRate: number;
  /** That belief is worth this many chances to err. */
  weight: number;
  /** How many votes on one true reading it takes to show that the source treats it unlike the others. */
  evenness: number;
}

/** Even a source that is no better than its habit is never read as meaning the opposite of what it says. */
const WORST_LAPSE_RATE = 0.98;

/**
 * How a source answers each true reading. Every row is drawn towards a model with one parameter, in which
 * the source either knows the truth or lapses into its habit. So a few votes cannot make a wild matrix, and
 * a source that always gives the common reading counts for nothing, however often that is right.
 */
export class ConfusionMatrix {
  readonly #reputation: ConfusionPrior;
  readonly #habit: Float64Array;
  /** These three are indexed by `answer × readings + truth`. */
  readonly #counts: Float64Array;
  readonly chances: Float64Array;
  readonly logChances: Float64Array;

  /** `habit` is the share of each reading among the source's answers. None may be 0. */
  constructor(reputation: ConfusionPrior, habit: Float64Array) {
    this.#reputation = reputation;
    this.#habit = habit;
    this.#counts = new Float64Array(habit.length ** 2);
    this.chances = this.#counts.slice();
    this.logChances = this.#counts.slice();
    this.step();
  }

  /** `truths` holds how many times each reading is thought to have drawn this answer. */
  observe(answer: number, truths: Float64Array): void {
    const size = truths.length;
    for (let truth = 0; truth < size; truth++) this.#counts[answer * size + truth]! += truths[truth]!;
  }

  /** Refits to what was observed since the last step. */
  step(): void {
    const habit = this.#habit;
    const size = habit.length;
    const { lapseRate, weight, evenness } = this.#reputation;
    let errors = lapseRate * weight;
    let chancesToErr = weight;
    this.#counts.forEach((count, cell) => {
      const truth = cell % size;
      if (cell !== truth * size + truth) errors += count;
      chancesToErr += count * (1 - habit[truth]!);
    });
    const lapses = Math.min(errors / chancesToErr, WORST_LAPSE_RATE);
    for (let truth = 0; truth < size; truth++) {
      const row = habit.map((share, answer) => {
        const expected = lapses * share + (answer === truth ? 1 - lapses : 0);
        return this.#counts[answer * size + truth]! + evenness * expected;
      });
      normalize(row).forEach((chance, answer) => {
        this.chances[answer * size + truth] = chance;
        this.logChances[answer * size + truth] = Math.log(chance);
      });
    }
    this.#counts.fill(0);
  }
}
