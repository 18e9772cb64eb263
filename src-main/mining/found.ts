import type { Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Key } from '../corpus/scope.ts';
import type { Find } from '../concepts/mining.ts';
import { dossiersOf } from '../state/occurrence-state.ts';
import { labelOf, verdictOf } from '../state/review-state.ts';

/** How an occurrence came into the corpus, and what people have made of it. */
export interface Found {
  key: Key;
  /** Empty for one that was imported. */
  finds: readonly Find[];
  label: Reading | null;
  isExcluded: boolean;
}

/** In the order of their arrival. */
export function foundOf(corpus: Corpus, homograph: string): Found[] {
  return corpus.read(() => {
    const finds = corpus.finds.of({ homograph });
    const dossierOf = dossiersOf(corpus, { homograph });
    return corpus.occurrences.keysOf(homograph).map((key) => {
      const { standing, assessment } = dossierOf(key);
      return {
        key,
        finds: finds.get(key) ?? [],
        label: labelOf(standing, assessment.consensus),
        isExcluded: verdictOf(standing) === 'excluded',
      };
    });
  });
}

export function awaitsLabel({ label, isExcluded }: Found): boolean {
  return label === null && !isExcluded;
}
