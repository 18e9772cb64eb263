import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { MergeEffects } from '../import/MergeEffects.tsx';
import { stopPreviews } from '../import/use-preview.ts';
import { runJob } from '../state/jobs.ts';
import { closeDialog, notifyOfError } from '../state/store.ts';
import { Button, EnterButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { Path } from '../ui/Path.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { MergeFigures } from './MergeFigures.tsx';
import './replication.css';

export function MergeCopyDialog({ other, onMerge }: { other: string; onMerge: () => void }): ReactNode {
  useEffect(() => () => void stopPreviews('merge.preview').catch(notifyOfError), []);
  const preview = useQuery({
    queryKey: ['merge.preview', other],
    queryFn: () => runJob('merge.preview', { other }),
  });
  return (
    <Dialog title={say`Merge another copy`} layout="wide">
      <p>
        <Path path={other} />
      </p>
      <JobProgress operation="merge.preview" />
      <QueryResult query={preview}>
        {(report) => (
          <>
            <Warnings warnings={report.warnings} />
            <MergeFigures report={report} title={say`Merging will add`} />
            <MergeEffects {...report} />
            <div className="actions">
              {/* Enter must not merge a file that was picked by mistake. */}
              {report.isUnrelated && <Button onClick={onMerge}>{say`Merge anyway`}</Button>}
              <EnterButton autoFocus onClick={report.isUnrelated ? closeDialog : onMerge}>
                {report.isUnrelated ? say`Cancel` : say`Merge`}
              </EnterButton>
            </div>
          </>
        )}
      </QueryResult>
    </Dialog>
  );
}
