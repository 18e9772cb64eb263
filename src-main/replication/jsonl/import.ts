// A JSONL file holds the same replicas as another copy of the corpus, so importing one is a merge.
import type { Changeset } from '../../corpus/changesets/changeset.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { readJsonl } from '../../formats/jsonl/read.ts';
import type { JsonlRecord } from '../../formats/jsonl/schema.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { ReplicaMerger } from '../replica-merger.ts';
import { toHomographReplica } from './from-records.ts';

/** Returns how many source acts were new, the sources of the file's votes, and whether the file is unrelated. */
export function mergeJsonl(
  corpus: Corpus,
  changeset: Changeset,
  path: string,
  report: ReportProgress,
): { rulings: number; sources: Set<string>; isUnrelated: boolean; warnings: string[] } {
  const { homographs, emptyHomographs, intakes, rulings, parserRuns } = readJsonl(path, () =>
    report('reading', 0, 1),
  );
  const merger = new ReplicaMerger(corpus, changeset, intakes, rulings);
  const known = new Set(intakes.map(({ stamp }) => stamp));
  const sources = new Set<string>();
  let done = 0;
  changeset.stageEach(
    homographs,
    ([, lines]) => lines.length,
    ([homograph, lines]) => {
      report('storing', done++, homographs.size);
      for (const { votes } of lines) for (const { source } of votes) sources.add(source);
      const inventory = lines.find((line) => line.inventory)?.inventory;
      const records = lines.map((line) => dropUnknownStamps(known, line));
      merger.add(toHomographReplica(homograph, inventory, records));
    },
  );
  changeset.stageEach(
    emptyHomographs,
    () => 0,
    ({ homograph, ...inventory }) => merger.add(toHomographReplica(homograph, inventory)),
  );
  return { ...merger.finish(parserRuns), sources };
}

/** Lines that were cut out of an export have lost the records of their changesets, and are imported without history. */
function dropUnknownStamps(stamps: ReadonlySet<string>, line: JsonlRecord): JsonlRecord {
  return {
    ...line,
    votes: line.votes.map((vote) => (stamps.has(vote.intake ?? '') ? vote : { ...vote, intake: undefined })),
    earlierVotes: line.earlierVotes?.filter(({ intake }) => stamps.has(intake ?? '')),
    holders: line.holders?.filter((stamp) => stamps.has(stamp)),
  };
}
