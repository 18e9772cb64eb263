import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BatchesView, BatchView } from '../../src-main/api/types.ts';
import { askAgain, useOperation } from '../state/queries.ts';
import { closeDialog, notifyOfError, openDialog } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { splitPath } from '../host/pick.ts';
import { call } from '../host/host.ts';
import { moment, NO_VALUE, number } from '../i18n/i18n.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Figures } from '../ui/Figures.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Path } from '../ui/Path.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { RoundDialog } from './RoundDialog.tsx';
import { isUnfinished, startTagging } from './tagger-mode.ts';
import './tagging.css';

export function BatchesScreen(): ReactNode {
  return <OneWord>{({ form }) => <Batches homograph={form} />}</OneWord>;
}

function Batches({ homograph }: { homograph: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Sheet title={<Word>{homograph}</Word>} summary={t('batches.summary')}>
      <Answered query={useOperation('batches.view', { homograph })}>
        {(view) => (
          <div className="stack">
            <Figures
              figures={[
                [t('batches.figures.unsent'), view.pools.unlabelled],
                [
                  t('batches.figures.out'),
                  view.batches
                    .filter(({ isOut }) => isOut)
                    .reduce((n, each) => n + each.sentences - each.answered, 0),
                ],
                [t('batches.figures.unsettled'), view.pools.unsettled],
                [t('batches.figures.known'), view.knownAnswers],
              ]}
            />
            <div className="actions leading">
              <Button look="primary" onClick={() => openDialog(<RoundDialog view={view} />)}>
                {t('batches.new')}
              </Button>
              <CommandButton command="import" showsKey>
                {t('batches.import')}
              </CommandButton>
              <CommandButton command="tagging" />
            </div>
            {view.batches.length > 0 ? (
              <Table {...view} />
            ) : (
              <EmptyState icon={Send} title={t('batches.none')} text={t('batches.noneText')} />
            )}
          </div>
        )}
      </Answered>
    </Sheet>
  );
}

function Table({ homograph, batches }: BatchesView): ReactNode {
  const { t } = useTranslation();
  return (
    <Grid name={`batches ${homograph}`}>
      <table className="table batches">
        <thead>
          <tr>
            <th scope="col">{t('batches.columns.tagger')}</th>
            <th scope="col" className="text">
              {t('batches.columns.sent')}
            </th>
            <th scope="col">{t('batches.columns.answered')}</th>
            <th scope="col">{t('batches.columns.known')}</th>
            <th scope="col">{t('batches.columns.state')}</th>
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
  const { t } = useTranslation();
  const { homograph, tagger, at, path, sentences, answered, blank, known } = batch;
  return (
    <tr data-row>
      <th scope="row">
        <bdi>{tagger}</bdi>
      </th>
      <td className="text">
        {moment(at)}
        <small title={path ?? undefined}>
          {path === null ? t('batches.inApp') : <Path path={splitPath(path).name} />}
        </small>
      </td>
      <td>{t('batches.of', { part: number(answered), whole: number(sentences) })}</td>
      <td>
        {known.answered > 0 ? (
          <b>{t('batches.of', { part: number(known.right), whole: number(known.answered) })}</b>
        ) : (
          NO_VALUE
        )}
      </td>
      <td>
        {isUnfinished(batch) ? (
          <>
            {blank > 0 && <small>{t('batches.blank', { count: blank })}</small>}
            <Button
              look="bare"
              className="link"
              onClick={() => void startTagging(homograph, tagger).catch(notifyOfError)}
            >
              {t('batches.tag')}
            </Button>
            <Button look="bare" className="link" onClick={() => openDialog(<WithdrawDialog batch={batch} />)}>
              {t('batches.withdraw')}
            </Button>
          </>
        ) : (
          t(answered === sentences ? 'batches.returned' : 'batches.withdrawn')
        )}
      </td>
    </tr>
  );
}

function WithdrawDialog({ batch: { id, tagger } }: { batch: BatchView }): ReactNode {
  const { t } = useTranslation();
  return (
    <FormDialog
      title={t('batches.withdrawTitle', { tagger })}
      submit={t('batches.withdraw')}
      onSubmit={() => call('batches.withdraw', { batch: id }).then(askAgain).then(closeDialog)}
      focusesSubmit
    >
      <p>{t('batches.withdrawText')}</p>
    </FormDialog>
  );
}
