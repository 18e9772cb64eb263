// Running the models on the corpus, when asked and in the background.
import { create } from 'zustand';
import type { Input, OccurrenceView } from '../../src-main/api/types.ts';
import { runJob } from '../state/jobs.ts';
import { askAgain } from '../state/queries.ts';
import { notify, notifyOfError, useApp } from '../state/store.ts';
import { call, wasCancelled } from '../host/host.ts';
import { percent, t } from '../i18n/i18n.ts';
import { refresh, rerank } from '../state/queue.ts';
import { currentOf, useReview } from '../state/review.ts';

const VOTES_REFRESH_MS = 2000;
export const DECISIONS_PER_REFIT = 20;

interface ModelsState {
  isRunning: boolean;
  /** The id of the model on its way in. Empty for one from a folder that is yet to be named. */
  installing: string | null;
  /** The homograph whose classifier is being fitted again. */
  refitting: string | null;
}

export const useModels = create<ModelsState>(() => ({ isRunning: false, installing: null, refitting: null }));

/** The word under review goes first, so that work can begin. */
export async function runModels(
  operation: 'check' | 'classify' | 'diacritize',
  choices: Input<'classify'> = {},
): Promise<void> {
  useModels.setState({ isRunning: true });
  const timer = setInterval(() => void refresh(), VOTES_REFRESH_MS);
  const review = useReview.getState();
  const first = review.scope.homograph ?? currentOf(review)?.homograph;
  try {
    const { votes, skipped, coverage = {} } = await runJob(operation, { ...choices, first });
    notify({
      text: t('models.checked', { count: votes }),
      details: [
        ...(skipped.length > 0 ? [t('models.skipped', { words: skipped.join(', ') })] : []),
        ...(coverage.vectors === undefined
          ? []
          : [t('models.paper.vectors.coverage', { share: percent(coverage.vectors) })]),
        ...(coverage.lattices === undefined
          ? []
          : [t('models.paper.lattices.coverage', { share: percent(coverage.lattices) })]),
      ],
    });
  } catch (error) {
    notifyOfError(error);
  }
  clearInterval(timer);
  await refresh();
  useModels.setState({ isRunning: false });
}

/** Without a folder, it downloads. */
export async function install({ id, title }: { id: string; title?: string }, from?: string): Promise<void> {
  useModels.setState({ installing: id });
  try {
    const installed = await runJob('models.install', { id: id || undefined, from });
    notify({ text: t('models.ready', { title: title ?? installed.id }) });
  } catch (error) {
    notifyOfError(error);
  }
  useModels.setState({ installing: null });
  askAgain();
}

/** What has been decided on each homograph since its classifier was last fitted. */
const unlearned = new Map<string, { decisions: number; hasCorrection: boolean }>();

export function forgetUnlearned(): void {
  unlearned.clear();
}

export function learnFrom(decided: OccurrenceView[]): void {
  for (const { homograph, label, consensus } of decided) {
    const { decisions = 0, hasCorrection = false } = unlearned.get(homograph) ?? {};
    unlearned.set(homograph, {
      decisions: decisions + 1,
      hasCorrection: hasCorrection || label !== consensus,
    });
  }
  void refitWhatIsDue();
}

/** Keeps the classifier's votes near the corrected labels: after a run of decisions, or on leaving a word. One at a time. */
export async function refitWhatIsDue(): Promise<void> {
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
      if (useApp.getState().screen !== 'review') askAgain();
    }
  } catch (error) {
    if (!wasCancelled(error)) notifyOfError(error);
  }
  useModels.setState({ refitting: null });
  await refitWhatIsDue();
}
