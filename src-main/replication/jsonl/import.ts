// A JSONL file holds the same bundles as another copy of the corpus, so importing one is a merge.
import type { Changeset } from '../../corpus/changesets/changeset.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { readJsonl } from '../../formats/jsonl/read.ts';
import type { JsonlRecord } from '../../formats/jsonl/schema.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { ReplicaMerger } from '../replica-merger.ts';
import { toHomographReplica } from './from-records.ts';

/** Returns how many rulings were new, the names that the file's votes count under, and whether it is unrelated. */
export function mergeJsonl(
  corpus: Corpus,
  changeset: Changeset,
  path: string,
  report: ReportProgress,
): { rulings: number; sources: Set<string>; isUnrelated: boolean } {
  const {
    homographs,
    emptyHomographs,
    intakes: changesets,
    rulings,
    parserRuns,
  } = readJsonl(path, () => report('reading', 0, 1));
  const unpacker = new ReplicaMerger(corpus, changeset, changesets, rulings);
  const known = new Set(changesets.map(({ stamp }) => stamp));
  const sources = new Set<string>();
  let done = 0;
  changeset.stageEach(
    homographs,
    ([, lines]) => lines.length,
    ([homograph, lines]) => {
      report('storing', done++, homographs.size);
      for (const { votes } of lines) for (const { source } of votes) sources.add(source);
      const inventory = lines.find((line) => line.inventory)?.inventory;
      unpacker.add(
        toHomographReplica(
          homograph,
          inventory,
          lines.map((line) => withHistoryIn(known, line)),
        ),
      );
    },
  );
  changeset.stageEach(
    emptyHomographs,
    () => 0,
    ({ homograph, ...inventory }) => unpacker.add(toHomographReplica(homograph, inventory)),
  );
  unpacker.addParserRuns(parserRuns);
  unpacker.finish();
  return { rulings: unpacker.newSourceActs, sources, isUnrelated: unpacker.isUnrelated };
}

/** Lines that were cut out of an export have lost the record of their intakes, and come in as plain votes. */
function withHistoryIn(stamps: ReadonlySet<string>, line: JsonlRecord): JsonlRecord {
  return {
    ...line,
    votes: line.votes.map((vote) => (stamps.has(vote.intake ?? '') ? vote : { ...vote, intake: undefined })),
    earlierVotes: line.earlierVotes?.filter(({ intake: changeset }) => stamps.has(changeset ?? '')),
    holders: line.holders?.filter((stamp) => stamps.has(stamp)),
  };
}
