import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Agreement } from '../../src-main/api/types.ts';
import { Figure } from '../concordance/Figure.tsx';
import { pickExportTarget } from '../host/pick.ts';
import { decimal, NO_VALUE, number, rate, t } from '../i18n/i18n.ts';
import { runJob } from '../state/jobs.ts';
import { useOperation } from '../state/queries.ts';
import { homographsOf, notify, notifyOfError, sourcesOf, useApp } from '../state/store.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Sheet, WordTitle } from '../ui/Sheet.tsx';

/** A crowd has thousands of pairs. Those with the most sentences in common say the most. */
const PAIRS_SHOWN = 100;

export function TaggersScreen(): ReactNode {
  const { t } = useTranslation();
  const word = useApp((state) => state.word);
  const hasVotes = useApp((state) =>
    homographsOf(state).some(
      ({ form, reliability }) =>
        (word ?? form) === form &&
        sourcesOf(state).some(({ name, kind }) => kind === 'tagger' && Object.hasOwn(reliability, name)),
    ),
  );
  return (
    <Sheet
      title={<WordTitle word={word} />}
      summary={t('taggers.summary')}
      tools={<CommandButton command="imports" look="quiet" />}
    >
      {hasVotes ? (
        <Standings homograph={word ?? undefined} />
      ) : (
        <EmptyState icon={Users} title={t('taggers.none')} text={t('taggers.noneText')}>
          <CommandButton command="import" look="primary" showsKey />
          {word !== null && <CommandButton command="allWords" showsKey />}
        </EmptyState>
      )}
    </Sheet>
  );
}

async function saveReport(source: string): Promise<void> {
  const defaultPath = `${source.replace(/[^\p{L}\p{N} _-]/gu, '_')} overruled.csv`;
  const target = await pickExportTarget({
    title: t('taggers.reportTitle', { source }),
    extensions: ['csv'],
    defaultPath,
  });
  if (!target) return;
  notify({
    text: t('export.done', {
      count: await runJob('taggers.report', { source, ...target }),
      path: target.path,
    }),
  });
}

function Standings({ homograph }: { homograph: string | undefined }): ReactNode {
  const { t } = useTranslation();
  return (
    <Answered query={useOperation('agreement', { homograph })}>
      {({ krippendorffAlpha: alpha, sentences, sources, pairs }) => (
        <Grid name="taggers">
          <p className="headline">
            <b>{alpha === null ? t('taggers.undefined') : decimal(alpha, 3)}</b> {t('taggers.alpha')}
          </p>
          <p className="muted">
            {t('taggers.basis', sentences)}{' '}
            {alpha === null && t(sentences.used === 0 ? 'taggers.noOverlap' : 'taggers.allAlike')}
          </p>
          <section>
            <h3>{t('taggers.each')}</h3>
            <table className="table">
              <thead>
                <tr>
                  <th scope="col">{t('taggers.columns.tagger')}</th>
                  <th scope="col">{t('taggers.columns.votes')}</th>
                  <th scope="col">{t('taggers.columns.accuracy')}</th>
                  <th scope="col">{t('taggers.columns.interval')}</th>
                  <th scope="col">{t('taggers.columns.overruled')}</th>
                  <th scope="col">{t('taggers.columns.report')}</th>
                </tr>
              </thead>
              <tbody>
                {sources
                  .toSorted((a, b) => a.source.localeCompare(b.source))
                  .map(({ source, votes, accuracy, overruled }) => (
                    <tr key={source} data-row>
                      <th scope="row">
                        <bdi>{source}</bdi>
                      </th>
                      <td>
                        <Figure filter={{ homograph, votes: [{ source, answer: 'any' }] }} count={votes} />
                      </td>
                      <td>{accuracy ? <b>{rate(accuracy.estimate)}</b> : NO_VALUE}</td>
                      <td>
                        {accuracy
                          ? t('taggers.range', { low: rate(accuracy.low), high: rate(accuracy.high) })
                          : t('taggers.unchecked')}
                      </td>
                      <td>
                        <Figure
                          filter={{ homograph, votes: [{ source, answer: 'against' }] }}
                          count={overruled}
                        />
                      </td>
                      <td>
                        <Button
                          look="bare"
                          className="link"
                          onClick={() => void saveReport(source).catch(notifyOfError)}
                        >
                          {t('taggers.save')}
                        </Button>
                      </td>
                    </tr>
                  ))}
              </tbody>
            </table>
          </section>
          {pairs.length > 0 && <Pairs homograph={homograph} pairs={pairs} />}
        </Grid>
      )}
    </Answered>
  );
}

function Pairs({
  homograph,
  pairs,
}: Pick<Agreement, 'pairs'> & { homograph: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const shown = pairs.toSorted((a, b) => b.shared - a.shared).slice(0, PAIRS_SHOWN);
  return (
    <section>
      <h3>{t('taggers.pairs')}</h3>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">{t('taggers.columns.pair')}</th>
            <th scope="col">{t('taggers.columns.shared')}</th>
            <th scope="col">{t('taggers.columns.agreed')}</th>
            <th scope="col">{t('taggers.columns.chance')}</th>
            <th scope="col">{t('taggers.columns.kappa')}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ first, second, shared, agreed, expectedByChance, cohenKappa }) => (
            <tr key={JSON.stringify([first, second])} data-row>
              <th scope="row">
                <bdi>{first}</bdi> · <bdi>{second}</bdi>
              </th>
              <td>
                <Figure
                  filter={{ homograph, votes: [first, second].map((source) => ({ source, answer: 'any' })) }}
                  count={shared}
                />
              </td>
              <td>{number(agreed)}</td>
              <td>{decimal(expectedByChance, 1)}</td>
              <td>{cohenKappa === null ? t('taggers.undefined') : <b>{decimal(cohenKappa, 3)}</b>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {pairs.length > shown.length && (
        <p className="hint">{t('taggers.morePairs', { count: pairs.length - shown.length })}</p>
      )}
      {shown.some(({ cohenKappa }) => cohenKappa === null) && (
        <p className="hint">{t('taggers.kappaUndefined')}</p>
      )}
    </section>
  );
}
