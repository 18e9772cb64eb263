// Finds the neighbouring words that are typical of each analysis. Cards show them where an analysis has no gloss.
import { sum } from 'd3-array';
import type { Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { NeighbourCount } from '../corpus/search/concordance.ts';
import { isPrefix } from '../hebrew/words.ts';
import type { TypicalCollocation } from './views.ts';

const PER_ANALYSIS = 3;
/** The expected number of correct labels below which a collocation may be just a labelling slip. */
const LEAST_SUPPORT = 2.5;
/** How many times commoner a collocation must be under its analysis than under any other. */
const LEAST_RATIO = 5;
/** Up to here, counting takes a few milliseconds, and far less than starting a thread. */
const FEW_SENTENCES = 4000;

export function hasFewSentences(corpus: Corpus, homograph: string): boolean {
  return corpus.counts.loadProgress(homograph).occurrences <= FEW_SENTENCES;
}

/**
 * Up to three for each analysis, the commonest first, and none under two analyses. They reveal labels, so blind reading
 * must not show them. Labels are weighted by 1 − risk, so that a suspected error does not reach a card.
 */
export function findTypicalCollocations(corpus: Corpus, homograph: string): TypicalCollocation[] {
  corpus.inventory.requireHomograph(homograph);
  const counts = corpus.concordance.countNeighbours(homograph);
  const sizes = new Map<Reading, number>();
  for (const { side, label, count } of counts)
    if (side === 'after') sizes.set(label, (sizes.get(label) ?? 0) + count);
  // With one reading in use there is nothing to tell it from.
  if (sizes.size < 2) return [];
  // Discounted by half a count, or one stray sentence would give a rare reading a high rate.
  const rate = ({ label, count }: NeighbourCount): number => (count - 0.5) / (sizes.get(label) ?? count);

  const isTypical = (own: NeighbourCount, cells: NeighbourCount[]): boolean => {
    const rivals = cells.filter((cell) => cell !== own);
    return (
      own.support >= LEAST_SUPPORT &&
      own.support > sum(rivals, ({ count }) => count) &&
      rivals.every((rival) => rival.label === 'other' || rate(own) >= LEAST_RATIO * rate(rival))
    );
  };

  const byNeighbour = Map.groupBy(counts.filter(isWholeWord), ({ side, word }) => `${side} ${word}`);
  const typical = [...byNeighbour.values()]
    .flatMap((cells) => cells.filter((own) => isTypical(own, cells)))
    .sort((a, b) => b.support - a.support);
  return corpus.inventory.listAnalyses(homograph).flatMap(({ digit }) =>
    typical
      .filter(({ label }) => label === digit)
      .slice(0, PER_ANALYSIS)
      .map(({ side, word, count }) => ({ digit, side, word, count })),
  );
}

/** Not punctuation, a number, a lone letter, or what may be a prefix of the target itself. */
function isWholeWord({ side, word }: NeighbourCount): boolean {
  return /\p{L}.*\p{L}/u.test(word) && !(side === 'before' && isPrefix(word));
}
