import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MiningStatus, NaturalRatio } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { NO_VALUE, number, rate } from '../i18n/i18n.ts';
import { Answered } from '../ui/Answered.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { LabelButton } from './LabelButton.tsx';
import './mining.css';

export function RatioScreen(): ReactNode {
  return <OneWord>{({ form }) => <Ratio homograph={form} />}</OneWord>;
}

function Ratio({ homograph }: { homograph: string }): ReactNode {
  const { t } = useTranslation();
  const query = useOperation('mining.status', { homograph });
  return (
    <Sheet title={<Word>{homograph}</Word>} summary={t('mining.ratio.summary')} isNarrow>
      <Answered query={query}>
        {(status) => {
          const { ratio, sample } = status;
          const uncounted = sample.labelled - (ratio?.labelled ?? 0);
          const leftOut = uncounted > 0 && (
            <p className="hint">{t('mining.ratio.uncounted', { count: uncounted })}</p>
          );
          const next = (
            <>
              {sample.size === 0 && <CommandButton command="gather" look="primary" />}
              {sample.open > 0 && <LabelButton homograph={homograph} only="sampled" />}
            </>
          );
          if (!ratio) {
            const text = t(sample.size === 0 ? 'mining.ratio.noSample' : 'mining.ratio.noLabels');
            return (
              <>
                <EmptyState icon={Scale} title={t('mining.ratio.none')} text={text}>
                  {next}
                </EmptyState>
                {leftOut}
              </>
            );
          }
          return (
            <Grid name="ratio">
              <Shares status={status} ratio={ratio} />
              <p className="hint">
                {ratio.basis === 'stated'
                  ? t('mining.ratio.stated')
                  : t('mining.ratio.basis', { labelled: ratio.labelled, size: sample.size })}
              </p>
              {leftOut}
              <div className="actions leading" data-row>
                {next}
                <CommandButton command="mine" />
              </div>
            </Grid>
          );
        }}
      </Answered>
    </Sheet>
  );
}

function Shares({ status, ratio }: { status: MiningStatus; ratio: NaturalRatio }): ReactNode {
  const { t } = useTranslation();
  const top = Math.max(...ratio.shares.map(({ share }) => share));
  const along = (share: number): string => `${100 * share}%`;
  return (
    <table className="table natural-shares">
      <thead>
        <tr>
          <th>{t('mining.reading')}</th>
          <th>{t('mining.ratio.share')}</th>
          <td />
          <th>{t('mining.ratio.interval')}</th>
          <th>{t('mining.ratio.odds')}</th>
        </tr>
      </thead>
      <tbody>
        {ratio.shares.map(({ digit, share, low, high }) => (
          <tr key={digit}>
            <th scope="row">
              <Word>{status.analyses.find((analysis) => analysis.digit === digit)?.pointed}</Word>
            </th>
            <td>
              <b>{rate(share)}</b>
            </td>
            <td className="track">
              <div>
                <span style={{ inlineSize: along(share) }} />
                <i
                  style={{ insetInlineStart: along(low), inlineSize: along(high - low) }}
                  hidden={high === low}
                />
              </div>
            </td>
            <td>{ratio.basis === 'sample' ? t('mining.ratio.range', { low, high }) : NO_VALUE}</td>
            <td>
              {share > 0 && share < top ? `1:${number(Number((top / share).toPrecision(3)))}` : NO_VALUE}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
