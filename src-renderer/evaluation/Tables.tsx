import { Fragment, type ReactNode } from 'react';
import type { Interval, MacroScore, RatioGroup, SourceEvaluation } from '../../src-main/api/types.ts';
import { roundPValue } from '../../src-main/concepts/index.ts';
import { ConfusionLink, listScoreColumns } from '../errors/score-tables.tsx';
import { formatNumber, formatScore } from '../i18n/locale.ts';
import { formatSourceName, say } from '../i18n/say.ts';
import { AnalysisName } from '../ui/AnalysisName.tsx';
import { DataTable, type Column } from '../ui/DataTable.tsx';

const GROUP_NAMES = {
  balanced: () => say`Balanced`,
  unbalanced: () => say`Unbalanced`,
  unknown: () => say`Unknown ratio`,
  all: () => say`All words`,
};

const GROUP_HINTS = {
  balanced: () => say`A natural ratio within 1:3`,
  unbalanced: () => say`A natural ratio beyond 1:3`,
  unknown: () => say`Give the analyses their natural shares, or label a sample of running text`,
};

const formatDifference = (value: number): string => (value < 0 ? '−' : '+') + formatScore(Math.abs(value));

function formatPValue(p: number): string {
  const { value, isBound } = roundPValue(p);
  return `p ${isBound ? '≤' : '='} ${formatScore(value)}`;
}

function ConfidenceInterval({
  low,
  high,
  format = formatScore,
}: Interval & { format?: typeof formatScore }): ReactNode {
  return <small dir="ltr">{`[${format(low)}, ${format(high)}]`}</small>;
}

/** Each source's macro F1, by ratio group and overall. */
export function SummaryTable({ evaluations }: { evaluations: SourceEvaluation[] }): ReactNode {
  const [first] = evaluations;
  const groups = first && first.groups.length > 1 ? first.groups.map(({ group }) => group) : [];
  const countWords = (group: RatioGroup | 'all'): number =>
    first?.homographs.filter((row) => group === 'all' || row.group === group).length ?? 0;
  const toColumn = (evaluation: SourceEvaluation): Column<RatioGroup | 'all'> => ({
    heading: <bdi>{formatSourceName(evaluation.source)}</bdi>,
    cell: (group) => {
      const scores = evaluation.groups.find((each) => each.group === group) ?? evaluation;
      return <ScoreCell {...scores} score={scores.macroF1} />;
    },
    className: 'source',
  });
  return (
    <DataTable
      className="summary"
      rows={[...groups, 'all' as const]}
      columns={[
        { heading: say`Macro F1`, cell: (group) => GROUP_NAMES[group]() },
        { heading: say`Words`, cell: (group) => formatNumber(countWords(group)) },
        ...evaluations.map(toColumn),
      ]}
    />
  );
}

export function ScoreCell({
  score,
  interval,
  comparison,
}: { score: number } & Pick<MacroScore, 'interval' | 'comparison'>): ReactNode {
  return (
    <div dir="ltr">
      <b>{formatScore(score)}</b> <ConfidenceInterval {...interval} />
      {comparison && (
        <small className="own-line">
          {formatDifference(comparison.difference)}{' '}
          <ConfidenceInterval {...comparison.interval} format={formatDifference} />{' '}
          <span>{formatPValue(comparison.p)}</span>
        </small>
      )}
    </div>
  );
}

/** The scores of a ratio group's words. Each word links to its confusion matrix. */
export function GroupTable(props: { group: RatioGroup; evaluations: SourceEvaluation[] }): ReactNode {
  const { group, evaluations } = props;
  const scoreColumns = listScoreColumns();
  const rowsBySource = evaluations.map(({ homographs }) => homographs.filter((row) => row.group === group));
  return (
    <section>
      <h3>
        {GROUP_NAMES[group]()} <small>{GROUP_HINTS[group]()}</small>
      </h3>
      <table className="table analyses">
        <thead>
          <tr>
            <td colSpan={3} />
            {evaluations.map(({ source }) => (
              <th key={source} scope="colgroup" colSpan={4} className="source">
                <bdi>{formatSourceName(source)}</bdi>
              </th>
            ))}
          </tr>
          <tr>
            <th scope="col">{say`Word`}</th>
            <th scope="col" className="text">
              {say`Analysis`}
            </th>
            <th scope="col">{say`Sentences`}</th>
            {evaluations.map(({ source }) => (
              <Fragment key={source}>
                {scoreColumns.map(({ heading }, column) => (
                  <th key={column} scope="col">
                    {heading}
                  </th>
                ))}
                <th scope="col">{say`95% interval`}</th>
              </Fragment>
            ))}
          </tr>
        </thead>
        {rowsBySource[0]?.map(({ homograph, analyses }, row) => (
          <tbody key={homograph} data-row>
            {analyses.map(({ pointed, support }, index) => (
              <tr key={pointed}>
                {index === 0 && (
                  <th scope="rowgroup" rowSpan={analyses.length + 1}>
                    <ConfusionLink homograph={homograph} />
                  </th>
                )}
                <th scope="row" className="text">
                  <AnalysisName name={pointed} among={analyses} />
                </th>
                <td>{formatNumber(support)}</td>
                {rowsBySource
                  .flatMap((side) => side[row]?.analyses[index] ?? [])
                  .map((scores, side) => (
                    <Fragment key={side}>
                      {scoreColumns.map(({ cell }, column) => (
                        <td key={column}>{cell(scores)}</td>
                      ))}
                      <td>{support > 0 && <ConfidenceInterval {...scores.intervals.f1} />}</td>
                    </Fragment>
                  ))}
              </tr>
            ))}
            <tr className="mean">
              <th scope="row" colSpan={2}>
                {say`Macro F1`}
              </th>
              {rowsBySource
                .flatMap((side) => side[row] ?? [])
                .map(({ macroF1, interval, comparison }, side) => (
                  <Fragment key={side}>
                    <td colSpan={2}>
                      {comparison && (
                        <small dir="ltr">{`${formatDifference(comparison.difference)}, ${formatPValue(comparison.p)}`}</small>
                      )}
                    </td>
                    <td>
                      <b>{formatScore(macroF1)}</b>
                    </td>
                    <td>
                      <ConfidenceInterval {...interval} />
                    </td>
                  </Fragment>
                ))}
            </tr>
          </tbody>
        ))}
      </table>
    </section>
  );
}
