import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type {
  Answer,
  Confusion as Counts,
  HomographView,
  Reading,
  Scores,
} from '../../src-main/api/types.ts';
import { descend } from '../state/navigation.ts';
import { useOperation } from '../state/queries.ts';
import { Figure } from '../concordance/Figure.tsx';
import { decimal, sourceName } from '../i18n/i18n.ts';
import { countLabelled } from '../overview/rows.ts';
import { nameOf } from '../occurrence/explain.ts';
import { ReadingName } from '../occurrence/ReadingName.tsx';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { Word } from '../ui/Sentence.tsx';
import { ScoreCells, ScoreHeadings } from './ScoreCells.tsx';

interface Props {
  homograph: HomographView;
  source: string;
}

export function Confusion({ homograph, source }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <section>
      <h3>
        <bdi>{sourceName(source)}</bdi>
      </h3>
      <Answered query={useOperation('confusion', { homograph: homograph.form, source })}>
        {({ cells, scored, unchecked, scores, natural }) => {
          if (cells.length === 0) return <p className="hint">{t('errors.noLabels')}</p>;
          if (cells.every(({ answer }) => answer === null)) {
            return (
              <p className="hint">
                {t(homograph.analyses.length < 2 ? 'errors.oneAnalysis' : 'errors.silent')}
              </p>
            );
          }
          const matrix = <Matrix homograph={homograph} source={source} cells={cells} />;
          if (!scores) {
            return (
              <>
                {matrix}
                <p className="hint">{t('errors.unscored')}</p>
              </>
            );
          }
          const labelled = countLabelled(cells);
          return (
            <>
              {matrix}
              {scored < labelled && <p className="hint">{t('errors.coverage', { scored, labelled })}</p>}
              {unchecked > 0 && <p className="hint">{t('errors.unchecked', { votes: unchecked })}</p>}
              <ScoreTable title={t('errors.inSet')} homograph={homograph} scores={scores} />
              {natural ? (
                <ScoreTable title={t('errors.natural')} homograph={homograph} scores={natural} />
              ) : (
                <p className="hint" data-row>
                  {t('errors.needsShares')}{' '}
                  <Button look="bare" className="link" onClick={() => descend('inventory')}>
                    {t('errors.giveShares')}
                  </Button>
                </p>
              )}
            </>
          );
        }}
      </Answered>
    </section>
  );
}

function Matrix({ homograph: { form, analyses }, source, cells }: Props & Pick<Counts, 'cells'>): ReactNode {
  const { t } = useTranslation();
  const digits = analyses.map(({ digit }) => digit);
  const labels: Reading[] = [
    ...digits,
    ...(cells.some(({ label }) => label === 'other') ? ['other' as const] : []),
  ];
  const answers: (Answer | null)[] = [
    ...digits,
    ...(['other', 'unsure', null] as const).filter((unlisted) =>
      cells.some(({ answer }) => answer === unlisted),
    ),
  ];
  const nameOfAnswer = (answer: Answer | null): string =>
    answer === null ? t('errors.noVote') : nameOf(answer, analyses);
  return (
    <table className="table matrix">
      <thead>
        <tr>
          <th scope="col">{t('errors.corner')}</th>
          {answers.map((answer) => (
            <th key={answer} scope="col">
              {answer === null ? t('errors.noVote') : <ReadingName answer={answer} analyses={analyses} />}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {labels.map((label) => (
          <tr key={label} data-row>
            <th scope="row">
              <ReadingName answer={label} analyses={analyses} />
            </th>
            {answers.map((answer) => {
              const count = cells.find((cell) => cell.label === label && cell.answer === answer)?.count ?? 0;
              return (
                <td key={answer} data-hit={label === answer || undefined}>
                  <Figure
                    filter={{ homograph: form, label, votes: [{ source, answer: answer ?? 'none' }] }}
                    count={count}
                    data-miss={(label !== answer && count > 0) || undefined}
                    title={t('errors.cell', { label: nameOf(label, analyses), answer: nameOfAnswer(answer) })}
                  />
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ScoreTable({
  title,
  homograph,
  scores,
}: {
  title: string;
  homograph: HomographView;
  scores: Scores;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <table className="table scores">
      <caption>
        <b>{title}</b>{' '}
        <span className="muted">{t('scores.macroF1', { score: decimal(scores.macroF1, 3) })}</span>
      </caption>
      <thead>
        <tr>
          <th scope="col">{t('scores.analysis')}</th>
          <ScoreHeadings />
        </tr>
      </thead>
      <tbody>
        {scores.analyses.map((score) => (
          <tr key={score.digit}>
            <th scope="row">
              <Word>{nameOf(score.digit, homograph.analyses)}</Word>
            </th>
            <ScoreCells {...score} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
