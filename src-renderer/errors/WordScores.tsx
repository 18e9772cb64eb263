import type { ReactNode } from 'react';
import type { ScoreSummary } from '../../src-main/api/types.ts';
import { pushScreen } from '../state/navigation.ts';
import { useOperation } from '../state/queries.ts';
import { formatDecimal } from '../i18n/locale.ts';
import { formatSourceName, say } from '../i18n/say.ts';
import { countLabelled } from '../overview/rows.ts';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Button } from '../ui/Button.tsx';
import { LazyRows } from '../ui/LazyRows.tsx';
import { Word } from '../ui/Sentence.tsx';

/** One source's score on every word, the weakest first. Each word links to its confusion matrix. */
export function WordScores({ source }: { source: string }): ReactNode {
  return (
    <section>
      <h3>
        <bdi>{formatSourceName(source)}</bdi>
      </h3>
      <QueryResult query={useOperation('corpus.census', {})}>
        {(census) => <ScoreTable census={census} source={source} />}
      </QueryResult>
    </section>
  );
}

function ScoreTable({ census, source }: { census: ScoreSummary[]; source: string }): ReactNode {
  const rows = census
    .flatMap(({ homograph, labels, scores }) =>
      scores.filter((score) => score.source === source).map((score) => ({ ...score, homograph, labels })),
    )
    .sort((a, b) => a.macroF1 - b.macroF1);
  if (rows.length === 0)
    return (
      <p className="hint">{say`There is no score: it has no votes on labelled sentences, or those votes are themselves the labels.`}</p>
    );
  const mean = rows.reduce((total, { macroF1 }) => total + macroF1, 0) / rows.length;
  return (
    <table className="table">
      <caption>
        <b>{say`Macro F1 ${formatDecimal(mean, 3)}`}</b>
      </caption>
      <thead>
        <tr>
          <th scope="col">{say`Word`}</th>
          <th scope="col">{say`F1`}</th>
          <th scope="col">{say`Sentences`}</th>
        </tr>
      </thead>
      <LazyRows grid="weakest" rows={rows}>
        {({ homograph, macroF1, scored, labels }) => (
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
            <td>{formatDecimal(macroF1, 3)}</td>
            <td>{say`on ${scored} of ${countLabelled(labels)}`}</td>
          </tr>
        )}
      </LazyRows>
    </table>
  );
}
