import { useShallow } from 'zustand/react/shallow';
import type { Progress, ProgressSummary } from '../../src-main/api/types.ts';
import { homographOf, homographsOf, useApp, type AppStore } from './store.ts';

/** What one word's progress is counted from, or with null that of all words: each homograph, or a text's totals. */
export function summariesOf(state: AppStore, form: string | null): readonly ProgressSummary[] {
  const only = form === null ? state.overview?.totals : homographOf(state, form);
  if (only) return [only];
  return form === null ? homographsOf(state) : [];
}

export function useSummaries(form: string | null): readonly ProgressSummary[] {
  return useApp(useShallow((state) => summariesOf(state, form)));
}

/** Many components ask for the sum at every change of state, and a corpus may have thousands of words. */
const sums = new WeakMap<readonly ProgressSummary[], Progress>();

/** One word's progress, or with null the sum over all words. */
export function progressOf(state: AppStore, form: string | null): Progress {
  return sumProgress(summariesOf(state, form));
}

export function sumProgress(summaries: readonly ProgressSummary[]): Progress {
  const [first, second] = summaries;
  if (first && !second) return first.progress;
  const sum = (key: keyof Progress): number =>
    summaries.reduce((total, { progress }) => total + progress[key], 0);
  const total = sums.get(summaries) ?? {
    occurrences: sum('occurrences'),
    disputed: sum('disputed'),
    disputesLeft: sum('disputesLeft'),
    decided: sum('decided'),
    corrected: sum('corrected'),
    flagged: sum('flagged'),
    errorsLeft: sum('errorsLeft'),
    errorsSuspected: sum('errorsSuspected'),
    unsynced: sum('unsynced'),
    conflicts: sum('conflicts'),
  };
  sums.set(summaries, total);
  return total;
}
