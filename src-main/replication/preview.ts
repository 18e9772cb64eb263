// Previews a merge by running it on a copy of the corpus, which is then thrown away.
import { nameAnswer, type Reading } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { withPreviewCopy } from '../corpus/file/scratch-copy.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { countLabelChanges } from '../review/label-changes.ts';
import { KEYS_AT_A_TIME } from '../review/queue-flags.ts';
import { reassessCorpus } from '../review/reassess.ts';
import { chunks } from '../util/chunks.ts';
import { memoize } from '../util/memoize.ts';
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
  const conflicts = loadConflicts();
  const before = loadLabels(corpus);

  return () => {
    const after = loadLabels(corpus);
    const changed: OccurrenceKey[] = [];
    let removed = 0;
    before.forEach((was, key) => {
      if (after[key] === undefined) removed++;
      else if (after[key] !== was) changed.push(key);
    });
    const loadAnalyses = memoize((homograph) => corpus.inventory.listRecords(homograph));
    const changes = chunks(changed, KEYS_AT_A_TIME).flatMap((keys) =>
      corpus.occurrences.load({ keys }).map(({ key, homograph }) => {
        const name = (label: Reading | null = null) =>
          label === null ? null : nameAnswer(label, loadAnalyses(homograph));
        return { homograph, was: name(before[key]), label: name(after[key]) };
      }),
    );
    return {
      changes: countLabelChanges(changes),
      removed,
      newConflicts: loadConflicts().difference(conflicts).size,
    };
  };
}

/** By key. An array holds millions of labels in far less memory than a map. */
function loadLabels(corpus: Corpus): (Reading | null)[] {
  const labels: (Reading | null)[] = [];
  for (const { key, label } of corpus.assessments.iterateLabels()) labels[key] = label;
  return labels;
}
