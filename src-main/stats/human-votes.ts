import type { Source } from '../concepts/index.ts';
import type { ConfusionMatrix } from './confusion-matrix.ts';
import type { IndexedVote } from './vote-table.ts';
import { COPYING, SHARED_MISTAKE, TAGGER_CORRELATION } from './priors.ts';
import { softmax } from './vectors.ts';

/** What people said of an occurrence. */
export interface HumanVotes {
  taggers: IndexedVote[];
  /** `copyChance` is the chance of this answer if the folder only repeats the taggers; null without taggers. */
  folders: (IndexedVote & { copyChance: number | null })[];
}

/** `verdict` is the taggers' consensus. */
export function toHumanVotes(
  voices: readonly IndexedVote[],
  sources: readonly Source[],
  verdict: number | null,
): HumanVotes {
  const taggers = voices.filter(({ source }) => sources[source]!.kind === 'tagger');
  const copyChanceOf = (answer: number): number | null => {
    if (taggers.length === 0) return null;
    if (verdict !== null) return Number(answer === verdict);
    return taggers.filter((voice) => voice.answer === answer).length / taggers.length;
  };
  const folders = voices
    .filter(({ source }) => sources[source]!.kind === 'gold')
    // Folders that share a sentence and its label are most likely copies of one another.
    .filter(({ answer }, index, all) => all.findIndex((voice) => voice.answer === answer) === index)
    .map((voice) => ({ ...voice, copyChance: copyChanceOf(voice.answer) }));
  return { taggers, folders };
}

/**
 * How people's votes follow from the truth. A tagger answers by a confusion matrix. A gold folder either
 * repeats the taggers, which tells nothing new, or answers by a matrix of its own.
 */
export class HumanVoteModel {
  readonly #confusions: readonly ConfusionMatrix[];
  readonly #copying: { rate: number; copies: number; votes: number }[];

  constructor(confusions: readonly ConfusionMatrix[]) {
    this.#confusions = confusions;
    this.#copying = confusions.map(() => ({ rate: COPYING.rate, copies: 0, votes: 0 }));
  }

  /** Writes the likelihood of the testimony under each true reading, up to a common factor. */
  weigh({ taggers, folders }: HumanVotes, into: Float64Array): void {
    const size = into.length;
    const worth = 1 / (1 + TAGGER_CORRELATION * (taggers.length - 1));
    into.fill(0);
    for (const { source, answer } of taggers) {
      const { logChances } = this.#confusions[source]!;
      for (let truth = 0; truth < size; truth++) into[truth]! += worth * logChances[answer * size + truth]!;
    }
    softmax(into);
    if (taggers.length > 1)
      for (let truth = 0; truth < size; truth++) into[truth]! += SHARED_MISTAKE / (size - 1);
    for (const folder of folders) {
      const copied = this.#copied(folder);
      for (let truth = 0; truth < size; truth++) into[truth]! *= copied + this.#judged(folder, truth, size);
    }
  }

  /** `truths` holds how many times each reading is thought to have drawn this testimony. */
  observe({ taggers, folders }: HumanVotes, truths: Float64Array): void {
    for (const { source, answer } of taggers) this.#confusions[source]!.observe(answer, truths);
    for (const folder of folders) {
      const copying = this.#copying[folder.source]!;
      const copied = this.#copied(folder);
      const own = truths.map((count, truth) => {
        const judged = this.#judged(folder, truth, truths.length);
        const copies = (count * copied) / (copied + judged);
        copying.copies += copies;
        if (folder.copyChance !== null) copying.votes += count;
        return count - copies;
      });
      this.#confusions[folder.source]!.observe(folder.answer, own);
    }
  }

  /** Refits the rates of copying to what was observed since the last step. */
  step(): void {
    for (const copying of this.#copying) {
      copying.rate = (copying.copies + COPYING.rate * COPYING.weight) / (copying.votes + COPYING.weight);
      copying.copies = copying.votes = 0;
    }
  }

  #copied({ source, copyChance }: HumanVotes['folders'][number]): number {
    return this.#copying[source]!.rate * (copyChance ?? 0);
  }

  #judged(
    { source, answer, copyChance }: HumanVotes['folders'][number],
    truth: number,
    size: number,
  ): number {
    const independence = copyChance === null ? 1 : 1 - this.#copying[source]!.rate;
    return independence * this.#confusions[source]!.chances[answer * size + truth]!;
  }
}
