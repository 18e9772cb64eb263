import type { ReactNode } from 'react';
import type { RunComparison as Comparison, RunScore, RunScores } from '../../src-main/api/types.ts';
import { pushScreen } from '../state/navigation.ts';
import { useOperation } from '../state/queries.ts';
import { formatDecimal, NO_VALUE } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Button } from '../ui/Button.tsx';
import { LazyRows } from '../ui/LazyRows.tsx';
import { Word } from '../ui/Sentence.tsx';

const RUNS = ['first', 'latest'] as const;
const LABELS = ['imported', 'corrected'] as const;

const formatF1 = ({ macroF1 }: RunScore): string => (macroF1 === null ? NO_VALUE : formatDecimal(macroF1, 3));

/** Subtracts the rounded scores, so that the figures on the page add up. */
function formatGain(from: RunScore, to: RunScore): string {
  if (from.macroF1 === null || to.macroF1 === null) return NO_VALUE;
  const difference = (Math.round(1000 * to.macroF1) - Math.round(1000 * from.macroF1)) / 1000;
  return (difference < 0 ? '−' : difference > 0 ? '+' : '') + formatDecimal(Math.abs(difference), 3);
}

/** The classifier's first run and its latest, each against the labels as imported and as corrected. */
export function RunComparison({ homograph }: { homograph: string | undefined }): ReactNode {
  return (
    <QueryResult query={useOperation('runs.compare', { homograph })}>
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
    </QueryResult>
  );
}

function Summary({ scores }: { scores: RunScores }): ReactNode {
  const { first, latest } = scores;
  return (
    <>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">{say`Macro F1`}</th>
            <th scope="col">{say`Labels as imported`}</th>
            <th scope="col">{say`Labels as corrected`}</th>
          </tr>
        </thead>
        <tbody>
          {RUNS.map((run) => (
            <tr key={run}>
              <th scope="row">{run === 'first' ? say`First run` : say`Latest run`}</th>
              {LABELS.map((labels) => {
                const score = scores[run][labels];
                return (
                  <td key={labels}>
                    <b>{formatF1(score)}</b>
                    <small>{say`misses ${score.misses} of ${score.sentences}`}</small>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <ul>
        <li>
          <b dir="ltr">{formatGain(first.imported, first.corrected)}</b>{' '}
          {say`from the labels alone: the first run’s votes, scored again after your decisions.`}
        </li>
        <li>
          <b dir="ltr">{formatGain(first.corrected, latest.corrected)}</b>{' '}
          {say`from the model: the latest run against the first, both on the corrected labels.`}
        </li>
      </ul>
    </>
  );
}

function ByWord({ homographs }: Pick<Comparison, 'homographs'>): ReactNode {
  return (
    <table className="table">
      <thead>
        <tr>
          <th scope="col">{say`Word`}</th>
          <th scope="col">{say`First run, as imported`}</th>
          <th scope="col">{say`From the labels`}</th>
          <th scope="col">{say`From the model`}</th>
          <th scope="col">{say`Latest, as corrected`}</th>
        </tr>
      </thead>
      <LazyRows grid="weakest" rows={homographs}>
        {({ homograph, first, latest }) => (
          <tr key={homograph} data-row>
            <th scope="row">
              <Button
                look="bare"
                className="concordance-link"
                onClick={() => pushScreen('errors', homograph)}
              >
                <Word>{homograph}</Word>
              </Button>
            </th>
            <td>{formatF1(first.imported)}</td>
            <td>
              <span dir="ltr">{formatGain(first.imported, first.corrected)}</span>
            </td>
            <td>
              <span dir="ltr">{formatGain(first.corrected, latest.corrected)}</span>
            </td>
            <td>{formatF1(latest.corrected)}</td>
          </tr>
        )}
      </LazyRows>
    </table>
  );
}
