import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { lookUpKey, type IncomingOccurrence } from '../corpus/occurrence-ids.ts';
import { NearDuplicateIndex } from '../hebrew/near-duplicates.ts';
import { toContext } from '../hebrew/sentence.ts';

/** Builds a lookup of the occurrence with a sentence's text, now, before an edit, or nearly. It skips withdrawn ones. */
export function buildDuplicateFinder(
  corpus: Corpus,
  homograph: string,
): (occurrence: IncomingOccurrence) => OccurrenceKey | undefined {
  const keysById = corpus.occurrences.loadKeysById(homograph);
  const withdrawn = new Set(corpus.occurrences.listWithdrawnKeys(homograph));
  for (const [id, key] of keysById) if (withdrawn.has(key)) keysById.delete(id);
  const near = new NearDuplicateIndex<OccurrenceKey>();
  for (const { key, sentence } of corpus.occurrences.load({ homograph }))
    near.add(toContext(sentence, homograph), key);
  return (occurrence) => lookUpKey(keysById, occurrence) ?? near.find(occurrence.context);
}

/** Returns a stateful filter that rejects each near duplicate of a sentence that it has let through. */
export function buildDuplicateFilter(): (occurrence: Pick<IncomingOccurrence, 'context'>) => boolean {
  const seen = new NearDuplicateIndex<true>();
  return ({ context }) => {
    if (seen.find(context)) return false;
    seen.add(context, true);
    return true;
  };
}
