// Takes away what nothing holds since an import was withdrawn, and brings back what is held again.
import { chunks } from '../util/chunks.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { applyInventoryEdits } from './apply-edits.ts';
import { findDuplicates, joinDuplicates } from './duplicates.ts';

const KEYS_PER_TRANSACTION = 1000;

/** The first step of reassessing these homographs. */
export function pruneWithdrawn(corpus: Corpus, homographs: readonly string[]): void {
  if (!corpus.provenance.mayHaveOrphans()) return;
  corpus.writeEach(
    homographs,
    (homograph) => corpus.occurrences.countRows(homograph),
    (homograph) => pruneHomograph(corpus, homograph),
  );
}

function pruneHomograph(corpus: Corpus, homograph: string): void {
  const twins = findDuplicates(corpus, homograph);
  corpus.write(() => joinDuplicates(corpus, twins));
  const keys = [
    ...corpus.occurrences.listKeys(homograph),
    ...corpus.occurrences.listWithdrawnKeys(homograph),
  ];
  corpus.writeInChunks(chunks(keys, KEYS_PER_TRANSACTION), (some) => {
    corpus.provenance.pruneOccurrences(some, [...twins.keys()]);
    corpus.votes.dropSupersededRunVotes(some);
  });
  corpus.write(() => {
    applyInventoryEdits(corpus, homograph);
    corpus.provenance.pruneHomograph(homograph);
  });
}
