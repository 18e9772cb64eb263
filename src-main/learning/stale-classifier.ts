// The learner does without the classifier's stored votes, but the expert sees them, and they make disputes.
import { CLASSIFIER } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import {
  buildBestOfClassifier,
  findClassifierModel,
  buildClassifierVoter,
  findPaperModel,
} from '../models/voters.ts';
import type { ModelRun } from '../models/run.ts';
import { storeModelVotes } from '../models/store-votes.ts';
import type { ReportProgress } from '../util/progress.ts';
import { resolveMergedEntry } from '../state/analysis-merges.ts';
import { computeLabel, computeReviewState } from '../state/review-state.ts';

/** Fits the classifier again if it was trained on a correction that no longer stands. */
export async function refitIfRetracted(
  corpus: Corpus,
  run: ModelRun,
  homograph: string,
  report: ReportProgress,
): Promise<void> {
  if (!corpus.read(() => learntRetractedLabel(corpus, homograph)) || findPaperModel(corpus, homograph))
    return;
  const model = findClassifierModel(corpus, homograph)!;
  const votes = await buildClassifierVoter(buildBestOfClassifier(() => [model]))(run, corpus, homograph);
  if (votes) storeModelVotes(corpus, homograph, votes, report);
}

/** Times tell what a run saw, since they hold for a run that came from another copy too. */
function learntRetractedLabel(corpus: Corpus, homograph: string): boolean {
  const scope = { keys: corpus.log.listRevisedKeys(homograph) };
  const trainedAt = scope.keys.length > 0 && corpus.votes.findLastRun(homograph, CLASSIFIER.name)?.at;
  if (!trainedAt) return false;
  const [assessments, merges] = [corpus.assessments.load(scope), corpus.inventory.loadAnalysisMerges(scope)];
  return corpus.log
    .load(scope)
    .entries()
    .some(([key, logged]) => {
      const entries = logged.map((entry) => resolveMergedEntry(entry, merges.get(key)));
      const consensus = assessments.get(key)?.consensus ?? null;
      const then = computeLabel(computeReviewState(entries.filter(({ at }) => at <= trainedAt)), consensus);
      return then !== consensus && then !== computeLabel(computeReviewState(entries), consensus);
    });
}
