import { createElement } from 'react';
import type { Backup, Overview } from '../../src-main/api/types.ts';
import { useLines } from '../concordance/store.ts';
import { withdrawOffers } from '../family/offers.ts';
import { discardDropped } from '../import/dropped.ts';
import { pickPaths } from '../host/pick.ts';
import { call, messageOf, wasSuperseded } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { adoptOpening } from '../host/opening.ts';
import { moment, t } from '../i18n/i18n.ts';
import { forgetUnlearned } from '../models/runs.ts';
import { resume } from './queue.ts';
import { useReview } from './review.ts';
import { forgetTrail } from './undo-stack.ts';
import { useTeam } from '../replication/acts.ts';
import { offerRestore } from '../backups/RestoreDialog.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { resumeBlindMode } from '../app/blind-mode.ts';
import { adoptRunningJobs } from './jobs.ts';
import { adoptAppState } from './preferences.ts';
import { notify, notifyOfError, openDialog, useApp } from './store.ts';

export const CORPUS_EXTENSION = 'magiah';

export async function launch(): Promise<void> {
  useApp.setState({ isOpening: true });
  try {
    await catchUp();
    void adoptRunningJobs();
  } catch (error) {
    notifyOfError(error);
  }
  useApp.setState({ isOpening: false });
}

/** The host closes a corpus whose file was moved, deleted or replaced. */
export async function leaveIfClosed(): Promise<void> {
  if ((await call('app.state', {})).corpus === null) await catchUp();
}

/** Takes up whichever corpus the host has open, and the place in it at which the window starts. */
async function loadOpenCorpus(known: Overview | null) {
  const opening = await call('app.opening', {});
  adoptOpening(opening);
  try {
    const overview = opening && (known?.path === opening.path ? known : await call('corpus.overview', {}));
    return { overview, ...(await resumeBlindMode(opening?.blindMode ?? null, overview)) };
  } catch (error) {
    // The last corpus must not stay on a screen whose keys now reach this one.
    useApp.setState({ overview: null });
    throw error;
  }
}

/** Shows whichever corpus the host has open. */
async function catchUp(known: Overview | null = null): Promise<void> {
  const app = await call('app.state', {});
  const start = await loadOpenCorpus(known);
  const spoken = adoptAppState(app);
  forgetTrail();
  forgetUnlearned();
  withdrawOffers();
  useLines.setState(useLines.getInitialState());
  useTeam.setState(useTeam.getInitialState());
  useReview.setState(useReview.getInitialState());
  useApp.setState({ ...start, dialog: null });
  if (start.overview) resume(start.overview);
  if (app.warnings.length === 0) return;
  // Asked again, now that the host knows the window's language.
  await spoken;
  notify({ text: (await call('app.state', {})).warnings.join(' '), isError: true });
}

/** False where the corpus could not be opened, which the expert has then been told by `tell`. */
async function switchCorpus(
  open: () => Promise<Overview | null>,
  tell: (error: unknown) => unknown = notifyOfError,
): Promise<boolean> {
  useApp.setState({ isOpening: true, notice: null });
  try {
    return await inOrder(async () => {
      // A write that has just failed must be answered for while its corpus is still open.
      if (useReview.getState().failure) return false;
      await catchUp(await open());
      return true;
    });
  } catch (error) {
    if (wasSuperseded(error)) return false;
    await catchUp().catch(notifyOfError);
    await tell(error);
    return false;
  } finally {
    useApp.setState({ isOpening: false });
  }
}

export async function showOpenCorpus(): Promise<void> {
  await switchCorpus(() => Promise.resolve(null));
}

/** One that is damaged or gone may have backups. */
export async function openCorpus(path: string): Promise<void> {
  await switchCorpus(
    () => call('corpus.open', { path }),
    (error) => offerRestore({ path, failure: messageOf(error) }).catch(() => notifyOfError(error)),
  );
}

export async function restoreCorpus({ corpus, path, at }: Backup): Promise<void> {
  if (await switchCorpus(() => call('backups.restore', { path: corpus, backup: path }).then(() => null)))
    notify({ text: t('backups.restored', { when: moment(at) }) });
}

export async function browseForCorpus(hint?: string): Promise<void> {
  const request = { title: t('start.openTitle'), extensions: [CORPUS_EXTENSION] };
  const [path] = await pickPaths({ ...request, kind: 'files' }, hint);
  if (path !== undefined) await openCorpus(path);
}

export async function openSample(): Promise<void> {
  if (await switchCorpus(() => call('corpus.openSample', {}))) notify({ text: t('start.sampleWelcome') });
}

/** A new corpus is empty, so its import dialog follows, with any paths that led here. */
export async function createCorpus(paths: string[] = []): Promise<void> {
  const [path] = await pickPaths({
    title: t('start.newTitle'),
    kind: 'save',
    extensions: [CORPUS_EXTENSION],
    defaultPath: `corpus.${CORPUS_EXTENSION}`,
  });
  if (path !== undefined && (await switchCorpus(() => call('corpus.create', { path })))) {
    openDialog(createElement(ImportDialog, { given: paths }));
  } else discardDropped(paths);
}

export async function closeCorpus(): Promise<void> {
  await switchCorpus(() => call('corpus.close', {}).then(() => null));
}
