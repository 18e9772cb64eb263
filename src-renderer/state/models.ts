// Which model jobs are running, and refitting the classifier in the background.
import { create } from 'zustand';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { call, wasCancelled } from '../host/host.ts';
import { waitForEarlierTasks } from '../host/in-order.ts';
import { events } from './events.ts';
import { invalidateQueries } from './queries.ts';
import { rerank } from './queue.ts';
import { useReview } from './review.ts';
import { hasDocuments, notifyOfError, useApp } from './store.ts';

export const DECISIONS_PER_REFIT = 20;

interface ModelsState {
  isRunning: boolean;
  /** The id of the model being installed. Empty for one from a folder that is yet to be named. */
  installing: string | null;
  /** The homograph whose classifier is being fitted again. */
  refitting: string | null;
}

export const useModels = create<ModelsState>(() => ({ isRunning: false, installing: null, refitting: null }));

/** What has been decided on each homograph since its classifier was last fitted. */
const unlearned = new Map<string, { decisions: number; hasCorrection: boolean }>();

export function resetRefitCounts(): void {
  unlearned.clear();
}

export function countTowardsRefit(decided: OccurrenceView[]): void {
  // A text's classifier learns from all of its words at once, and is not refitted for one spelling.
  if (hasDocuments()) return;
  for (const { homograph, label, consensus } of decided) {
    const { decisions = 0, hasCorrection = false } = unlearned.get(homograph) ?? {};
    unlearned.set(homograph, {
      decisions: decisions + 1,
      hasCorrection: hasCorrection || label !== consensus,
    });
  }
  void refitIfDue();
}

/** Keeps the classifier's votes near the corrected labels: after a run of decisions, or on leaving a word. One at a time. */
async function refitIfDue(): Promise<void> {
  const { refitting, isRunning } = useModels.getState();
  if (refitting !== null || isRunning) return;
  const current = useReview.getState().scope.homograph;
  const [homograph] =
    unlearned
      .entries()
      .find(
        ([word, { decisions, hasCorrection }]) =>
          hasCorrection && (decisions >= DECISIONS_PER_REFIT || (current !== null && word !== current)),
      ) ?? [];
  if (homograph === undefined) return;
  unlearned.delete(homograph);
  useModels.setState({ refitting: homograph });
  try {
    if (await call('refit', { homograph })) {
      await rerank(homograph);
      if (useApp.getState().screen !== 'review') invalidateQueries();
    }
  } catch (error) {
    if (!wasCancelled(error)) notifyOfError(error);
  }
  useModels.setState({ refitting: null });
  await refitIfDue();
}

events.on('queueRestarted', () => void waitForEarlierTasks().then(refitIfDue));
