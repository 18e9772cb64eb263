// Previews a merge by running it on a copy of the corpus, which is then thrown away.
import { nameAnswer } from '../concepts/index.ts';
import { withScratchCopy } from '../corpus/file/scratch-copy.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { ReportProgress } from '../util/progress.ts';
import { reassessCorpus } from '../review/reassess.ts';
import { mergeCopy } from './merge-copy.ts';
import { countLabelChanges } from '../review/label-changes.ts';
import type { MergeEffects, MergePreview } from './views.ts';
import type { LabelChange } from '../review/views.ts';

export function previewMerge(corpus: Corpus, other: string, report: ReportProgress): MergePreview {
  return runOnCopy(corpus, report, (copy) => mergeCopy(copy, other, report, { backsUp: false }));
}

/** What `work` returns, and what it does to the sentences that the corpus has now. */
export function runOnCopy<Result extends object>(
  corpus: Corpus,
  report: ReportProgress,
  work: (copy: Corpus) => Result,
): Result & MergeEffects {
  // The lock keeps two previews out of the one scratch folder.
  return corpus.withJobLock(report, () => {
    report('copying', 0, 1);
    return withScratchCopy(corpus.path, `preview of ${corpus.path}`, (copy) => {
      reassessCorpus(copy, report);
      const findEffects = watchLabels(copy);
      return { ...work(copy), ...findEffects() };
    });
  });
}

function watchLabels(corpus: Corpus): () => MergeEffects {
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
