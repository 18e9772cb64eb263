import { existsSync, unlinkSync } from 'node:fs';
import { Api } from '../../api/api.ts';
import type { Input, JobStatus, OperationName, Output, ReportProgress } from '../../api/types.ts';
import { Cancelled, toError } from '../../util/errors.ts';
import { stopSignal } from '../stop.ts';
import { describeRecoveryOffer } from './descriptions.ts';
import { showProgress, warn } from './output.ts';

const PROGRESS_MS = 250;

/** Runs one command, shows its jobs' progress, and lets Ctrl+C cancel them. */
export async function withApi<Result>(use: (api: Api) => Promise<Result>): Promise<Result> {
  const api = new Api('command line');
  const stop = stopSignal();
  const timer = setInterval(() => void watchJobs(api, stop), PROGRESS_MS);
  try {
    return await use(api);
  } finally {
    clearInterval(timer);
    showProgress('');
    await api.close();
    const { warnings, missingActs } = await api.call('app.state', {});
    warn(warnings.concat(missingActs ? describeRecoveryOffer(missingActs) : []));
  }
}

/** The same for work that streams, and so runs on this thread and not as a job. */
export async function withProgress<Result>(
  use: (report: ReportProgress, stop: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stop = stopSignal();
  const report: ReportProgress = (stage, done, total) => {
    stop.throwIfAborted();
    showProgress(describeProgress({ stage, done, total }));
  };
  try {
    return await use(report, stop);
  } catch (error) {
    throw stop.aborted ? new Cancelled('Cancelled.') : error;
  } finally {
    showProgress('');
  }
}

export function withCorpus<Result>(
  path: string,
  use: (api: Api) => Promise<Result>,
  create = false,
): Promise<Result> {
  return withApi(async (api) => {
    await api.call('corpus.attach', { path, create });
    return use(api);
  });
}

/** For a command that a corpus of documents refuses. */
export function withSentenceCorpus<Result>(
  path: string,
  use: (api: Api) => Promise<Result>,
): Promise<Result> {
  return withCorpus(path, (api) => api.call('corpus.requireSentences', {}).then(() => use(api)));
}

/** For a command that is one operation. */
export function callOnCorpus<Name extends OperationName>(
  path: string,
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  return withCorpus(path, (api) => api.call(name, input));
}

/** For a command that shows risks. If they cannot be brought up to date, the stored ones serve, with a warning. */
export async function updateRisks(api: Api, homograph?: string): Promise<void> {
  const reply = await api.answer('review.learn', { homograph });
  if (reply.ok) return;
  if (reply.failure.kind !== 'user') throw toError(reply.failure);
  warn([`The risks lack the latest votes or decisions. ${reply.failure.message}`]);
}

export function withCurrentRisks<Result>(
  path: string,
  use: (api: Api) => Promise<Result>,
  homograph?: string,
): Promise<Result> {
  return withCorpus(path, (api) => updateRisks(api, homograph).then(() => use(api)));
}

/** Creates the corpus if need be, and leaves none behind if the command fails. */
export async function withNewOrExistingCorpus<Result>(
  path: string,
  use: (api: Api) => Promise<Result>,
): Promise<Result> {
  let isNewAndEmpty = false as boolean;
  const isNew = !existsSync(path);
  const useAndNoteIfEmpty = (api: Api): Promise<Result> =>
    use(api).catch(async (error: unknown) => {
      isNewAndEmpty = isNew && (await api.call('corpus.overview', {})).homographs.length === 0;
      throw error;
    });
  try {
    return await withCorpus(path, useAndNoteIfEmpty, true);
  } finally {
    // The write-ahead log outlives our connection only while another process has the file open.
    if (isNewAndEmpty && !existsSync(`${path}-wal`)) unlinkSync(path);
  }
}

async function watchJobs(api: Api, stop: AbortSignal): Promise<void> {
  for (const { id, progress } of await api.call('jobs.list', {})) {
    if (stop.aborted) await api.call('jobs.cancel', { id });
    if (progress) showProgress(describeProgress(progress));
  }
}

function describeProgress({ stage, done, total }: NonNullable<JobStatus['progress']>): string {
  return `${stage}… ${Math.floor((100 * done) / total)}%`;
}
