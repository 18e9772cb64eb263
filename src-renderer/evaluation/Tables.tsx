import { Fragment, type ReactNode } from 'react';
import type { Interval, MacroScore, RatioGroup, SourceEvaluation } from '../../src-main/api/types.ts';
import { roundPValue } from '../../src-main/concepts/index.ts';
import { pushScreen } from '../state/navigation.ts';
import { ScoreCells, ScoreHeadings } from '../errors/ScoreCells.tsx';
import { formatDecimal, formatNumber } from '../i18n/locale.ts';
import { formatSourceName, say } from '../i18n/say.ts';
import { Button } from '../ui/Button.tsx';
import { Word } from '../ui/Sentence.tsx';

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

const formatScore = (value: number): string => formatDecimal(value, 3);
const formatDifference = (value: number): string => (value < 0 ? '−' : '+') + formatScore(Math.abs(value));

function formatPValue(p: number): string {
  const { value, isBound } = roundPValue(p);
  return `p ${isBound ? '≤' : '='} ${formatScore(value)}`;
}

function ConfidenceInterval({
  interval: { low, high },
  format = formatScore,
}: {
  interval: Interval;
  format?: typeof formatScore;
}): ReactNode {
  return <small dir="ltr">{`[${format(low)}, ${format(high)}]`}</small>;
}

/** Each source's macro F1, by ratio group and overall. */
export function SummaryTable({ evaluations }: { evaluations: SourceEvaluation[] }): ReactNode {
  const [first] = evaluations;
  const groups = first && first.groups.length > 1 ? first.groups.map(({ group }) => group) : [];
  return (
    <table className="table summary">
      <thead>
        <tr>
          <th scope="col">{say`Macro F1`}</th>
          <th scope="col">{say`Words`}</th>
          {evaluations.map(({ source }) => (
            <th key={source} scope="col" className="source">
              <bdi>{formatSourceName(source)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...groups, 'all' as const].map((group) => (
          <tr key={group}>
            <th scope="row">{GROUP_NAMES[group]()}</th>
            <td>
              {formatNumber(
                first?.homographs.filter((row) => [row.group, 'all'].includes(group)).length ?? 0,
              )}
            </td>
            {evaluations.map((evaluation) => (
              <td key={evaluation.source}>
                <MacroF1Cell {...(evaluation.groups.find((each) => each.group === group) ?? evaluation)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function MacroF1Cell({ macroF1, interval, comparison }: MacroScore): ReactNode {
  return (
    <div dir="ltr">
      <b>{formatScore(macroF1)}</b> <ConfidenceInterval interval={interval} />
      {comparison && (
        <small className="comparison">
          {formatDifference(comparison.difference)}{' '}
          <ConfidenceInterval interval={comparison.interval} format={formatDifference} />{' '}
          <span>{formatPValue(comparison.p)}</span>
        </small>
      )}
    </div>
  );
}

/** The scores of a ratio group's words. Each word links to its confusion matrix. */
export function GroupTable({
  group,
  evaluations,
}: {
  group: RatioGroup;
  evaluations: SourceEvaluation[];
}): ReactNode {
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
                <ScoreHeadings />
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
                    <Button
                      look="bare"
                      className="concordance-link"
                      onClick={() => pushScreen('errors', homograph)}
                    >
                      <Word>{homograph}</Word>
                    </Button>
                  </th>
                )}
                <th scope="row" className="text">
                  <Word>{pointed}</Word>
                </th>
                <td>{formatNumber(support)}</td>
                {rowsBySource
                  .flatMap((side) => side[row]?.analyses[index] ?? [])
                  .map((scores, side) => (
                    <Fragment key={side}>
                      <ScoreCells {...scores} />
                      <td>{support > 0 && <ConfidenceInterval interval={scores.intervals.f1} />}</td>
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
                      <ConfidenceInterval interval={interval} />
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
