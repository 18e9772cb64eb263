import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckReport } from '../../src-main/api/types.ts';
import { splitPath } from '../host/pick.ts';
import { say, verbatim } from '../i18n/say.ts';
import { LeftOutActs } from '../recovery/LeftOutActs.tsx';
import { notifyOfError, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { Grid } from '../ui/Grid.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { Page } from '../ui/Page.tsx';
import { Path } from '../ui/Path.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { checkCorpus, useCheckReport } from './acts.ts';
import { describeBackup, nameBackup, offerRestore } from './RestoreDialog.tsx';
import './backups.css';

export function BackupsScreen(): ReactNode {
  const path = useApp(({ overview }) => overview?.path);
  const check = useCheckReport((state) => state.check);
  return (
    <Page
      title={say`Backups`}
      summary={say`Made every half hour of work, and before every merge, upgrade and restore.`}
      isNarrow
    >
      <OperationResult name="backups.list" input={{ path }}>
        {({ backups, failure }) => (
          <Grid name="backups">
            <div className="actions leading" data-row>
              <CommandButton command="backUp" />
              <CommandButton command="checkCorpus" />
              <JobProgress />
            </div>
            {failure !== null && (
              <ErrorMessage>{say`The last backup failed. ${verbatim(failure)}`}</ErrorMessage>
            )}
            {check && <CheckFindings check={check} />}
            <LeftOutActs />
            <section>
              <h3>{backups.length > 0 ? say`Backups of this corpus` : say`There is no backup yet`}</h3>
              <ul className="card-list records">
                {backups.map((backup) => (
                  <li key={backup.path} data-row>
                    <div className="grow">
                      <p>{nameBackup(backup)}</p>
                      <small>{describeBackup(backup)}</small>
                    </div>
                    {backup.reason !== 'damaged' && (
                      <Button
                        onClick={() => void offerRestore({ path, chosen: backup.path }).catch(notifyOfError)}
                      >
                        {say`Restore`}
                      </Button>
                    )}
                  </li>
                ))}
              </ul>
              {backups[0] && (
                <p className="hint">
                  {say`They are kept apart from the corpus, in`}{' '}
                  <Path path={splitPath(backups[0].path).folder} />
                </p>
              )}
            </section>
          </Grid>
        )}
      </OperationResult>
    </Page>
  );
}

function CheckFindings({ check: { problems, mended } }: { check: CheckReport }): ReactNode {
  if (problems.length === 0) {
    return (
      <p className="sound" role="status">
        <CircleCheck /> {mended.length > 0 ? say`Mended. No damage is left.` : say`No damage was found.`}
      </p>
    );
  }
  const canMend = problems.every(({ kind }) => kind === 'derived');
  return (
    <div className="findings">
      {problems.map(({ message }) => (
        <ErrorMessage key={message}>{message}</ErrorMessage>
      ))}
      <p className="hint">
        {canMend
          ? say`No vote or decision is affected: all of this can be worked out anew.`
          : say`This cannot be mended in place. Restore a backup.`}
      </p>
      {canMend && (
        <div className="actions leading" data-row>
          <Button look="primary" onClick={() => void checkCorpus(true).catch(notifyOfError)}>
            {say`Mend`}
          </Button>
        </div>
      )}
    </div>
  );
}
