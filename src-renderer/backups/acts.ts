import { create } from 'zustand';
import type { CheckReport } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { showScreen } from '../state/navigation.ts';
import { invalidateQueries } from '../state/queries.ts';
import { refresh } from '../state/queue.ts';
import { notify, useApp } from '../state/store.ts';

/** The latest integrity check's report, which outlives its screen. */
export const useCheckReport = create<{ check: CheckReport | null }>(() => ({ check: null }));

export async function backUpNow(): Promise<void> {
  await runJob('backups.make', {});
  notify({ text: say`Backed up.` });
  invalidateQueries();
}

export async function checkCorpus(mend: boolean): Promise<void> {
  const path = useApp.getState().overview?.path;
  if (path === undefined) return;
  useCheckReport.setState({ check: null });
  showScreen('backups');
  const check = await runJob('corpus.check', { path, mend });
  useCheckReport.setState({ check });
  if (useApp.getState().screen !== 'backups')
    notify(
      check.problems.length > 0
        ? { text: say`The corpus is damaged. See Backups.`, isError: true }
        : { text: say`No damage was found.` },
    );
  if (check.mended.length > 0) await refresh();
}
