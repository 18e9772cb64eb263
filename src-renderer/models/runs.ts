// Running and installing models at the expert's request.
import type { Input } from '../../src-main/api/types.ts';
import { percent, t } from '../i18n/i18n.ts';
import { runJob } from '../state/jobs.ts';
import { useModels } from '../state/models.ts';
import { askAgain } from '../state/queries.ts';
import { refresh } from '../state/queue.ts';
import { currentOf, useReview } from '../state/review.ts';
import { notify, notifyOfError } from '../state/store.ts';

const VOTES_REFRESH_MS = 2000;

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
