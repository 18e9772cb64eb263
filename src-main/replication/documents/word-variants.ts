// A word's id comes from its file's name within the gold, and its sentence's wording, when the word was first seen. So
// two copies know a word by different ids if they first saw different versions of its sentence, or if one imported a
// folder and the other a part of it.
import { posix } from 'node:path';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { Document } from '../../corpus/stores/documents.ts';
import { areVersions, toWording } from '../../gold/documents/match-words.ts';
import type { PassageReplica } from './replica.ts';

/**
 * For each of their files, this copy's documents that may be it: those of that very name, or else those that are named
 * as it would be from a folder above or below.
 */
export function findNamesakes(
  ours: readonly Document[],
  theirs: ReadonlySet<string>,
): Map<string, Document[]> {
  const byName = Map.groupBy(ours, ({ file }) => posix.basename(file));
  const endsIn = (long: string, short: string): boolean => long.endsWith(`/${short}`);
  const list = (name: string): Document[] => {
    const similar = byName.get(posix.basename(name)) ?? [];
    const equal = similar.filter(({ file }) => file === name);
    return equal.length > 0
      ? equal
      : similar.filter(({ file }) => !theirs.has(file) && (endsIn(file, name) || endsIn(name, file)));
  };
  return new Map(Array.from(theirs, (name) => [name, list(name)]));
}

export function findVersion(
  { documents }: Corpus,
  candidates: readonly Document[],
  theirs: readonly PassageReplica[],
): Document | undefined {
  const wordings = new Set(theirs.map(toWording));
  return candidates.find(({ id }) =>
    areVersions(wordings, new Set(documents.loadPassages(id).map(toWording))),
  );
}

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
