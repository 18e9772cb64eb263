// Hides the occurrences, analyses and homographs that only withdrawn imports brought, and shows restored ones again.
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { chunks } from '../util/chunks.ts';
import { applyInventoryEdits } from './apply-edits.ts';
import { findDuplicates, joinDuplicates } from './duplicates.ts';
import { isEmptiedStray } from './stray-homographs.ts';

const KEYS_PER_TRANSACTION = 1000;

/** The first step of reassessing these homographs. */
export function pruneWithdrawn(corpus: Corpus, homographs: readonly string[]): void {
  if (corpus.documents.findFormat() !== null) {
    if (corpus.provenance.mayHaveOrphans()) pruneWords(corpus, homographs);
    return;
  }
  const strays = homographs.filter((homograph) => isEmptiedStray(corpus, homograph));
  for (const stray of strays) corpus.write(() => corpus.provenance.hideHomograph(stray));
  if (!corpus.provenance.mayHaveOrphans()) return;
  corpus.writeEach(
    homographs.filter((homograph) => !strays.includes(homograph)),
    (homograph) => corpus.occurrences.countRows(homograph),
    (homograph) => pruneHomograph(corpus, homograph),
  );
}

function pruneHomograph(corpus: Corpus, homograph: string): void {
  const duplicates = findDuplicates(corpus, homograph);
  corpus.write(() => joinDuplicates(corpus, duplicates));
  const keys = corpus.occurrences.listKeys(homograph).concat(corpus.occurrences.listWithdrawnKeys(homograph));
  pruneOccurrences(corpus, keys, [...duplicates.keys()]);
  corpus.write(() => pruneInventory(corpus, homograph));
}

/** A document's words are never strays or duplicates, and few of their many spellings have anything to prune. */
function pruneWords(corpus: Corpus, homographs: readonly string[]): void {
  pruneOccurrences(corpus, corpus.provenance.listAllKeys(homographs), []);
  corpus.writeInChunks(corpus.provenance.listPrunable(homographs), (form) => pruneInventory(corpus, form));
}

function pruneOccurrences(
  corpus: Corpus,
  keys: readonly OccurrenceKey[],
  twins: readonly OccurrenceKey[],
): void {
  corpus.writeInChunks(chunks(keys, KEYS_PER_TRANSACTION), (some) => {
    corpus.provenance.pruneOccurrences(some, twins);
    corpus.votes.dropSupersededRunVotes(some);
  });
}

function pruneInventory(corpus: Corpus, homograph: string): void {
  applyInventoryEdits(corpus, homograph);
  corpus.provenance.pruneHomograph(homograph);
}
