// A JSONL file holds the same replicas as another copy of the corpus, so importing one is a merge.
import type { Changeset } from '../../corpus/changesets/changeset.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { readDocumentsJsonl } from '../../formats/jsonl/documents.ts';
import { readJsonl } from '../../formats/jsonl/read.ts';
import type { JsonlHistory, JsonlRecord } from '../../formats/jsonl/schema.ts';
import type { ReportProgress } from '../../util/progress.ts';
import type { Grouped } from '../../util/spool.ts';
import { refuseOtherKind } from '../corpus-kinds.ts';
import { chunkByWords } from '../documents/replica.ts';
import { WordMerger } from '../documents/word-merger.ts';
import { ReplicaMerger } from '../replica-merger.ts';
import { SentenceMerger } from '../sentence-merger.ts';
import { toHomographReplica, toSpellingReplica } from './from-records.ts';

/** Returns how many source acts were new, the sources of the file's votes, and whether the file is unrelated. */
export function mergeJsonl(
  corpus: Corpus,
  changeset: Changeset,
  path: string,
  report: ReportProgress,
): { rulings: number; sources: Set<string>; isUnrelated: boolean; warnings: string[] } {
  const onProgress = (): void => report('reading', 0, 1);
  const file = readDocumentsJsonl(path, onProgress) ?? { ...readJsonl(path, onProgress), format: null };
  const { format, intakes: changesets = [], rulings: sourceActs = [], parserRuns } = file;
  refuseOtherKind(corpus, format ?? 'sentences', path);
  const merger = new ReplicaMerger(corpus, changeset, { format, changesets, sourceActs });
  const sources = new Set<string>();

  function* readHomographs<Line extends JsonlHistory & Pick<JsonlRecord, 'inventory'>>(
    homographs: Grouped<Line>,
  ) {
    let done = 0;
    for (const [homograph, lines] of homographs) {
      report('storing', done++, homographs.size);
      for (const { votes } of lines) for (const { source } of votes) sources.add(source);
      const inventory = lines.find((line) => line.inventory)?.inventory;
      const records = lines.map((line) => dropUnknownStamps(merger.context.foreignChangesets, line));
      yield [{ homograph, inventory }, records] as const;
    }
  }

  if (file.format === null) {
    const sentences = new SentenceMerger(merger);
    changeset.stageEach(
      readHomographs(file.homographs),
      ([, records]) => records.length,
      ([{ homograph, inventory }, records]) =>
        sentences.add(toHomographReplica(homograph, inventory, records)),
    );
    changeset.stageEach(
      file.emptyHomographs,
      () => 0,
      ({ homograph, ...inventory }) => sentences.add(toHomographReplica(homograph, inventory)),
    );
    sentences.finish();
  } else {
    const words = new WordMerger(merger, file.documents);
    const loadPassages = () =>
      file.iteratePassages().map(({ passage: id, ...passage }) => ({ id, ...passage }));
    words.matchVariants(loadPassages);
    for (const chunk of chunkByWords(readHomographs(file.homographs)))
      words.add(
        chunk.map(([{ homograph, inventory }, records]) =>
          toSpellingReplica(file.format, homograph, inventory, records),
        ),
      );
    words.finish(loadPassages);
    file.close();
  }
  return { ...merger.finish(parserRuns), sources };
}

/** Lines that were cut out of an export have lost the records of their changesets, and are imported without history. */
function dropUnknownStamps<Line extends JsonlHistory>(
  stamps: ReadonlyMap<string, unknown>,
  line: Line,
): Line {
  return {
    ...line,
    votes: line.votes.map((vote) => (stamps.has(vote.intake ?? '') ? vote : { ...vote, intake: undefined })),
    earlierVotes: line.earlierVotes?.filter(({ intake }) => stamps.has(intake ?? '')),
    holders: line.holders?.filter((stamp) => stamps.has(stamp)),
  };
}
