// Asks the host to learn whenever a homograph's risks are out of date, whatever outdated them.
import { create } from 'zustand';
import type { ProgressSummary } from '../../src-main/api/types.ts';
import { call, wasCancelled } from '../host/host.ts';
import { waitForKeyPause } from '../host/key-timing.ts';
import { useModels } from './models.ts';
import { summariesOf } from './progress.ts';
import { invalidateQueries } from './queries.ts';
import { rerank } from './queue.ts';
import { currentOccurrence, useReview } from './review.ts';
import { notifyOfError, useApp } from './store.ts';

/** What is learnt in one go: a homograph, or all of a text's words, which have no form. */
type Subject = ProgressSummary & { form?: string };

let isLearning = false;
/** A subject whose learning failed is tried again only once it has changed. */
const useFailures = create<{ failed: Subject[] }>(() => ({ failed: [] }));

function noteFailure(word: Subject): void {
  useFailures.setState(({ failed }) => ({
    failed: [...failed.filter(({ form }) => form !== word.form), word],
  }));
}

const listSubjects = (state = useApp.getState()): readonly Subject[] => summariesOf(state, null);

const isDue = (word: Subject, { failed } = useFailures.getState()): boolean =>
  word.isOutdated && !failed.includes(word);

/** Resolves once the words' risks are up to date, or learning them has failed. */
export function waitUntilLearnt(listForms: () => string[]): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      const forms = listForms();
      if (
        listSubjects().some((word) => (word.form === undefined || forms.includes(word.form)) && isDue(word))
      )
        return;
      for (const stop of stops) stop();
      resolve();
    };
    const stops = [useApp.subscribe(check), useFailures.subscribe(check)];
    check();
  });
}

/** Whether background learning or refitting is still to change the risks of a word, or with null of any. */
export function useIsLearning(form: string | null): boolean {
  const failures = useFailures();
  const isRefitting = useModels(({ refitting }) => refitting !== null && refitting === (form ?? refitting));
  const isAbout = (word: Subject): boolean => form === null || form === (word.form ?? form);
  return (
    useApp((state) => listSubjects(state).some((word) => isAbout(word) && isDue(word, failures))) ||
    isRefitting
  );
}

/** The word under review goes first. */
function findNextOutdated(): Subject | undefined {
  const review = useReview.getState();
  const current = review.scope.homograph ?? currentOccurrence(review)?.homograph;
  const outdated = listSubjects().filter((word) => isDue(word));
  return outdated.find(({ form }) => form === current) ?? outdated[0];
}

/** One homograph at a time, and between bursts of keys, so that the decisions made meanwhile are learnt together. */
async function learnOutdatedWords(): Promise<void> {
  if (isLearning) return;
  isLearning = true;
  while (findNextOutdated()) {
    await waitForKeyPause();
    const word = findNextOutdated();
    if (!word) break;
    try {
      await call('review.learn', { homograph: word.form });
      if (!(await rerank(word.form))) noteFailure(word);
    } catch (error) {
      noteFailure(word);
      if (!wasCancelled(error) && listSubjects().includes(word)) notifyOfError(error);
    }
    // A screen about all words is slow to answer, so it waits for the last of them.
    const { screen, word: shown } = useApp.getState();
    if (screen !== 'review' && (shown === word.form || !findNextOutdated())) invalidateQueries();
  }
  isLearning = false;
}

/** Learns whenever the overview changes. Returns the function that unsubscribes. */
export function startLearning(): () => void {
  void learnOutdatedWords();
  return useApp.subscribe(({ overview }, before) => {
    if (overview !== before.overview) void learnOutdatedWords();
  });
}
