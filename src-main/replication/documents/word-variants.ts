// A word's id comes from its sentence's wording when the word was first seen. So two copies that first saw different
// versions of an edited sentence know its words by different ids, even once both have read the same version.
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { toWording } from '../../gold/documents/match-words.ts';
import type { PassageReplica } from './replica.ts';

/**
 * This copy's occurrence for each of their words that it has under another id. `theirs` are all the passages that the
 * document has in the other copy. A repeated sentence is matched only if both copies have it equally often.
 */
export function findWordVariants(
  { documents, wordReplicas }: Corpus,
  documentId: number,
  theirs: readonly PassageReplica[],
): [id: string, key: OccurrenceKey][] {
  const ids = theirs.flatMap(({ words }) => words.flatMap((id) => id ?? []));
  const known = wordReplicas.findKeys(ids);
  if (known.size === ids.length) return [];
  const shared = new Set(known.values());
  const ours = Map.groupBy(documents.loadPassages(documentId), toWording);
  return [...Map.groupBy(theirs, toWording)].flatMap(([wording, passages]) => {
    const own = ours.get(wording);
    if (own?.length !== passages.length) return [];
    return passages.flatMap(({ words }, repeat) =>
      words.flatMap((id, index): [string, OccurrenceKey][] => {
        const key = own[repeat]?.keys[index];
        return id === null || key === undefined || known.has(id) || shared.has(key) ? [] : [[id, key]];
      }),
    );
  });
}
