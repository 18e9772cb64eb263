import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MiningStatus, NaturalRatio } from '../../src-main/api/types.ts';
import { formatNumber, formatRate, NO_VALUE } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { DataTable } from '../ui/DataTable.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { Word } from '../ui/Sentence.tsx';
import { WordPage } from '../ui/WordPage.tsx';
import { LabelButton } from './FoundLines.tsx';
import './mining.css';

type Share = NaturalRatio['shares'][number];

export function RatioScreen(): ReactNode {
  return (
    <WordPage summary={say`How often each reading occurs in natural text.`} isNarrow>
      {({ form }) => (
        <OperationResult name="mining.status" input={{ homograph: form }}>
          {(status) => <Ratio {...status} />}
        </OperationResult>
      )}
    </WordPage>
  );
}

function Ratio({ homograph, analyses, ratio, sample }: MiningStatus): ReactNode {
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
      <Shares analyses={analyses} ratio={ratio} />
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
}

function Shares({ analyses, ratio }: Pick<MiningStatus, 'analyses'> & { ratio: NaturalRatio }): ReactNode {
  const top = Math.max(...ratio.shares.map(({ share }) => share));
  const findPointed = (digit: number) => analyses.find((analysis) => analysis.digit === digit)?.pointed;
  const formatInterval = ({ low, high }: Share): string =>
    ratio.basis === 'sample' ? say`${formatRate(low)} to ${formatRate(high)}` : NO_VALUE;
  const formatRatio = ({ share }: Share): string =>
    share > 0 && share < top ? `1:${formatNumber(Number((top / share).toPrecision(3)))}` : NO_VALUE;
  return (
    <DataTable
      className="natural-shares"
      rows={ratio.shares}
      columns={[
        { heading: say`Reading`, cell: ({ digit }) => <Word>{findPointed(digit)}</Word> },
        { heading: say.context('in natural text')`Share`, cell: ({ share }) => <b>{formatRate(share)}</b> },
        { cell: (share) => <ShareBar {...share} />, className: 'track' },
        { heading: say`95% interval`, cell: formatInterval },
        { heading: say`Ratio`, cell: formatRatio },
      ]}
    />
  );
}

function ShareBar({ share, low, high }: Share): ReactNode {
  const toPercent = (part: number): string => `${100 * part}%`;
  return (
    <div>
      <span style={{ inlineSize: toPercent(share) }} />
      <i
        style={{ insetInlineStart: toPercent(low), inlineSize: toPercent(high - low) }}
        hidden={high === low}
      />
    </div>
  );
}
