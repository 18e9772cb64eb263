import { create } from 'zustand';
import type { Input, JobStatus, OperationName, Output } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { earlierTasks } from '../host/in-order.ts';
import { t } from '../i18n/i18n.ts';
import { refresh } from '../review/queue.ts';
import { useReview } from '../review/store.ts';
import { notify, notifyOfError } from './store.ts';

const POLL_MS = 250;
const CLASSIFIED_REFRESH_MS = 2000;

export const useJobs = create<{ jobs: JobStatus[]; isClassifying: boolean }>(() => ({
  jobs: [],
  isClassifying: false,
}));

let awaited = 0;
let isWatching = false;

const listJobs = (): Promise<JobStatus[]> => call('jobs.list', {}).catch(() => []);

async function watchJobs(): Promise<void> {
  if (isWatching) return;
  isWatching = true;
  do {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    useJobs.setState({ jobs: await listJobs() });
  } while (awaited > 0 || useJobs.getState().jobs.length > 0);
  isWatching = false;
}

/** A reloaded window may find the jobs of its former self. */
export async function adoptRunningJobs(): Promise<void> {
  if ((await listJobs()).length === 0) return;
  await watchJobs();
  await refresh();
}

/** Runs a job on a corpus that holds every decision made so far, and shows its progress meanwhile. */
export async function runJob<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  await earlierTasks();
  awaited++;
  void watchJobs();
  try {
    return await call(name, input);
  } finally {
    awaited--;
  }
}

export function cancelJobs(jobs: JobStatus[]): void {
  for (const { id } of jobs) call('jobs.cancel', { id }).catch(notifyOfError);
}

/** Without a homograph, all of them, starting with the one under review so that work can begin. */
export async function classify(homograph?: string): Promise<void> {
  useJobs.setState({ isClassifying: true });
  const timer = setInterval(() => void refresh(), CLASSIFIED_REFRESH_MS);
  const first = useReview.getState().scope.homograph ?? undefined;
  try {
    const { votes, skipped } = await runJob('classify', { homograph, first });
    notify({
      text: t('jobs.classified', { count: votes }),
      details: skipped.length > 0 ? [t('jobs.skipped', { words: skipped.join(', ') })] : [],
    });
  } catch (error) {
    notifyOfError(error);
  }
  clearInterval(timer);
  await refresh();
  useJobs.setState({ isClassifying: false });
}
