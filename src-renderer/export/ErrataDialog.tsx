import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LabelChange } from '../../src-main/api/types.ts';
import { runJob } from '../state/jobs.ts';
import { closeDialog, notify, useApp } from '../state/store.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import type { Filter } from '../concordance/filter.ts';
import { pickExportTarget } from '../host/pick.ts';
import { messageOf } from '../host/host.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Key } from '../ui/Key.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { LabelChanges } from './LabelChanges.tsx';

export function ErrataDialog({ filter }: { filter?: Filter | undefined }): ReactNode {
  const { t } = useTranslation();
  const name = useApp(({ overview }) => overview?.name ?? '');
  const dialog = useJobDialog();
  const preview = useQuery({
    queryKey: ['errata.preview', filter],
    queryFn: () => runJob('errata.preview', { filter }),
  });
  const save = useMutation({
    mutationFn: async (extension: 'csv' | 'xlsx') => {
      const target = await pickExportTarget({
        title: t('commands.errata'),
        extensions: [extension],
        defaultPath: `${name}-errata.${extension}`,
      });
      if (!target) return;
      const report = await runJob('export', { ...target, format: 'errata', filter });
      dialog.close();
      notify({ text: t('export.done', { count: report.sentences, path: report.path }) });
    },
    onError: dialog.notifyIfClosed,
  });
  const saveAs = (extension: 'csv' | 'xlsx') => () => {
    if (!save.isPending) save.mutate(extension);
  };

  return (
    <Dialog title={t('commands.errata')} onClose={closeDialog} layout="wide">
      <Answered query={preview}>
        {({ sentences, changes, warnings }) => (
          <>
            <Summary sentences={sentences} changes={changes} />
            <LabelChanges changes={changes} />
            <Warnings warnings={warnings} />
            {save.error && <Problem>{messageOf(save.error)}</Problem>}
            {sentences > 0 && (
              <div className="actions">
                <Button onClick={saveAs('xlsx')}>{t('errata.asWorkbook')}</Button>
                <Button look="primary" autoFocus onClick={saveAs('csv')}>
                  {t('errata.asCsv')} <Key chord="Enter" />
                </Button>
              </div>
            )}
          </>
        )}
      </Answered>
    </Dialog>
  );
}

function Summary({ sentences, changes }: { sentences: number; changes: LabelChange[] }): ReactNode {
  const { t } = useTranslation();
  const firstLabels = changes
    .filter(({ was, label }) => was === null && label !== null)
    .reduce((total, { count }) => total + count, 0);
  const corrected = sentences - firstLabels;
  return (
    <p>
      {corrected === 0 ? t('errata.none') : t('errata.summary', { count: corrected })}{' '}
      {firstLabels > 0 && t('errata.firstLabels', { count: firstLabels })}
    </p>
  );
}
