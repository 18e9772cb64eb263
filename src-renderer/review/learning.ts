// Asks the host to learn whenever a homograph's risks are out of date, whatever outdated them.
import type { HomographView } from '../../src-main/api/types.ts';
import { homographsOf, notifyOfError, useApp } from '../app/store.ts';
import { call, wasCancelled } from '../host/host.ts';
import { rerank } from './queue.ts';
import { currentOf, useReview } from './store.ts';

let isLearning = false;
/** One that failed is tried again only once it has changed. */
const failed = new WeakSet<HomographView>();

/** The word under review goes first. */
function nextOutdated(): HomographView | undefined {
  const review = useReview.getState();
  const current = review.scope.homograph ?? currentOf(review)?.homograph;
  const outdated = homographsOf(useApp.getState()).filter((word) => word.isOutdated && !failed.has(word));
  return outdated.find(({ form }) => form === current) ?? outdated[0];
}

/** One homograph at a time, so that the decisions made meanwhile are learnt together. */
async function learnWhatIsOutdated(): Promise<void> {
  if (isLearning) return;
  isLearning = true;
  for (let word = nextOutdated(); word; word = nextOutdated()) {
    try {
      await call('review.learn', { homograph: word.form });
      if (!(await rerank())) failed.add(word);
    } catch (error) {
      failed.add(word);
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
