import { Check, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ModelListing } from '../../src-main/api/types.ts';
import { pickPaths } from '../host/pick.ts';
import { runJob } from '../state/jobs.ts';
import { useModels } from '../state/models.ts';
import { askAgain, useOperation } from '../state/queries.ts';
import { closeDialog, notifyOfError, openDialog } from '../state/store.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Grid } from '../ui/Grid.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { InstallDialog } from './InstallDialog.tsx';
import { install } from './runs.ts';
import './models.css';

export function ModelsScreen(): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet title={t('commands.models')} summary={t('models.intro')} isNarrow>
      <Answered query={useOperation('models.list', {})}>
        {(models) => (
          <Grid name="models">
            <ul className="slabs models">
              <li data-row>
                <div className="grow">
                  <h3>{t('models.names.built-in')}</h3>
                  <p>{t('models.builtIn')}</p>
                </div>
                <CommandButton command="check" look="primary" showsKey />
              </li>
              {models.map((model) => (
                <Model key={model.id} model={model} />
              ))}
              <OtherEncoder listed={models} />
            </ul>
            <div className="actions leading" data-row>
              <CommandButton command="classify" />
              <CommandButton command="diacritize" />
            </div>
          </Grid>
        )}
      </Answered>
      <p className="hint">
        <WifiOff /> {t('models.network')}
      </p>
    </Sheet>
  );
}

async function remove(id: string): Promise<void> {
  await runJob('models.remove', { id });

  askAgain();
}

function Model({ model }: { model: ModelListing }): ReactNode {
  const { t } = useTranslation();
  const { id, title, role, licence, origin, downloadBytes, installed, revision, isTested } = model;
  const { installing, isRunning } = useModels();
  const isInterrupted = model.downloadedBytes > 0;
  const facts = [
    ...(downloadBytes > 0 ? [t('models.facts.size', { megabytes: Math.round(downloadBytes / 1e6) })] : []),
    licence === null ? t('models.facts.noLicence') : t('models.facts.licence', { licence }),
    t('models.facts.origin', { origin }),
    ...(revision === null ? [] : [t('models.facts.revision', { revision: revision.slice(0, 7) })]),
  ];

  async function installFromFolder(): Promise<void> {
    const [folder] = await pickPaths({ title: t('models.fromFolder'), kind: 'folder', extensions: [] });
    if (folder !== undefined) await install(model, folder);
  }

  return (
    <li data-row aria-label={title}>
      <div className="grow">
        <h3>
          <bdi>{title}</bdi>
        </h3>
        <p>{t(role === 'encoder' ? 'models.roles.encoder' : 'models.roles.diacritizer')}</p>
        <small>{facts.join(' · ')}</small>
        {!isTested && (
          <small className="untested">{t(installed ? 'models.checkedOnly' : 'models.untested')}</small>
        )}
      </div>
      {installing === id && <JobProgress operation="models.install" />}
      {installed && (
        <>
          <span className="installed">
            <Check /> {t('models.installed')}
          </span>
          <Button disabled={isRunning} onClick={() => openDialog(<RemoveModelDialog model={model} />)}>
            {t('models.remove')}
          </Button>
        </>
      )}
      {!installed && installing !== id && (
        <>
          <Button disabled={installing !== null} onClick={() => void install(model)}>
            {t(isInterrupted ? 'models.resume' : 'models.download')}
          </Button>
          <Button look="quiet" disabled={installing !== null} onClick={() => void installFromFolder()}>
            {t('models.fromFolder')}
          </Button>
          {isInterrupted && (
            <Button look="quiet" onClick={() => void remove(id).catch(notifyOfError)}>
              {t('models.discard')}
            </Button>
          )}
        </>
      )}
    </li>
  );
}

function OtherEncoder({ listed }: { listed: ModelListing[] }): ReactNode {
  const { t } = useTranslation();
  const installing = useModels((state) => state.installing);
  const isHere = installing !== null && !listed.some(({ id }) => id === installing);
  return (
    <li data-row aria-label={t('models.other.title')}>
      <div className="grow">
        <h3>{t('models.other.title')}</h3>
        <p>{isHere && installing ? <bdi>{installing}</bdi> : t('models.other.text')}</p>
      </div>
      {isHere ? (
        <JobProgress operation="models.install" />
      ) : (
        <Button disabled={installing !== null} onClick={() => openDialog(<InstallDialog />)}>
          {t('models.other.choose')}
        </Button>
      )}
    </li>
  );
}

function RemoveModelDialog({ model: { id, title } }: { model: ModelListing }): ReactNode {
  const { t } = useTranslation();
  return (
    <FormDialog
      title={t('models.removeWhy', { title })}
      submit={t('models.remove')}
      focusesSubmit
      onSubmit={() => remove(id).then(closeDialog)}
    >
      <p>{t('models.removeText')}</p>
    </FormDialog>
  );
}
