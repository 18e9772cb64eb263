import { createElement } from 'react';
import { create } from 'zustand';
import type { ImportView, MergeReport } from '../../src-main/api/types.ts';
import { pickPaths } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { CORPUS_EXTENSION } from '../state/corpus.ts';
import { runJob } from '../state/jobs.ts';
import { showScreen } from '../state/navigation.ts';
import { refresh } from '../state/queue.ts';
import { closeDialog, notify, notifyOfError, openDialog, useApp } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { clearUndoStack } from '../state/undo-stack.ts';
import { MergeCopyDialog } from './MergeCopyDialog.tsx';

/** The latest merge's report, which outlives its screen. */
export const useMergeReport = create<{ merge: MergeReport | null }>(() => ({ merge: null }));

export async function pickCopyToMerge(): Promise<void> {
  const [other] = await pickPaths({
    title: say`Choose the other copy`,
    kind: 'files',
    extensions: [CORPUS_EXTENSION, 'jsonl'],
  });
  if (other === undefined) return;
  const onMerge = (): void => void mergeCopy(other).catch(notifyOfError);
  openDialog(createElement(MergeCopyDialog, { other, onMerge }));
}

async function mergeCopy(other: string): Promise<void> {
  closeDialog();
  useMergeReport.setState({ merge: null });
  showScreen('copies');
  const merge = await runJob('merge', { other });
  useMergeReport.setState({ merge });
  if (useApp.getState().screen !== 'copies')
    notify({
      text: say`Merged. Conflicts at the top of the queue: ${merge.conflicts}.`,
      details: merge.warnings,
    });
  await refresh();
}

/** Withdraws an import, or restores one that was withdrawn. */
export async function toggleImport({ id, withdrawn }: ImportView): Promise<void> {
  clearUndoStack();
  const { occurrences, votes } = await runJob('imports.withdraw', { id, restore: withdrawn !== null });
  const change = { occurrences: Math.abs(occurrences), votes: Math.abs(votes) };
  notify({
    text: withdrawn
      ? byUnit(
          say`Restored. Sentences more: ${change.occurrences}. Votes more: ${change.votes}.`,
          say`Restored. Words more: ${change.occurrences}. Votes more: ${change.votes}.`,
        )
      : byUnit(
          say`Withdrawn. Sentences fewer: ${change.occurrences}. Votes fewer: ${change.votes}.`,
          say`Withdrawn. Words fewer: ${change.occurrences}. Votes fewer: ${change.votes}.`,
        ),
  });
  await refresh();
}

export async function undoTaggerRename(id: string): Promise<void> {
  clearUndoStack();
  await runJob('taggers.part', { id });
  await refresh();
}
