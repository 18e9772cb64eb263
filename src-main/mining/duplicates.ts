import type { Corpus } from '../corpus/corpus.ts';
import type { IncomingOccurrence } from '../corpus/stores/occurrences.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { NearDuplicateIndex } from '../hebrew/near-duplicates.ts';
import { toContext } from '../hebrew/sentence.ts';

/** Gives the occurrence that has a sentence, or had it before an edit, or has nearly the same. None that is withdrawn. */
export function buildDuplicateFinder(
  corpus: Corpus,
  homograph: string,
): (arrival: IncomingOccurrence) => OccurrenceKey | undefined {
  const keysById = corpus.occurrences.loadKeysById(homograph);
  const withdrawn = new Set(corpus.occurrences.listWithdrawnKeys(homograph));
  for (const [id, key] of keysById) if (withdrawn.has(key)) keysById.delete(id);
  const near = new NearDuplicateIndex<OccurrenceKey>();
  for (const { key, sentence } of corpus.occurrences.load({ homograph }))
    near.add(toContext(sentence, homograph), key);
  return ({ id, context }) => keysById.get(id) ?? near.find(context);
}

/** A filter that lets through the first of each run of near duplicates. */
export function buildDuplicateFilter(): (arrival: Pick<IncomingOccurrence, 'context'>) => boolean {
  const seen = new NearDuplicateIndex<true>();
  return ({ context }) => {
    if (seen.find(context)) return false;
    seen.add(context, true);
    return true;
  };
}
