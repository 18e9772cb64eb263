import type { Digit } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { runExclusive } from '../review/reassess.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { ModelVotes } from './voters.ts';

const SIGNIFICANT_DIGITS = 6;

/** Replaces each model's votes on one homograph, all at once, and then brings the queue up to date. */
export function storeModelVotes(
  corpus: Corpus,
  homograph: string,
  results: ModelVotes | ModelVotes[],
  report: ReportProgress,
): void {
  runExclusive(corpus, report, () => {
    for (const result of [results].flat()) replaceVotes(corpus, homograph, result);
  });
}

function replaceVotes(
  corpus: Corpus,
  homograph: string,
  { source, model, trainedAt, votes }: ModelVotes,
): void {
  corpus.stageAndPublish(model, (changeset) => {
    changeset.stage(votes, ([key, probabilities]) => {
      const rounded: Record<Digit, number> = {};
      let [likeliest, highest] = [0, -1];
      for (const [digit, probability] of Object.entries(probabilities)) {
        rounded[Number(digit)] = Number(probability.toPrecision(SIGNIFICANT_DIGITS));
        if (probability > highest) [likeliest, highest] = [Number(digit), probability];
      }
      changeset.addVote(homograph, key, source, likeliest, rounded);
    });
    changeset.dropEarlierVotes(homograph, source);
    if (votes.length === 0) changeset.onPublish(() => corpus.assessments.markStale(homograph));
    if (trainedAt) changeset.backdate(trainedAt);
  });
}
