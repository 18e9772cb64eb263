import { createElement } from 'react';
import { create } from 'zustand';
import type { CheckReport, ImportView, MergeReport } from '../../src-main/api/types.ts';
import { CORPUS_EXTENSION } from '../state/corpus.ts';
import { runJob } from '../state/jobs.ts';
import { showScreen } from '../state/navigation.ts';
import { askAgain } from '../state/queries.ts';
import { closeDialog, notify, notifyOfError, openDialog, useApp } from '../state/store.ts';
import { pickPaths } from '../host/pick.ts';
import { t } from '../i18n/i18n.ts';
import { refresh } from '../state/queue.ts';
import { forgetTrail } from '../state/undo-stack.ts';
import { MergeCopyDialog } from './MergeCopyDialog.tsx';

/** The latest reports, which outlive their screens. */
export const useTeam = create<{ merge: MergeReport | null; check: CheckReport | null }>(() => ({
  merge: null,
  check: null,
}));

export async function mergeCopy(): Promise<void> {
  const [other] = await pickPaths({
    title: t('copies.pick'),
    kind: 'files',
    extensions: [CORPUS_EXTENSION, 'jsonl'],
  });
  if (other === undefined) return;
  const onMerge = (): void => void mergeNow(other).catch(notifyOfError);
  openDialog(createElement(MergeCopyDialog, { other, onMerge }));
}

async function mergeNow(other: string): Promise<void> {
  closeDialog();
  useTeam.setState({ merge: null });
  showScreen('copies');
  const merge = await runJob('merge', { other });
  useTeam.setState({ merge });
  if (useApp.getState().screen !== 'copies')
    notify({ text: t('copies.merged', { count: merge.conflicts }), details: merge.warnings });
  await refresh();
}

/** Withdraws an import, or restores one that was withdrawn. */
export async function toggleImport({ id, withdrawn }: ImportView): Promise<void> {
  forgetTrail();
  const { occurrences, votes } = await runJob('imports.withdraw', { id, restore: withdrawn !== null });
  const change = { occurrences: Math.abs(occurrences), votes: Math.abs(votes) };
  notify({ text: t(withdrawn ? 'imports.restored' : 'imports.withdrew', change) });
  await refresh();
}

export async function undoTaggerRename(id: string): Promise<void> {
  forgetTrail();
  await runJob('taggers.part', { id });
  await refresh();
}

export async function backUpNow(): Promise<void> {
  await runJob('backups.make', {});
  notify({ text: t('backups.made') });
  askAgain();
}

export async function checkCorpus(mend: boolean): Promise<void> {
  const path = useApp.getState().overview?.path;
  if (path === undefined) return;
  useTeam.setState({ check: null });
  showScreen('backups');
  const check = await runJob('corpus.check', { path, mend });
  useTeam.setState({ check });
  if (useApp.getState().screen !== 'backups')
    notify(
      check.problems.length > 0
        ? { text: t('backups.unsound'), isError: true }
        : { text: t('backups.sound') },
    );
  if (check.mended.length > 0) await refresh();
}
