import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BatchesView, BatchView } from '../../src-main/api/types.ts';
import { invalidateQueries, useOperation } from '../state/queries.ts';
import { closeDialog, notifyOfError, openDialog } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { splitPath } from '../host/pick.ts';
import { call } from '../host/host.ts';
import { formatDateTime, NO_VALUE } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Figures } from '../ui/Figures.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Path } from '../ui/Path.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Page } from '../ui/Page.tsx';
import { RoundDialog } from './RoundDialog.tsx';
import { isUnfinished, startTagging } from './tagger-mode.ts';
import './tagging.css';

export function BatchesScreen(): ReactNode {
  return <OneWord>{({ form }) => <Batches homograph={form} />}</OneWord>;
}

function Batches({ homograph }: { homograph: string }): ReactNode {
  return (
    <Page
      title={<Word>{homograph}</Word>}
      summary={say`Share the sentences out, and see what has come back.`}
    >
      <QueryResult query={useOperation('batches.view', { homograph })}>
        {(view) => (
          <div className="stack">
            <Figures
              figures={[
                [say`unlabelled and not sent`, view.pools.unlabelled],
                [
                  say`answers awaited`,
                  view.batches
                    .filter(({ isOut }) => isOut)
                    .reduce((n, each) => n + each.sentences - each.answered, 0),
                ],
                [say`need another opinion`, view.pools.unsettled],
                [say`known answers to hide`, view.knownAnswers],
              ]}
            />
            <div className="actions leading">
              <Button look="primary" onClick={() => openDialog(<RoundDialog view={view} />)}>
                {say`New round`}
              </Button>
              <CommandButton command="import" showsKey>
                {say`Import returned files`}
              </CommandButton>
              <CommandButton command="tagging" />
            </div>
            {view.batches.length > 0 ? (
              <Table {...view} />
            ) : (
              <EmptyState
                icon={Send}
                title={say`No batch has been sent`}
                text={say`A round gives each tagger an Excel file. Decide a few sentences yourself first, and they will be hidden in it as known answers.`}
              />
            )}
          </div>
        )}
      </QueryResult>
    </Page>
  );
}

function Table({ homograph, batches }: BatchesView): ReactNode {
  return (
    <Grid name={`batches ${homograph}`}>
      <table className="table batches">
        <thead>
          <tr>
            <th scope="col">{say`Tagger`}</th>
            <th scope="col" className="text">
              {say`Sent`}
            </th>
            <th scope="col">{say`Answered`}</th>
            <th scope="col">{say`Known answers right`}</th>
            <th scope="col">{say`State`}</th>
          </tr>
        </thead>
        <tbody>
          {batches.toReversed().map((batch) => (
            <Row key={batch.id} batch={batch} />
          ))}
        </tbody>
      </table>
    </Grid>
  );
}

function Row({ batch }: { batch: BatchView }): ReactNode {
  const { homograph, tagger, at, path, sentences, answered, blank, known } = batch;
  return (
    <tr data-row>
      <th scope="row">
        <bdi>{tagger}</bdi>
      </th>
      <td className="text">
        {formatDateTime(at)}
        <small title={path ?? undefined}>
          {path === null ? say`in the app` : <Path path={splitPath(path).name} />}
        </small>
      </td>
      <td>{say`${answered} of ${sentences}`}</td>
      <td>{known.answered > 0 ? <b>{say`${known.right} of ${known.answered}`}</b> : NO_VALUE}</td>
      <td>
        {isUnfinished(batch) ? (
          <>
            {blank > 0 && (
              <small>{plural(blank, say`Returned with one blank`, say`Returned with ${blank} blanks`)}</small>
            )}
            <Button
              look="bare"
              className="link"
              onClick={() => void startTagging(homograph, tagger).catch(notifyOfError)}
            >
              {say`Tag here`}
            </Button>
            <Button look="bare" className="link" onClick={() => openDialog(<WithdrawDialog batch={batch} />)}>
              {say.context('a batch')`Withdraw`}
            </Button>
          </>
        ) : answered === sentences ? (
          say`Returned`
        ) : (
          say`Withdrawn`
        )}
      </td>
    </tr>
  );
}

function WithdrawDialog({ batch: { id, tagger } }: { batch: BatchView }): ReactNode {
  return (
    <FormDialog
      title={say`Withdraw the batch of ${tagger}`}
      submit={say.context('a batch')`Withdraw`}
      onSubmit={() => call('batches.withdraw', { batch: id }).then(invalidateQueries).then(closeDialog)}
      focusesSubmit
    >
      <p>{say`Its answers so far stay, and the rest of its sentences can go into another round. Should the file come back after all, it still imports.`}</p>
    </FormDialog>
  );
}
