import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BatchesView, BatchView } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { splitPath } from '../host/pick.ts';
import { formatDateTime, NO_VALUE } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { invalidateQueries } from '../state/queries.ts';
import { closeDialog, hasDocuments, notifyOfError, openDialog } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { DataTable } from '../ui/DataTable.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Figures } from '../ui/Figures.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Path } from '../ui/Path.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { WordPage } from '../ui/WordPage.tsx';
import { RoundDialog } from './RoundDialog.tsx';
import { isUnfinished, startTagging } from './tagger-mode.ts';

export function BatchesScreen(): ReactNode {
  return (
    <WordPage summary={say`Share the sentences out, and see what has come back.`}>
      {({ form }) => (
        <OperationResult name="batches.view" input={{ homograph: form }}>
          {(view) => <Batches view={view} />}
        </OperationResult>
      )}
    </WordPage>
  );
}

function Batches({ view }: { view: BatchesView }): ReactNode {
  const awaited = view.batches.filter(({ isOut }) => isOut).map((batch) => batch.sentences - batch.answered);
  return (
    <div className="stack">
      <Figures
        figures={[
          [
            hasDocuments() ? say`not sent or answered yet` : say`unlabelled and not sent`,
            view.pools.unlabelled,
          ],
          [say`answers awaited`, awaited.reduce((total, count) => total + count, 0)],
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
  );
}

function Table({ homograph, batches }: BatchesView): ReactNode {
  return (
    <Grid name={`batches ${homograph}`}>
      <DataTable
        rows={batches.toReversed()}
        keyOf={(batch) => batch.id}
        columns={[
          { heading: say`Tagger`, cell: (batch) => <bdi>{batch.tagger}</bdi> },
          { heading: say`Sent`, cell: (batch) => <Sent {...batch} />, className: 'text' },
          { heading: say`Answered`, cell: (batch) => say`${batch.answered} of ${batch.sentences}` },
          {
            heading: say`Known answers right`,
            cell: ({ known }) =>
              known.answered > 0 ? <b>{say`${known.right} of ${known.answered}`}</b> : NO_VALUE,
          },
          { heading: say`State`, cell: (batch) => <State batch={batch} /> },
        ]}
      />
    </Grid>
  );
}

function Sent({ at, path }: BatchView): ReactNode {
  return (
    <>
      {formatDateTime(at)}
      <small className="own-line" title={path ?? undefined}>
        {path === null ? say`in the app` : <Path path={splitPath(path).name} />}
      </small>
    </>
  );
}

function State({ batch }: { batch: BatchView }): ReactNode {
  const { homograph, tagger, sentences, answered, blank } = batch;
  if (!isUnfinished(batch)) return answered === sentences ? say`Returned` : say`Withdrawn`;
  return (
    <>
      {blank > 0 && (
        <small className="own-line">
          {plural(blank, say`Returned with one blank`, say`Returned with ${blank} blanks`)}
        </small>
      )}
      <Button
        look="link"
        onClick={() => void startTagging(homograph, tagger).catch(notifyOfError)}
      >{say`Tag here`}</Button>
      <Button look="link" onClick={() => openDialog(<WithdrawDialog batch={batch} />)}>{say.context(
        'a batch',
      )`Withdraw`}</Button>
    </>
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
