import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RunComparison as Comparison, RunScore, RunScores } from '../../src-main/api/types.ts';
import { descend } from '../state/navigation.ts';
import { useOperation } from '../state/queries.ts';
import { decimal, NO_VALUE } from '../i18n/i18n.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { GrowingRows } from '../ui/GrowingRows.tsx';
import { Word } from '../ui/Sentence.tsx';

const RUNS = ['first', 'latest'] as const;
const LABELS = ['imported', 'corrected'] as const;

const f1Of = ({ macroF1 }: RunScore): string => (macroF1 === null ? NO_VALUE : decimal(macroF1, 3));

/** The difference of the figures as they are shown, so that the page adds up. */
function gain(from: RunScore, to: RunScore): string {
  if (from.macroF1 === null || to.macroF1 === null) return NO_VALUE;
  const difference = (Math.round(1000 * to.macroF1) - Math.round(1000 * from.macroF1)) / 1000;
  return (difference < 0 ? '−' : difference > 0 ? '+' : '') + decimal(Math.abs(difference), 3);
}

/** The classifier's first run and its latest, each against the labels as imported and as corrected. */
export function RunComparison({ homograph }: { homograph: string | undefined }): ReactNode {
  const { t } = useTranslation();
  return (
    <Answered query={useOperation('runs.compare', { homograph })}>
      {(comparison) =>
        comparison ? (
          <div className="run-comparison">
            <Summary scores={comparison} />
            {homograph === undefined && <ByWord homographs={comparison.homographs} />}
          </div>
        ) : (
          <p className="hint">{t('runs.none')}</p>
        )
      }
    </Answered>
  );
}

function Summary({ scores }: { scores: RunScores }): ReactNode {
  const { t } = useTranslation();
  const { first, latest } = scores;
  return (
    <>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">{t('runs.measure')}</th>
            <th scope="col">{t('runs.imported')}</th>
            <th scope="col">{t('runs.corrected')}</th>
          </tr>
        </thead>
        <tbody>
          {RUNS.map((run) => (
            <tr key={run}>
              <th scope="row">{t(run === 'first' ? 'runs.first' : 'runs.latest')}</th>
              {LABELS.map((labels) => {
                const score = scores[run][labels];
                return (
                  <td key={labels}>
                    <b>{f1Of(score)}</b>
                    <small>{t('runs.misses', { misses: score.misses, sentences: score.sentences })}</small>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <ul>
        <li>
          <b dir="ltr">{gain(first.imported, first.corrected)}</b> {t('runs.byLabelsText')}
        </li>
        <li>
          <b dir="ltr">{gain(first.corrected, latest.corrected)}</b> {t('runs.byModelText')}
        </li>
      </ul>
    </>
  );
}

function ByWord({ homographs }: Pick<Comparison, 'homographs'>): ReactNode {
  const { t } = useTranslation();
  return (
    <table className="table">
      <thead>
        <tr>
          <th scope="col">{t('overview.word')}</th>
          <th scope="col">{t('runs.start')}</th>
          <th scope="col">{t('runs.byLabels')}</th>
          <th scope="col">{t('runs.byModel')}</th>
          <th scope="col">{t('runs.end')}</th>
        </tr>
      </thead>
      <GrowingRows grid="weakest" rows={homographs}>
        {({ homograph, first, latest }) => (
          <tr key={homograph} data-row>
            <th scope="row">
              <Button look="bare" className="figure" onClick={() => descend('errors', homograph)}>
                <Word>{homograph}</Word>
              </Button>
            </th>
            <td>{f1Of(first.imported)}</td>
            <td>
              <span dir="ltr">{gain(first.imported, first.corrected)}</span>
            </td>
            <td>
              <span dir="ltr">{gain(first.corrected, latest.corrected)}</span>
            </td>
            <td>{f1Of(latest.corrected)}</td>
          </tr>
        )}
      </GrowingRows>
    </table>
  );
}
