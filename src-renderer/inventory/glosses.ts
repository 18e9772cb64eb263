// The glosses and guidelines of the whole corpus, as a sheet.
import { runJob } from '../state/jobs.ts';
import { notify, useApp } from '../state/store.ts';
import { pickExportTarget, pickPaths } from '../host/pick.ts';
import { t } from '../i18n/i18n.ts';
import { refresh } from '../state/queue.ts';
import { forgetTrail } from '../state/undo-stack.ts';

export async function exportGlosses(): Promise<void> {
  const target = await pickExportTarget({
    title: t('commands.exportGlosses'),
    extensions: ['xlsx', 'csv'],
    defaultPath: `${useApp.getState().overview?.name ?? ''}-glosses.xlsx`,
  });
  if (!target) return;
  notify({ text: t('glosses.exported', await runJob('glosses.export', target)) });
}

export async function importGlosses(): Promise<void> {
  const [path, another] = await pickPaths({
    title: t('commands.importGlosses'),
    kind: 'files',
    extensions: ['xlsx', 'csv', 'tsv', 'txt'],
  });
  if (path === undefined) return;
  if (another !== undefined) {
    notify({ text: t('glosses.oneFile'), isError: true });
    return;
  }
  const changed = await runJob('glosses.import', { path });
  // The next undo takes back this act, and no longer the last decision.
  forgetTrail();
  await refresh();
  notify({
    text: changed.glosses + changed.guidelines > 0 ? t('glosses.imported', changed) : t('glosses.same'),
  });
}
