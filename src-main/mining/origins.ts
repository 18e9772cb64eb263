import type { Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { TextMatch } from '../concepts/mining.ts';
import { loadOccurrenceStates } from '../state/occurrence-state.ts';
import { computeLabel, computeVerdict } from '../state/review-state.ts';

/** How an occurrence came into the corpus, and what people have made of it. */
export interface OccurrenceOrigin {
  key: OccurrenceKey;
  /** Empty for one that was imported. */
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
      const { review: standing, assessment } = stateOf(key);
      return {
        key,
        textMatches: textMatches.get(key) ?? [],
        label: computeLabel(standing, assessment.consensus),
        isExcluded: computeVerdict(standing) === 'excluded',
      };
    });
  });
}

export function awaitsLabel({ label, isExcluded }: OccurrenceOrigin): boolean {
  return label === null && !isExcluded;
}
