import type { Reading } from '../concepts/index.ts';
import type { TextMatch } from '../concepts/mining.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { loadOccurrenceStates } from '../state/occurrence-state.ts';
import { computeLabel, computeVerdict } from '../state/review-state.ts';
import type { MatchedSentence } from './views.ts';

/** How an occurrence came into the corpus, with its label. */
export interface OccurrenceOrigin {
  key: OccurrenceKey;
  /** Empty for an imported occurrence. */
  textMatches: readonly TextMatch[];
  label: Reading | null;
  isExcluded: boolean;
}

/** In the order of their arrival. */
export function loadOrigins(corpus: Corpus, homograph: string): OccurrenceOrigin[] {
  return corpus.read(() => {
    const textMatches = corpus.textMatches.load({ homograph });
    const stateOf = loadOccurrenceStates(corpus, { homograph });
    return corpus.occurrences.listKeys(homograph).map((key) => {
      const { review, assessment } = stateOf(key);
      return {
        key,
        textMatches: textMatches.get(key) ?? [],
        label: computeLabel(review, assessment.consensus),
        isExcluded: computeVerdict(review) === 'excluded',
      };
    });
  });
}

export function awaitsLabel({ label, isExcluded }: OccurrenceOrigin): boolean {
  return label === null && !isExcluded;
}

interface MatchedSentenceQuery {
  homograph: string;
  only?: 'sampled' | 'mined' | undefined;
  /** Only those that await a label. */
  isOpen?: boolean | undefined;
  limit?: number | undefined;
}

/** The sentences that came from raw text, in the order of their arrival. */
export function listMatchedSentences(corpus: Corpus, query: MatchedSentenceQuery): MatchedSentence[] {
  const { homograph, only, isOpen, limit } = query;
  corpus.inventory.requireHomograph(homograph);
  const wanted = loadOrigins(corpus, homograph)
    .filter(({ textMatches }) =>
      textMatches.some(({ method }) => !only || (method === 'sample') === (only === 'sampled')),
    )
    .filter((sentence) => !isOpen || awaitsLabel(sentence))
    .slice(0, limit);
  return corpus.occurrences.load({ keys: wanted.map(({ key }) => key) }).map(({ id, sentence }, index) => ({
    id,
    homograph,
    sentence,
    finds: [...(wanted[index]?.textMatches ?? [])],
  }));
}
