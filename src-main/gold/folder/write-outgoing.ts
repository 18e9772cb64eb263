// Writes the corpus's side of the three-way merges to the folder.
import { existsSync } from 'node:fs';
import type { Corpus } from '../../corpus/corpus.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { say } from '../../i18n/say.ts';
import { updateQueueFlags } from '../../review/queue-flags.ts';
import { toFailure, UserError } from '../../util/errors.ts';
import { HomographWriter, type SaveStep, type WriterSteps } from './homograph-writer.ts';
import { createFolderGoneError } from './locate.ts';
import type { OutgoingMerge } from './homograph-merge.ts';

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
  merges: readonly OutgoingMerge[],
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

/** Adds to a file system error what became of the folder, and what to do. */
function explainFailure(error: unknown, { path }: GoldFolder): unknown {
  const { kind, message } = toFailure(error);
  if (kind !== 'user') return error;
  if (!existsSync(path)) return createFolderGoneError(path);
  if (error instanceof UserError) return error;
  return new UserError(
    say`The sync stopped before its end, and lost nothing. Mend this, and sync again. ${message}`,
  );
}
