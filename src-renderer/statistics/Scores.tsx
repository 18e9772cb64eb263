import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { runJob } from '../app/jobs.ts';
import { messageOf } from '../host/host.ts';
import { number } from '../i18n/i18n.ts';
import { Problem } from '../ui/Problem.tsx';
import { Word } from '../ui/Sentence.tsx';

const COLUMNS = ['word', 'analysis', 'support', 'precision', 'recall', 'f1'] as const;

const score = (value: number): string => (Number.isFinite(value) ? value.toFixed(3) : '–');

/** One source's votes, scored against the labels. */
export function Scores({ source }: { source: string }): ReactNode {
  const { t } = useTranslation();
  const { data, error } = useQuery({
    queryKey: ['evaluate', source],
    queryFn: () => runJob('evaluate', { source }),
  });
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (!data) return <p className="muted">{t('statistics.scoring')}</p>;
  if (data.homographs.length === 0) return <p>{t('statistics.noLabels')}</p>;
  return (
    <table>
      <caption>
        <strong>{t('statistics.macroF1', { score: score(data.macroF1) })}</strong>
        <small>{t('statistics.macroHint')}</small>
      </caption>
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`statistics.columns.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      {data.homographs.map(({ homograph, macroF1, analyses }) => (
        <tbody key={homograph}>
          {analyses.map(({ pointed, support, precision, recall, f1 }, index) => (
            <tr key={pointed}>
              {index === 0 && (
                <th scope="rowgroup" rowSpan={analyses.length}>
                  <Word>{homograph}</Word>
                  <small>{score(macroF1)}</small>
                </th>
              )}
              <th scope="row">
                <Word>{pointed}</Word>
              </th>
              <td>{number(support)}</td>
              <td>{score(precision)}</td>
              <td>{score(recall)}</td>
              <td>{score(f1)}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
