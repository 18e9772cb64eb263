import type { Corpus } from '../../corpus/corpus.ts';
import { identifyOccurrence, lookUpKey } from '../../corpus/occurrence-ids.ts';
import { readGoldFile, type GoldFile } from '../../formats/gold-files/file.ts';
import type { GoldListing } from '../../formats/gold-files/folder.ts';
import { loadOccurrencesWithState } from '../../state/occurrence-state.ts';
import { computeBase } from '../rules/base.ts';

const HOMOGRAPHS_COMPARED = 3;

export const listGoldSources = (corpus: Corpus): string[] =>
  corpus.votes.listSources().flatMap(({ name, kind }) => (kind === 'gold' ? [name] : []));

/**
 * The gold sources whose base has mostly the same sentences as a folder, by falling Jaccard similarity. In a tie the
 * older comes first, since a folder that Magiah wrote is younger than the one that it came from.
 */
export function findSimilarFolders(
  corpus: Corpus,
  { files }: GoldListing,
  read: (path: string, homograph: string) => GoldFile = readGoldFile,
): string[] {
  const sources = listGoldSources(corpus);
  if (sources.length === 0) return [];
  const compared = [...files].slice(0, HOMOGRAPHS_COMPARED);
  const onDisk = new Set(
    compared.flatMap(([homograph, paths]) => {
      const keys = corpus.occurrences.loadKeysById(homograph);
      return paths
        .flatMap((path) => read(path, homograph).lines)
        .flatMap(({ sentence }) => (sentence ? [identifyOccurrence(homograph, sentence)] : []))
        .map((line) => lookUpKey(keys, line) ?? line.id);
    }),
  );
  const occurrences = compared.flatMap(([homograph]) => loadOccurrencesWithState(corpus, { homograph }));
  return sources
    .map((source) => {
      const inBase = new Set(
        occurrences.filter((occurrence) => computeBase(occurrence, source).length > 0).map(({ key }) => key),
      );
      return { source, similarity: onDisk.intersection(inBase).size / onDisk.union(inBase).size };
    })
    .filter(({ similarity }) => similarity > 0.5)
    .sort((a, b) => b.similarity - a.similarity)
    .map(({ source }) => source);
}
