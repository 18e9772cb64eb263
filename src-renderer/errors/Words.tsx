import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ScoreSummary } from '../../src-main/api/types.ts';
import { descend } from '../state/navigation.ts';
import { useOperation } from '../state/queries.ts';
import { decimal, sourceName } from '../i18n/i18n.ts';
import { countLabelled } from '../overview/rows.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { GrowingRows } from '../ui/GrowingRows.tsx';
import { Word } from '../ui/Sentence.tsx';

/** One source's score on every word, the weakest first. A word opens its confusion matrix. */
export function Words({ source }: { source: string }): ReactNode {
  return (
    <section>
      <h3>
        <bdi>{sourceName(source)}</bdi>
      </h3>
      <Answered query={useOperation('corpus.census', {})}>
        {(census) => <ScoreTable census={census} source={source} />}
      </Answered>
    </section>
  );
}

function ScoreTable({ census, source }: { census: ScoreSummary[]; source: string }): ReactNode {
  const { t } = useTranslation();
  const rows = census
    .flatMap(({ homograph, labels, scores }) =>
      scores.filter((score) => score.source === source).map((score) => ({ ...score, homograph, labels })),
    )
    .sort((a, b) => a.macroF1 - b.macroF1);
  if (rows.length === 0) return <p className="hint">{t('errors.unscored')}</p>;
  const mean = rows.reduce((total, { macroF1 }) => total + macroF1, 0) / rows.length;
  return (
    <table className="table">
      <caption>
        <b>{t('scores.macroF1', { score: decimal(mean, 3) })}</b>
      </caption>
      <thead>
        <tr>
          <th scope="col">{t('overview.word')}</th>
          <th scope="col">{t('scores.f1')}</th>
          <th scope="col">{t('scores.support')}</th>
        </tr>
      </thead>
      <GrowingRows grid="weakest" rows={rows}>
        {({ homograph, macroF1, scored, labels }) => (
          <tr key={homograph} data-row>
            <th scope="row">
              <Button look="bare" className="figure" onClick={() => descend('errors', homograph)}>
                <Word>{homograph}</Word>
              </Button>
            </th>
            <td>{decimal(macroF1, 3)}</td>
            <td>{t('overview.coverage', { scored, labelled: countLabelled(labels) })}</td>
          </tr>
        )}
      </GrowingRows>
    </table>
  );
}
