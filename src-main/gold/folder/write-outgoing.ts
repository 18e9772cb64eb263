// Writes the corpus's side of the three-way merges to the folder.
import type { Corpus } from '../../corpus/corpus.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { updateQueueFlags } from '../../review/queue-flags.ts';
import { explainFailure } from '../merge/write-file.ts';
import { HomographWriter, type SaveStep, type WriterSteps } from './homograph-writer.ts';
import type { OutgoingHalf } from './homograph-merge.ts';

interface RunningWriter {
  homograph: string;
  steps: WriterSteps;
}

/**
 * Runs the homographs' writers in lockstep, so that they share each transaction (group commit). If one fails, the
 * others still finish. The merges' incoming changes must be in the corpus already.
 */
export function writeOutgoingChanges(
  corpus: Corpus,
  folder: GoldFolder,
  merges: readonly OutgoingHalf[],
  pointsTargets: boolean,
): void {
  const failures: unknown[] = [];
  const advance = (writer: RunningWriter): (RunningWriter & { save: SaveStep })[] => {
    try {
      const next = writer.steps.next();
      return next.done ? [] : [{ ...writer, save: next.value }];
    } catch (error) {
      failures.push(error);
      return [];
    }
  };
  const writers = corpus.read(() =>
    merges.map((merge) => ({
      homograph: merge.homograph,
      steps: new HomographWriter(corpus, folder, merge, pointsTargets).write(),
    })),
  );
  try {
    for (let waiting = writers.flatMap(advance); waiting.length > 0; waiting = waiting.flatMap(advance)) {
      corpus.write(() => {
        const keys = waiting.flatMap(({ save }) => save());
        const homographs = waiting.map(({ homograph }) => homograph);
        updateQueueFlags(corpus, keys, homographs);
      });
    }
  } catch (error) {
    failures.push(error);
  }
  if (failures.length > 0) throw explainFailure(failures[0], folder);
}
