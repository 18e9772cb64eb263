// Writes the corpus's side of the three-way merges to the folder.
import { existsSync } from 'node:fs';
import type { Corpus } from '../../corpus/corpus.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { say } from '../../i18n/say.ts';
import { updateQueueFlags } from '../../review/queue-flags.ts';
import { toFailure, UserError } from '../../util/errors.ts';
import { HomographWriter, type SaveStep, type WriterSteps } from './homograph-writer.ts';
import type { OutgoingMerge } from './three-way-merge.ts';

interface WaitingWriter {
  homograph: string;
  steps: WriterSteps;
  save: SaveStep;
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
  const advance = (homograph: string, steps: WriterSteps): WaitingWriter[] => {
    try {
      const next = steps.next();
      return next.done ? [] : [{ homograph, steps, save: next.value }];
    } catch (error) {
      failures.push(error);
      return [];
    }
  };
  const writers = corpus.read(() =>
    merges.map(
      (merge) => [merge.homograph, new HomographWriter(corpus, folder, merge, pointsTargets)] as const,
    ),
  );
  let waiting = writers.flatMap(([homograph, writer]) => advance(homograph, writer.write()));
  try {
    while (waiting.length > 0) {
      const due = waiting;
      corpus.write(() => {
        const keys = due.flatMap(({ save }) => save());
        const homographs = due.map(({ homograph }) => homograph);
        updateQueueFlags(corpus, keys, homographs);
      });
      waiting = due.flatMap(({ homograph, steps }) => advance(homograph, steps));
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
  if (!existsSync(path)) {
    return new UserError(
      say`The gold folder ${path} has gone. Put it back, sync with its new place, or export a new one there.`,
    );
  }
  return error instanceof UserError
    ? error
    : new UserError(
        say`The sync stopped before its end, and lost nothing. Mend this, and sync again. ${message}`,
      );
}
