// The risk model does not use the classifier's stored votes. They are renewed because the expert sees them, and
// because they create disputes.
import { CLASSIFIER } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { ModelRun } from '../models/run.ts';
import { storeModelVotes } from '../models/store-votes.ts';
import { buildBestOfVoter, findModelToRefit } from '../models/voters.ts';
import { resolveMergedEntry } from '../state/analysis-merges.ts';
import { computeLabel, computeReviewState } from '../state/review-state.ts';
import type { ReportProgress } from '../util/progress.ts';

/** Fits the classifier again if it was trained on a correction that no longer stands. */
export async function refitIfRetracted(
  corpus: Corpus,
  run: ModelRun,
  homograph: string,
  report: ReportProgress,
): Promise<void> {
  const model =
    corpus.read(() => wasTrainedOnRetractedLabel(corpus, homograph)) && findModelToRefit(corpus, homograph);
  if (!model) return;
  const votes = await buildBestOfVoter(() => [model])(run, corpus, homograph);
  if (votes) storeModelVotes(corpus, homograph, votes, report);
}

/** Compares timestamps, which also hold for a run that came from another copy of the corpus. */
function wasTrainedOnRetractedLabel(corpus: Corpus, homograph: string): boolean {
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
      const labelAfter = (some: typeof entries) => computeLabel(computeReviewState(some), consensus);
      const trainedLabel = labelAfter(entries.filter(({ at }) => at <= trainedAt));
      return trainedLabel !== consensus && trainedLabel !== labelAfter(entries);
    });
}
