// Hides the occurrences, analyses and homographs that only withdrawn imports brought, and shows restored ones again.
import type { Corpus } from '../corpus/corpus.ts';
import { chunks } from '../util/chunks.ts';
import { applyInventoryEdits } from './apply-edits.ts';
import { findDuplicates, joinDuplicates } from './duplicates.ts';
import { isEmptiedStray } from './stray-homographs.ts';

const KEYS_PER_TRANSACTION = 1000;

/** The first step of reassessing these homographs. */
export function pruneWithdrawn(corpus: Corpus, homographs: readonly string[]): void {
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
  corpus.writeInChunks(chunks(keys, KEYS_PER_TRANSACTION), (some) => {
    corpus.provenance.pruneOccurrences(some, [...duplicates.keys()]);
    corpus.votes.dropSupersededRunVotes(some);
  });
  corpus.write(() => {
    applyInventoryEdits(corpus, homograph);
    corpus.provenance.pruneHomograph(homograph);
  });
}
