// Previews a merge by running it on a copy of the corpus, which is then thrown away.
import { nameAnswer } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { withPreviewCopy } from '../corpus/file/scratch-copy.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { countLabelChanges } from '../review/label-changes.ts';
import { reassessCorpus } from '../review/reassess.ts';
import type { LabelChange } from '../review/views.ts';
import type { ReportProgress } from '../util/progress.ts';
import { mergeCopy } from './merge-copy.ts';
import type { MergeEffects, MergePreview } from './views.ts';

export function previewMerge(corpus: Corpus, other: string, report: ReportProgress): Promise<MergePreview> {
  return runOnCopy(corpus, report, (copy) => {
    const computeEffects = watchLabels(copy);
    return { ...mergeCopy(copy, other, report, { backsUp: false }), ...computeEffects() };
  });
}

/** How merges and imports are previewed. It takes no lock on the corpus, so no decision or job waits for it. */
export async function runOnCopy<Result>(
  corpus: Corpus,
  report: ReportProgress,
  work: (copy: Corpus) => Result | Promise<Result>,
): Promise<Result> {
  report('copying', 0, 1);
  return withPreviewCopy(corpus.path, (copy) => {
    // Also discards what a job that is running on the corpus had staged.
    reassessCorpus(copy, report);
    return work(copy);
  });
}

/** Call it before a merge. The function that it returns tells what has become of the labels since. */
export function watchLabels(corpus: Corpus): () => MergeEffects {
  const loadConflicts = (): Set<OccurrenceKey> =>
    new Set(corpus.assessments.listQueue({ only: 'conflicted' }, []));
  const loadLabels = (homograph: string) =>
    new Map(
      corpus.assessments
        .loadQueueFlags({ homograph })
        .entries()
        .map(([key, { label }]) => [key, label]),
    );
  const conflicts = loadConflicts();
  const before = corpus.inventory.listForms().map((homograph) => [homograph, loadLabels(homograph)] as const);

  return () => {
    const changes: Omit<LabelChange, 'count'>[] = [];
    let removed = 0;
    for (const [homograph, labels] of before) {
      const [after, analyses] = [loadLabels(homograph), corpus.inventory.listRecords(homograph)];
      for (const [key, was] of labels) {
        const label = after.get(key);
        if (label === undefined) removed++;
        else if (label !== was) {
          changes.push({
            homograph,
            was: was === null ? null : nameAnswer(was, analyses),
            label: label === null ? null : nameAnswer(label, analyses),
          });
        }
      }
    }
    return {
      changes: countLabelChanges(changes),
      removed,
      newConflicts: loadConflicts().difference(conflicts).size,
    };
  };
}
