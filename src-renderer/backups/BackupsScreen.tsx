import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CheckReport } from '../../src-main/api/types.ts';
import { splitPath } from '../host/pick.ts';
import { LeftOutActs } from '../recovery/LeftOutActs.tsx';
import { useOperation } from '../state/queries.ts';
import { notifyOfError, useApp } from '../state/store.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { Grid } from '../ui/Grid.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { Path } from '../ui/Path.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { checkCorpus, useCheckReport } from './acts.ts';
import { describeBackup, nameBackup, offerRestore } from './RestoreDialog.tsx';
import './backups.css';

export function BackupsScreen(): ReactNode {
  const { t } = useTranslation();
  const path = useApp(({ overview }) => overview?.path);
  const check = useCheckReport((state) => state.check);
  return (
    <Sheet title={t('commands.backups')} summary={t('backups.summary')} isNarrow>
      <Answered query={useOperation('backups.list', { path })}>
        {({ backups, failure }) => (
          <Grid name="backups">
            <div className="actions leading" data-row>
              <CommandButton command="backUp" />
              <CommandButton command="checkCorpus" />
              <JobProgress />
            </div>
            {failure !== null && <Problem>{t('backups.failed', { failure })}</Problem>}
            {check && <Findings check={check} />}
            <LeftOutActs />
            <section>
              <h3>{t(backups.length > 0 ? 'backups.kept' : 'backups.none')}</h3>
              <ul className="slabs records">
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
                        {t('backups.restore')}
                      </Button>
                    )}
                  </li>
                ))}
              </ul>
              {backups[0] && (
                <p className="hint">
                  {t('backups.where')} <Path path={splitPath(backups[0].path).folder} />
                </p>
              )}
            </section>
          </Grid>
        )}
      </Answered>
    </Sheet>
  );
}

function Findings({ check: { problems, mended } }: { check: CheckReport }): ReactNode {
  const { t } = useTranslation();
  if (problems.length === 0) {
    return (
      <p className="sound" role="status">
        <CircleCheck /> {t(mended.length > 0 ? 'backups.mended' : 'backups.sound')}
      </p>
    );
  }
  const canMend = problems.every(({ kind }) => kind === 'derived');
  return (
    <div className="findings">
      {problems.map(({ message }) => (
        <Problem key={message}>{message}</Problem>
      ))}
      <p className="hint">{t(canMend ? 'backups.canMend' : 'backups.cannotMend')}</p>
      {canMend && (
        <div className="actions leading" data-row>
          <Button look="primary" onClick={() => void checkCorpus(true).catch(notifyOfError)}>
            {t('backups.mend')}
          </Button>
        </div>
      )}
    </div>
  );
}
