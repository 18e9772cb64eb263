import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MiningStatus, NaturalRatio } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { formatNumber, formatRate, NO_VALUE } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { QueryResult } from '../ui/QueryResult.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OneWord } from '../ui/OneWord.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Page } from '../ui/Page.tsx';
import { LabelButton } from './LabelButton.tsx';
import './mining.css';

export function RatioScreen(): ReactNode {
  return <OneWord>{({ form }) => <Ratio homograph={form} />}</OneWord>;
}

function Ratio({ homograph }: { homograph: string }): ReactNode {
  const query = useOperation('mining.status', { homograph });
  return (
    <Page
      title={<Word>{homograph}</Word>}
      summary={say`How often each reading occurs in natural text.`}
      isNarrow
    >
      <QueryResult query={query}>
        {(status) => {
          const { ratio, sample } = status;
          const uncounted = sample.labelled - (ratio?.labelled ?? 0);
          const leftOut = uncounted > 0 && (
            <p className="hint">
              {plural(
                uncounted,
                say`1 label is left out for now, since its sentence was picked out of the sample’s random order.`,
                say`${uncounted} labels are left out for now, since their sentences were picked out of the sample’s random order.`,
              )}
            </p>
          );
          const next = (
            <>
              {sample.size === 0 && <CommandButton command="gather" look="primary" />}
              {sample.open > 0 && <LabelButton homograph={homograph} only="sampled" />}
            </>
          );
          if (!ratio) {
            const text =
              sample.size === 0
                ? say`It comes from the labels of a uniform sample, and this word has no sample.`
                : say`Send the sample to taggers, or label it in the order of the queue.`;
            return (
              <>
                <EmptyState icon={Scale} title={say`No ratio yet`} text={text}>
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
                  ? say`As the analyses state it. A labelled sample will take its place.`
                  : say`From ${ratio.labelled} of the sample’s ${sample.size} sentences, before any cap. Mining does not move it.`}
              </p>
              {leftOut}
              <div className="actions leading" data-row>
                {next}
                <CommandButton command="mine" />
              </div>
            </Grid>
          );
        }}
      </QueryResult>
    </Page>
  );
}

function Shares({ status, ratio }: { status: MiningStatus; ratio: NaturalRatio }): ReactNode {
  const top = Math.max(...ratio.shares.map(({ share }) => share));
  const toCssPercent = (share: number): string => `${100 * share}%`;
  return (
    <table className="table natural-shares">
      <thead>
        <tr>
          <th>{say`Reading`}</th>
          <th>{say.context('in natural text')`Share`}</th>
          <td />
          <th>{say`95% interval`}</th>
          <th>{say`Ratio`}</th>
        </tr>
      </thead>
      <tbody>
        {ratio.shares.map(({ digit, share, low, high }) => (
          <tr key={digit}>
            <th scope="row">
              <Word>{status.analyses.find((analysis) => analysis.digit === digit)?.pointed}</Word>
            </th>
            <td>
              <b>{formatRate(share)}</b>
            </td>
            <td className="track">
              <div>
                <span style={{ inlineSize: toCssPercent(share) }} />
                <i
                  style={{ insetInlineStart: toCssPercent(low), inlineSize: toCssPercent(high - low) }}
                  hidden={high === low}
                />
              </div>
            </td>
            <td>{ratio.basis === 'sample' ? say`${formatRate(low)} to ${formatRate(high)}` : NO_VALUE}</td>
            <td>
              {share > 0 && share < top
                ? `1:${formatNumber(Number((top / share).toPrecision(3)))}`
                : NO_VALUE}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
