import { Check, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ModelListing } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { useModels } from '../state/models.ts';
import { invalidateQueries } from '../state/queries.ts';
import { closeDialog, notifyOfError, openDialog } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { joinFacts } from '../ui/facts.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Grid } from '../ui/Grid.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { Page } from '../ui/Page.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { InstallDialog } from './InstallDialog.tsx';
import { installModel, pickModelFolder } from './runs.ts';
import './models.css';

export function ModelsScreen(): ReactNode {
  return (
    <Page
      title={say`Models`}
      summary={say`Magiah comes with a model of its own. Once another is installed, “Run models” runs it too.`}
      isNarrow
    >
      <OperationResult name="models.list" input={{}}>
        {(models) => (
          <Grid name="models">
            <ul className="card-list models">
              <li data-row>
                <div className="grow">
                  <h3>{say`Built-in model`}</h3>
                  <p>{say`Classifier and diacritizer. Needs no download.`}</p>
                </div>
                <CommandButton command="runModels" look="primary" showsKey />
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
      </OperationResult>
      <p className="hint">
        <WifiOff />{' '}
        {say`Downloading a model is the only use that Magiah makes of the network, and your sentences never leave this machine. With no network, install from a folder that holds the model’s files.`}
      </p>
    </Page>
  );
}

async function remove(id: string): Promise<void> {
  await runJob('models.remove', { id });
  invalidateQueries();
}

function Model({ model }: { model: ModelListing }): ReactNode {
  const { id, title, role, licence, origin, downloadBytes, installed, revision, isTested } = model;
  const { installing, isRunning } = useModels();
  const isInterrupted = model.downloadedBytes > 0;
  const facts = [
    downloadBytes > 0 && say`${Math.round(downloadBytes / 1e6)} MB`,
    licence === null ? say`licence on its makers’ page` : say`${licence} licence`,
    say`by ${origin}`,
    revision !== null && say`revision ${revision.slice(0, 7)}`,
  ];

  async function installFromFolder(): Promise<void> {
    const folder = await pickModelFolder();
    if (folder !== undefined) await installModel(model, folder);
  }

  return (
    <li data-row aria-label={title}>
      <div className="grow">
        <h3>
          <bdi>{title}</bdi>
        </h3>
        <p>{role === 'encoder' ? say`Encoder, for the classifier` : say`Diacritizer`}</p>
        <small>{joinFacts(facts)}</small>
        {!isTested && (
          <small className="own-line">
            {installed
              ? say`Not run by the Magiah project. It passed the check on the sample.`
              : say`Not run by the Magiah project. Installing checks it on the sample.`}
          </small>
        )}
      </div>
      {installing === id && <JobProgress operation="models.install" />}
      {installed && (
        <>
          <span className="installed">
            <Check /> {say`Installed`}
          </span>
          <Button disabled={isRunning} onClick={() => openDialog(<RemoveModelDialog model={model} />)}>
            {say`Remove`}
          </Button>
        </>
      )}
      {!installed && installing !== id && (
        <>
          <Button disabled={installing !== null} onClick={() => void installModel(model)}>
            {isInterrupted ? say`Resume the download` : say`Download`}
          </Button>
          <Button look="quiet" disabled={installing !== null} onClick={() => void installFromFolder()}>
            {say`Install from a folder`}
          </Button>
          {isInterrupted && (
            <Button look="quiet" onClick={() => void remove(id).catch(notifyOfError)}>
              {say`Discard the download`}
            </Button>
          )}
        </>
      )}
    </li>
  );
}

function OtherEncoder({ listed }: { listed: ModelListing[] }): ReactNode {
  const installing = useModels((state) => state.installing);
  const isHere = installing !== null && !listed.some(({ id }) => id === installing);
  return (
    <li data-row aria-label={say`Another encoder`}>
      <div className="grow">
        <h3>{say`Another encoder`}</h3>
        <p>
          {isHere && installing ? (
            <bdi>{installing}</bdi>
          ) : (
            say`Any BERT or RoBERTa that reads Hebrew, from the model hub or from a folder.`
          )}
        </p>
      </div>
      {isHere ? (
        <JobProgress operation="models.install" />
      ) : (
        <Button disabled={installing !== null} onClick={() => openDialog(<InstallDialog />)}>
          {say`Choose an encoder`}
        </Button>
      )}
    </li>
  );
}

function RemoveModelDialog({ model: { id, title } }: { model: ModelListing }): ReactNode {
  return (
    <FormDialog
      title={say`Remove ${title}?`}
      submit={say`Remove`}
      focusesSubmit
      onSubmit={() => remove(id).then(closeDialog)}
    >
      <p>{say`Its votes stay in the corpus. To use it again, you will have to install it again.`}</p>
    </FormDialog>
  );
}
