import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { descend } from '../app/navigation.ts';
import { useOperation } from '../app/queries.ts';
import { decimal, number } from '../i18n/i18n.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { Word } from '../ui/Sentence.tsx';
import { ScoreCells, ScoreHeadings } from './ScoreCells.tsx';

/** One source's scores on every word. A word opens its confusion matrix. */
export function Evaluation({ source }: { source: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <section>
      <h3>
        <bdi>{source}</bdi>
      </h3>
      <Answered query={useOperation('evaluate', { source })}>
        {({ macroF1, homographs }) => (
          <table className="table evaluation">
            <caption>
              <b>{t('scores.macroF1', { score: decimal(macroF1, 3) })}</b>
            </caption>
            <thead>
              <tr>
                <th scope="col">{t('overview.word')}</th>
                <th scope="col" className="text">
                  {t('scores.analysis')}
                </th>
                <th scope="col">{t('scores.support')}</th>
                <ScoreHeadings />
              </tr>
            </thead>
            {homographs.map(({ homograph, macroF1, analyses }) => (
              <tbody key={homograph} data-row>
                {analyses.map((score, index) => (
                  <tr key={score.pointed}>
                    {index === 0 && (
                      <th scope="rowgroup" rowSpan={analyses.length}>
                        <Button look="bare" className="figure" onClick={() => descend('errors', homograph)}>
                          <Word>{homograph}</Word> <small>{decimal(macroF1, 3)}</small>
                        </Button>
                      </th>
                    )}
                    <th scope="row" className="text">
                      <Word>{score.pointed}</Word>
                    </th>
                    <td>{number(score.support)}</td>
                    <ScoreCells {...score} />
                  </tr>
                ))}
              </tbody>
            ))}
          </table>
        )}
      </Answered>
    </section>
  );
}
