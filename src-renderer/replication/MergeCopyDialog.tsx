import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { JobProgress } from '../ui/JobProgress.tsx';
import { runJob } from '../state/jobs.ts';
import { closeDialog, notifyOfError } from '../state/store.ts';
import { MergeEffects } from '../import/MergeEffects.tsx';
import { stopPreviews } from '../import/use-preview.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Key } from '../ui/Key.tsx';
import { Path } from '../ui/Path.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { MergeFigures } from './MergeFigures.tsx';
import './replication.css';

export function MergeCopyDialog({ other, onMerge }: { other: string; onMerge: () => void }): ReactNode {
  const { t } = useTranslation();
  useEffect(() => () => void stopPreviews('merge.preview').catch(notifyOfError), []);
  const preview = useQuery({
    queryKey: ['merge.preview', other],
    queryFn: () => runJob('merge.preview', { other }),
  });
  return (
    <Dialog title={t('commands.mergeCopy')} onClose={closeDialog} layout="wide">
      <p>
        <Path path={other} />
      </p>
      <JobProgress operation="merge.preview" />
      <Answered query={preview}>
        {(report) => (
          <>
            <Warnings warnings={report.warnings} />
            <MergeFigures report={report} title={t('copies.willAdd')} />
            <MergeEffects {...report} />
            {/* Enter must not merge a file that was picked by mistake. */}
            {report.isUnrelated ? (
              <div className="actions">
                <Button onClick={onMerge}>{t('copies.mergeAnyway')}</Button>
                <Button look="primary" autoFocus onClick={closeDialog}>
                  {t('app.cancel')} <Key chord="Enter" />
                </Button>
              </div>
            ) : (
              <div className="actions">
                <Button look="primary" autoFocus onClick={onMerge}>
                  {t('copies.merge')} <Key chord="Enter" />
                </Button>
              </div>
            )}
          </>
        )}
      </Answered>
    </Dialog>
  );
}
