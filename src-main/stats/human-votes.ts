import type { Source } from '../concepts/index.ts';
import type { ConfusionMatrix } from './confusion-matrix.ts';
import { COPYING, SHARED_MISTAKE, TAGGER_CORRELATION } from './priors.ts';
import { softmax } from './vectors.ts';
import type { IndexedVote } from './vote-table.ts';

/** `copyProbability` is that of this answer if the folder only repeats the taggers; null without taggers. */
type FolderVote = IndexedVote & { copyProbability: number | null };

/** The taggers' and the gold folders' votes on an occurrence. */
export interface HumanVotes {
  taggers: IndexedVote[];
  folders: FolderVote[];
}

/** `consensus` is the taggers'. */
export function toHumanVotes(
  answers: readonly IndexedVote[],
  sources: readonly Source[],
  consensus: number | null,
): HumanVotes {
  const taggers = answers.filter(({ source }) => sources[source]!.kind === 'tagger');
  const computeCopyProbability = (answer: number): number | null => {
    if (taggers.length === 0) return null;
    if (consensus !== null) return Number(answer === consensus);
    return taggers.filter((vote) => vote.answer === answer).length / taggers.length;
  };
  const folders = answers
    .filter(({ source }) => sources[source]!.kind === 'gold')
    // Folders that share a sentence and its label are most likely copies of one another.
    .filter(({ answer }, index, all) => all.findIndex((vote) => vote.answer === answer) === index)
    .map((vote) => ({ ...vote, copyProbability: computeCopyProbability(vote.answer) }));
  return { taggers, folders };
}

/**
 * The likelihood of human votes. A tagger answers by a confusion matrix, discounted for correlation among taggers. A
 * gold folder is a mixture: it either copies the taggers, which tells nothing new, or answers by a matrix of its own.
 */
export class HumanVoteModel {
  readonly #confusions: readonly ConfusionMatrix[];
  readonly #copying: { rate: number; copies: number; votes: number }[];

  constructor(confusions: readonly ConfusionMatrix[]) {
    this.#confusions = confusions;
    this.#copying = confusions.map(() => ({ rate: COPYING.rate, copies: 0, votes: 0 }));
  }

  /** Writes the likelihood of the votes under each true reading, up to a common factor. */
  computeLikelihood({ taggers, folders }: HumanVotes, into: Float64Array): void {
    const size = into.length;
    const discount = 1 / (1 + TAGGER_CORRELATION * (taggers.length - 1));
    into.fill(0);
    for (const { source, answer } of taggers) {
      const { logProbabilities } = this.#confusions[source]!;
      for (let truth = 0; truth < size; truth++)
        into[truth]! += discount * logProbabilities[answer * size + truth]!;
    }
    softmax(into);
    if (taggers.length > 1)
      for (let truth = 0; truth < size; truth++) into[truth]! += SHARED_MISTAKE / (size - 1);
    for (const folder of folders) {
      const copied = this.#copyLikelihood(folder);
      for (let truth = 0; truth < size; truth++)
        into[truth]! *= copied + this.#ownLikelihood(folder, truth, size);
    }
  }

  /** `expectedCounts` holds how often each true reading is expected to have drawn these votes. */
  observe({ taggers, folders }: HumanVotes, expectedCounts: Float64Array): void {
    for (const { source, answer } of taggers) this.#confusions[source]!.observe(answer, expectedCounts);
    for (const folder of folders) {
      const copying = this.#copying[folder.source]!;
      const copied = this.#copyLikelihood(folder);
      const own = expectedCounts.map((count, truth) => {
        const judged = this.#ownLikelihood(folder, truth, expectedCounts.length);
        const copies = (count * copied) / (copied + judged);
        copying.copies += copies;
        if (folder.copyProbability !== null) copying.votes += count;
        return count - copies;
      });
      this.#confusions[folder.source]!.observe(folder.answer, own);
    }
  }

  /** The M-step for the rates of copying, on the counts observed since the last step. */
  step(): void {
    for (const copying of this.#copying) {
      copying.rate = (copying.copies + COPYING.rate * COPYING.weight) / (copying.votes + COPYING.weight);
      copying.copies = copying.votes = 0;
    }
  }

  #copyLikelihood({ source, copyProbability }: FolderVote): number {
    return this.#copying[source]!.rate * (copyProbability ?? 0);
  }

  #ownLikelihood({ source, answer, copyProbability }: FolderVote, truth: number, size: number): number {
    const independence = copyProbability === null ? 1 : 1 - this.#copying[source]!.rate;
    return independence * this.#confusions[source]!.probabilities[answer * size + truth]!;
  }
}
