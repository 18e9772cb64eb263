import type { Corpus } from '../corpus/corpus.ts';
import type { Arrival } from '../corpus/stores/occurrences.ts';
import type { Key } from '../corpus/scope.ts';
import { NearDuplicateIndex } from '../hebrew/near-duplicates.ts';
import { toContext } from '../hebrew/sentence.ts';

/** Gives the occurrence that has a sentence, or had it before an edit, or has nearly the same. None that is withdrawn. */
export function knownSentences(corpus: Corpus, homograph: string): (arrival: Arrival) => Key | undefined {
  const keysById = corpus.occurrences.keysById(homograph);
  const withdrawn = new Set(corpus.occurrences.withdrawnKeysOf(homograph));
  for (const [id, key] of keysById) if (withdrawn.has(key)) keysById.delete(id);
  const near = new NearDuplicateIndex<Key>();
  for (const { key, sentence } of corpus.occurrences.load({ homograph }))
    near.add(toContext(sentence, homograph), key);
  return ({ id, context }) => keysById.get(id) ?? near.find(context);
}

/** A filter that lets through the first of each run of near duplicates. */
export function firstOfItsKind(): (arrival: Pick<Arrival, 'context'>) => boolean {
  const seen = new NearDuplicateIndex<true>();
  return ({ context }) => {
    if (seen.find(context)) return false;
    seen.add(context, true);
    return true;
  };
}
