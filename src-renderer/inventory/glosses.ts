// The glosses and guidelines of the whole corpus, as a sheet.
import { pickExportTarget, pickPaths } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { refresh } from '../state/queue.ts';
import { notify, useApp } from '../state/store.ts';
import { clearUndoStack } from '../state/undo-stack.ts';

export async function exportGlosses(): Promise<void> {
  const target = await pickExportTarget({
    title: say`Export glosses and guidelines`,
    extensions: ['xlsx', 'csv'],
    defaultPath: `${useApp.getState().overview?.name ?? ''}-glosses.xlsx`,
  });
  if (!target) return;
  const { path } = await runJob('glosses.export', target);
  notify({ text: say`Exported the glosses and guidelines to ${path}` });
}

export async function importGlosses(): Promise<void> {
  const [path, another] = await pickPaths({
    title: say`Import glosses and guidelines`,
    kind: 'files',
    extensions: ['xlsx', 'csv', 'tsv', 'txt'],
  });
  if (path === undefined) return;
  if (another !== undefined) {
    notify({ text: say`Choose one sheet at a time.`, isError: true });
    return;
  }
  const changed = await runJob('glosses.import', { path });
  // The next undo takes back this act, and no longer the last decision.
  clearUndoStack();
  await refresh();
  notify({
    text:
      changed.glosses + changed.guidelines > 0
        ? say`Glosses changed: ${changed.glosses}. Guidelines changed: ${changed.guidelines}. One undo takes them all back.`
        : say`Nothing changed: the corpus has all that the sheet says.`,
  });
}
