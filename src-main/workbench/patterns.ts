// A classifier learns a mistake that is made consistently, so those are looked for by collocation.
import type { Corpus } from '../corpus/corpus.ts';
import { contextOf, neighboursOf } from '../hebrew/sentence.ts';
import { occurrencesById } from '../review/queue.ts';
import { sum } from '../stats/vectors.ts';
import type { Collocation, Lookalikes } from './views.ts';

const SIDES = ['before', 'after'] as const;
const FEWEST_SENTENCES = 3;

/** Punctuation and the sentence's edge say little about a reading. */
const isTelling = (word: string): boolean => /\p{L}/u.test(word);

/** The neighbours that occur under more than one label, those with most errors to a sentence first. */
export function splitCollocations(corpus: Corpus, homograph: string): Collocation[] {
  const size = ({ labels }: Collocation): number => sum(labels.map(({ count }) => count));
  // Between the total, which favours common words that go with any reading, and the rate, which favours rare ones.
  const promise = (collocation: Collocation): number => collocation.errorsLeft / Math.sqrt(size(collocation));
  return SIDES.flatMap((side) =>
    Array.from(
      Map.groupBy(corpus.concordance.collocations(homograph, side), ({ word }) => word),
      ([word, cells]) => ({
        side,
        word,
        labels: cells.map(({ label, count }) => ({ label, count })).sort((a, b) => b.count - a.count),
        errorsLeft: sum(cells.map(({ errorsLeft }) => errorsLeft)),
      }),
    ),
  )
    .filter(
      (collocation) =>
        isTelling(collocation.word) && collocation.labels.length > 1 && size(collocation) >= FEWEST_SENTENCES,
    )
    .sort((a, b) => promise(b) - promise(a));
}

/** "More like this" for a sentence whose label was just corrected, the narrowest pattern first. */
export function lookalikesOf(corpus: Corpus, id: string): Lookalikes[] {
  const [corrected] = occurrencesById(corpus, [id]);
  if (!corrected || corrected.consensus === null || corrected.label === corrected.consensus) return [];
  const { homograph, sentence, consensus: label } = corrected;
  const neighbours = neighboursOf(contextOf(sentence, homograph));
  return SIDES.map((side) => ({ side, word: neighbours[side] }))
    .filter(({ word }) => isTelling(word))
    .map((neighbour) => ({
      ...neighbour,
      label,
      count: corpus.concordance.count({ homograph, neighbour, label, states: ['undecided'] }),
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => a.count - b.count);
}
