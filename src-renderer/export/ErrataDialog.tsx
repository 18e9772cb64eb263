import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { LabelChange } from '../../src-main/api/types.ts';
import type { Filter } from '../concordance/filter.ts';
import { pickSaveTarget } from '../host/pick.ts';
import { plural, say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { useApp } from '../state/store.ts';
import { hasDocuments } from '../state/store.ts';
import { useJobDialog } from '../state/use-job-dialog.ts';
import { Button, EnterButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { announceExport } from './announce.ts';
import { LabelChanges } from './LabelChanges.tsx';

export function ErrataDialog({ filter }: { filter?: Filter | undefined }): ReactNode {
  const name = useApp(({ overview }) => overview?.name ?? '');
  const dialog = useJobDialog();
  const preview = useQuery({
    queryKey: ['errata.preview', filter],
    queryFn: () => runJob('errata.preview', { filter }),
  });
  const save = useMutation({
    mutationFn: async (extension: 'csv' | 'xlsx') => {
      const target = await pickSaveTarget(say`Export the errata`, `${name}-errata`, extension);
      if (!target) return;
      const report = await runJob('export', { ...target, format: 'errata', filter });
      dialog.close();
      announceExport(report);
    },
    onError: dialog.notifyIfClosed,
  });
  const saveAs = (extension: 'csv' | 'xlsx') => () => {
    if (!save.isPending) save.mutate(extension);
  };

  return (
    <Dialog title={say`Export the errata`} layout="wide">
      <QueryResult query={preview}>
        {({ sentences, changes, warnings }) => (
          <>
            {hasDocuments() && sentences > 0 ? (
              <p>{say`Words that were corrected or excluded: ${sentences}. The sheet gives each one’s place in its file.`}</p>
            ) : (
              <Summary sentences={sentences} changes={changes} />
            )}
            <LabelChanges changes={changes} />
            <Warnings warnings={warnings} />
            <ErrorMessage>{save.error}</ErrorMessage>
            {sentences > 0 && (
              <div className="actions">
                <Button onClick={saveAs('xlsx')}>{say`Save for Excel`}</Button>
                <EnterButton autoFocus onClick={saveAs('csv')}>
                  {say`Save as CSV`}
                </EnterButton>
              </div>
            )}
          </>
        )}
      </QueryResult>
    </Dialog>
  );
}

function Summary({ sentences, changes }: { sentences: number; changes: LabelChange[] }): ReactNode {
  const firstLabels = changes
    .filter(({ was, label }) => was === null && label !== null)
    .reduce((total, { count }) => total + count, 0);
  const corrected = sentences - firstLabels;
  return (
    <p>
      {corrected === 0
        ? say`No label has been corrected or excluded yet.`
        : plural(
            corrected,
            say`1 sentence was corrected or excluded. The sheet gives its file and line as imported.`,
            say`${corrected} sentences were corrected or excluded. The sheet gives each one’s file and line as imported.`,
          )}{' '}
      {firstLabels > 0 &&
        plural(
          firstLabels,
          say`The sheet also has 1 sentence that got its first label.`,
          say`The sheet also has ${firstLabels} sentences that got their first label.`,
        )}
    </p>
  );
}
