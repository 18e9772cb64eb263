// Running and installing models at the expert's request.
import type { Input } from '../../src-main/api/types.ts';
import { pickPaths } from '../host/pick.ts';
import { formatPercent } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { useModels } from '../state/models.ts';
import { invalidateQueries } from '../state/queries.ts';
import { refresh } from '../state/queue.ts';
import { currentOccurrence, useReview } from '../state/review.ts';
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
  const first = review.scope.homograph ?? currentOccurrence(review)?.homograph;
  try {
    const { votes, skipped, warnings = [], coverage = {} } = await runJob(operation, { ...choices, first });
    const { vectors, lattices } = coverage;
    const details = [
      ...warnings,
      skipped.length > 0 &&
        say`Some model abstained, for too few analyses or labels, or a word that is not Hebrew: ${skipped.join(', ')}`,
      vectors !== undefined &&
        say`The vectors cover ${formatPercent(vectors)} of the sentences’ Hebrew words.`,
      lattices !== undefined &&
        say`The lattices cover ${formatPercent(lattices)} of the sentences’ Hebrew words.`,
    ].filter((detail) => detail !== false);
    notify({
      text: plural(votes, say`The models cast 1 vote.`, say`The models cast ${votes} votes.`),
      details,
    });
  } catch (error) {
    notifyOfError(error);
  }
  clearInterval(timer);
  await refresh();
  useModels.setState({ isRunning: false });
}

export async function pickModelFolder(): Promise<string | undefined> {
  return (await pickPaths({ title: say`Install from a folder`, kind: 'folder', extensions: [] }))[0];
}

/** Installs from a folder, or downloads if none is given. */
export async function installModel(
  { id, title }: { id: string; title?: string },
  from?: string,
): Promise<void> {
  useModels.setState({ installing: id });
  try {
    const installed = await runJob('models.install', { id: id || undefined, from });
    notify({ text: say`${title ?? installed.id} is installed. Run the models to get its votes.` });
  } catch (error) {
    notifyOfError(error);
  }
  useModels.setState({ installing: null });
  invalidateQueries();
}
