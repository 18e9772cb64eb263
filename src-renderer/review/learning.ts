// Asks the host to learn whenever a homograph's risks are out of date, whatever outdated them.
import { create } from 'zustand';
import type { HomographView } from '../../src-main/api/types.ts';
import { homographsOf, notifyOfError, useApp } from '../app/store.ts';
import { call, wasCancelled } from '../host/host.ts';
import { useModels } from '../models/runs.ts';
import { rerank } from './queue.ts';
import { currentOf, useReview } from './store.ts';

let isLearning = false;
/** One that failed is tried again only once it has changed. */
const useFailures = create<{ failed: HomographView[] }>(() => ({ failed: [] }));

function noteFailure(word: HomographView): void {
  useFailures.setState(({ failed }) => ({
    failed: [...failed.filter(({ form }) => form !== word.form), word],
  }));
}

/** Whether the risks of any of these words are still to change by themselves. */
export function useIsLearning(words: readonly HomographView[]): boolean {
  const failed = useFailures((state) => state.failed);
  const isRefitting = useModels((state) => words.some(({ form }) => form === state.refitting));
  return isRefitting || words.some((word) => word.isOutdated && !failed.includes(word));
}

/** The word under review goes first. */
function nextOutdated(): HomographView | undefined {
  const review = useReview.getState();
  const current = review.scope.homograph ?? currentOf(review)?.homograph;
  const outdated = homographsOf(useApp.getState()).filter(
    (word) => word.isOutdated && !useFailures.getState().failed.includes(word),
  );
  return outdated.find(({ form }) => form === current) ?? outdated[0];
}

/** One homograph at a time, so that the decisions made meanwhile are learnt together. */
async function learnWhatIsOutdated(): Promise<void> {
  if (isLearning) return;
  isLearning = true;
  for (let word = nextOutdated(); word; word = nextOutdated()) {
    try {
      await call('review.learn', { homograph: word.form });
      if (!(await rerank())) noteFailure(word);
    } catch (error) {
      noteFailure(word);
      if (!wasCancelled(error) && homographsOf(useApp.getState()).includes(word)) notifyOfError(error);
    }
  }
  isLearning = false;
}

/** Returns the function that stops it. */
export function keepLearning(): () => void {
  void learnWhatIsOutdated();
  return useApp.subscribe(({ overview }, before) => {
    if (overview !== before.overview) void learnWhatIsOutdated();
  });
}
