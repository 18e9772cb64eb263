import type { ReactNode } from 'react';
import type { RunComparison as Comparison, RunScore, RunScores } from '../../src-main/api/types.ts';
import { NO_VALUE, formatScore } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { ConfusionLink } from './score-tables.tsx';

const formatF1 = ({ macroF1 }: RunScore): string => (macroF1 === null ? NO_VALUE : formatScore(macroF1));

/** Subtracts the rounded scores, so that the figures on the page add up. */
function formatGain(from: RunScore, to: RunScore): string {
  if (from.macroF1 === null || to.macroF1 === null) return NO_VALUE;
  const difference = (Math.round(1000 * to.macroF1) - Math.round(1000 * from.macroF1)) / 1000;
  return (difference < 0 ? '−' : difference > 0 ? '+' : '') + formatScore(Math.abs(difference));
}

const formatLabelGain = ({ first }: RunScores): string => formatGain(first.imported, first.corrected);
const formatModelGain = ({ first, latest }: RunScores): string =>
  formatGain(first.corrected, latest.corrected);

/** The classifier's first run and its latest, each against the labels as imported and as corrected. */
export function RunComparison({ homograph }: { homograph: string | undefined }): ReactNode {
  return (
    <OperationResult name="runs.compare" input={{ homograph }}>
      {(comparison) =>
        comparison ? (
          <div className="run-comparison">
            <Summary scores={comparison} />
            {homograph === undefined && <ByWord homographs={comparison.homographs} />}
          </div>
        ) : (
          <p className="hint">{say`The classifier has voted on no labelled sentence here.`}</p>
        )
      }
    </OperationResult>
  );
}

function Summary({ scores }: { scores: RunScores }): ReactNode {
  const renderScore = (score: RunScore): ReactNode => (
    <>
      <b>{formatF1(score)}</b>
      <small className="own-line">{say`misses ${score.misses} of ${score.sentences}`}</small>
    </>
  );
  return (
    <>
      <DataTable
        rows={['first', 'latest'] as const}
        columns={[
          { heading: say`Macro F1`, cell: (run) => (run === 'first' ? say`First run` : say`Latest run`) },
          { heading: say`Labels as imported`, cell: (run) => renderScore(scores[run].imported) },
          { heading: say`Labels as corrected`, cell: (run) => renderScore(scores[run].corrected) },
        ]}
      />
      <ul>
        <li>
          <b dir="ltr">{formatLabelGain(scores)}</b>{' '}
          {say`from the labels alone: the first run’s votes, scored again after your decisions.`}
        </li>
        <li>
          <b dir="ltr">{formatModelGain(scores)}</b>{' '}
          {say`from the model: the latest run against the first, both on the corrected labels.`}
        </li>
      </ul>
    </>
  );
}

function ByWord({ homographs }: Pick<Comparison, 'homographs'>): ReactNode {
  return (
    <DataTable
      lazyGrid="weakest"
      rows={homographs}
      keyOf={(row) => row.homograph}
      columns={[
        { heading: say`Word`, cell: (row) => <ConfusionLink homograph={row.homograph} /> },
        { heading: say`First run, as imported`, cell: (row) => formatF1(row.first.imported) },
        { heading: say`From the labels`, cell: (row) => <span dir="ltr">{formatLabelGain(row)}</span> },
        { heading: say`From the model`, cell: (row) => <span dir="ltr">{formatModelGain(row)}</span> },
        { heading: say`Latest, as corrected`, cell: (row) => formatF1(row.latest.corrected) },
      ]}
    />
  );
}
