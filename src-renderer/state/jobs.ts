import { create } from 'zustand';
import type { Input, JobStatus, OperationName, Output } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { waitForEarlierTasks } from '../host/in-order.ts';
import { sleep } from '../host/sleep.ts';
import { notifyOfError } from './store.ts';
import { recountCollocations } from './typical-collocations.ts';

const POLL_MS = 250;
/** Jobs that the status bar leaves out: they run in the background, or their screen shows the wait. */
const UNLISTED_JOBS = [
  'review.learn',
  'refit',
  'explain',
  'family.unlisted',
  'agreement.many',
  'runs.compare',
  'corpus.stats',
  'corpus.documents',
  'concordance.page',
  'concordance.count',
  'concordance.labels',
  'publish.isCurrent',
  'inventory.collocations.many',
];
/** Jobs that add or remove labels. */
const RELABELLING_JOBS: OperationName[] = [
  'import',
  'imports.withdraw',
  'merge',
  'tagging.close',
  'decide.from',
];

export const useJobs = create<{ jobs: JobStatus[] }>(() => ({ jobs: [] }));

let awaited = 0;
let isWatching = false;

export const listJobs = (): Promise<JobStatus[]> =>
  call('jobs.list', {}).then(
    (jobs) => jobs.filter(({ operation }) => !UNLISTED_JOBS.includes(operation)),
    () => [],
  );

/** Shows the jobs' progress until none is left. */
export async function watchJobs(): Promise<void> {
  if (isWatching) return;
  isWatching = true;
  do {
    await sleep(POLL_MS);
    useJobs.setState({ jobs: await listJobs() });
  } while (awaited > 0 || useJobs.getState().jobs.length > 0);
  isWatching = false;
}

/** Runs a job on a corpus that holds every decision made so far, and shows its progress meanwhile. */
export async function runJob<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  await waitForEarlierTasks();
  awaited++;
  void watchJobs();
  try {
    return await call(name, input);
  } finally {
    awaited--;
    if (RELABELLING_JOBS.includes(name)) recountCollocations();
  }
}

export function cancelJobs(jobs: JobStatus[]): void {
  for (const { id } of jobs) call('jobs.cancel', { id }).catch(notifyOfError);
}
