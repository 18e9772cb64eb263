import type { BlindMode, Overview } from '../../src-main/api/types.ts';
import { call, setBlindMode, wasSuperseded } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { setOpening } from '../host/opening.ts';
import { listJobs, watchJobs } from './jobs.ts';
import { resetRefitCounts } from './models.ts';
import { applyAppState } from './preferences.ts';
import { refresh, resumeQueue } from './queue.ts';
import { AREAS, type Route } from './registry.ts';
import { useReview } from './review.ts';
import { notify, notifyOfError, useApp } from './store.ts';
import { clearUndoStack } from './undo-stack.ts';

export const CORPUS_EXTENSION = 'magiah';

export async function launch(): Promise<void> {
  useApp.setState({ isOpening: true });
  try {
    await syncWithHost();
    void watchRunningJobs();
  } catch (error) {
    notifyOfError(error);
  }
  useApp.setState({ isOpening: false });
}

/** Jobs started before the window was reloaded may still be running. */
async function watchRunningJobs(): Promise<void> {
  if ((await listJobs()).length === 0) return;
  await watchJobs();
  await refresh();
}

/** The host closes a corpus whose file was moved, deleted or replaced. */
export async function leaveIfClosed(): Promise<void> {
  if ((await call('app.state', {})).corpus === null) await syncWithHost();
}

/** The host remembers a blind reading, so that a window that starts during one shows no label. */
async function findStart(mode: BlindMode | null, overview: Overview | null): Promise<Route> {
  const routes = await Promise.all(AREAS.flatMap((area) => area.resumeBlindMode?.(mode, overview) ?? []));
  const route = routes.find(Boolean);
  if (mode && !route) await setBlindMode(null);
  return route ?? { screen: 'review', word: null, backStack: [] };
}

/** Loads the corpus that the host has open, and finds where the window starts. */
async function loadOpenCorpus(known: Overview | null) {
  const opening = await call('app.opening', {});
  setOpening(opening);
  try {
    const overview = opening && (known?.path === opening.path ? known : await call('corpus.overview', {}));
    return { overview, ...(await findStart(opening?.blindMode ?? null, overview)) };
  } catch (error) {
    // Hides the previous corpus, since its screen's keys would now reach the new one.
    useApp.setState({ overview: null });
    throw error;
  }
}

/** Shows whichever corpus the host has open. */
async function syncWithHost(known: Overview | null = null): Promise<void> {
  const app = await call('app.state', {});
  const start = await loadOpenCorpus(known);
  const languageSet = applyAppState(app);
  clearUndoStack();
  resetRefitCounts();
  useReview.setState(useReview.getInitialState());
  useApp.setState({ ...start, spellings: new Map(), dialog: null });
  for (const area of AREAS) area.reset?.();
  if (start.overview) resumeQueue(start.overview);
  if (app.warnings.length === 0) return;
  // Asked again, now that the host knows the window's language.
  await languageSet;
  notify({ text: (await call('app.state', {})).warnings.join(' '), isError: true });
}

/** Returns false if the corpus could not be opened, after passing the error to `onError`. */
export async function switchCorpus(
  open: () => Promise<Overview | null>,
  onError: (error: unknown) => unknown = notifyOfError,
): Promise<boolean> {
  useApp.setState({ isOpening: true, notice: null });
  try {
    return await inOrder(async () => {
      // A write that has just failed must be retried or discarded while its corpus is still open.
      if (useReview.getState().failure) return false;
      await syncWithHost(await open());
      return true;
    });
  } catch (error) {
    if (wasSuperseded(error)) return false;
    await syncWithHost().catch(notifyOfError);
    await onError(error);
    return false;
  } finally {
    useApp.setState({ isOpening: false });
  }
}

export async function showOpenCorpus(): Promise<void> {
  await switchCorpus(() => Promise.resolve(null));
}
