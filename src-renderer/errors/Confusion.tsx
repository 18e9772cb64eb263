import type { ReactNode } from 'react';
import type {
  Answer,
  Confusion as Counts,
  HomographView,
  Reading,
  Scores,
} from '../../src-main/api/types.ts';
import { pushScreen } from '../state/navigation.ts';
import { useOperation } from '../state/queries.ts';
import { ConcordanceLink } from '../concordance/ConcordanceLink.tsx';
import { formatDecimal } from '../i18n/locale.ts';
import { formatSourceName, say } from '../i18n/say.ts';
import { countLabelled } from '../overview/rows.ts';
import { nameOf } from '../occurrence/explain.ts';
import { ReadingName } from '../occurrence/ReadingName.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Button } from '../ui/Button.tsx';
import { Word } from '../ui/Sentence.tsx';
import { ScoreCells, ScoreHeadings } from './ScoreCells.tsx';

interface Props {
  homograph: HomographView;
  source: string;
}

export function Confusion({ homograph, source }: Props): ReactNode {
  return (
    <section>
      <h3>
        <bdi>{formatSourceName(source)}</bdi>
      </h3>
      <QueryResult query={useOperation('confusion', { homograph: homograph.form, source })}>
        {({ cells, scored, unchecked, scores, natural }) => {
          if (cells.length === 0)
            return <p className="hint">{say`This word has no labels to score against.`}</p>;
          if (cells.every(({ answer }) => answer === null)) {
            return (
              <p className="hint">
                {homograph.analyses.length < 2
                  ? say`This word has fewer than two analyses, so there is nothing to confuse.`
                  : say`This source has not voted on this word’s labelled sentences.`}
              </p>
            );
          }
          const matrix = <ConfusionMatrix homograph={homograph} source={source} cells={cells} />;
          if (!scores) {
            return (
              <>
                {matrix}
                <p className="hint">{say`There is no score: it has no votes on labelled sentences, or those votes are themselves the labels.`}</p>
              </>
            );
          }
          const labelled = countLabelled(cells);
          return (
            <>
              {matrix}
              {scored < labelled && (
                <p className="hint">{say`The scores are of its votes on ${scored} of the ${labelled} labelled sentences.`}</p>
              )}
              {unchecked > 0 && (
                <p className="hint">{say`Votes that no one has checked are themselves the label, and count as right: ${unchecked}.`}</p>
              )}
              <ScoreTable title={say`In this set`} homograph={homograph} scores={scores} />
              {natural ? (
                <ScoreTable title={say`At the natural ratio`} homograph={homograph} scores={natural} />
              ) : (
                <p className="hint" data-row>
                  {say`Scores at the natural ratio need each analysis’s share in running text.`}{' '}
                  <Button look="bare" className="link" onClick={() => pushScreen('inventory')}>
                    {say`Give the shares`}
                  </Button>
                </p>
              )}
            </>
          );
        }}
      </QueryResult>
    </section>
  );
}

function ConfusionMatrix({
  homograph: { form, analyses },
  source,
  cells,
}: Props & Pick<Counts, 'cells'>): ReactNode {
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
    answer === null ? say`No vote` : nameOf(answer, analyses);
  return (
    <table className="table matrix">
      <thead>
        <tr>
          <th scope="col">{say`Label by row, vote by column`}</th>
          {answers.map((answer) => (
            <th key={answer} scope="col">
              {answer === null ? say`No vote` : <ReadingName answer={answer} analyses={analyses} />}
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
                  <ConcordanceLink
                    filter={{ homograph: form, label, votes: [{ source, answer: answer ?? 'none' }] }}
                    count={count}
                    data-miss={(label !== answer && count > 0) || undefined}
                    title={say`Label: ${nameOf(label, analyses)}. Vote: ${nameOfAnswer(answer)}`}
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
  return (
    <table className="table scores">
      <caption>
        <b>{title}</b> <span className="muted">{say`Macro F1 ${formatDecimal(scores.macroF1, 3)}`}</span>
      </caption>
      <thead>
        <tr>
          <th scope="col">{say`Analysis`}</th>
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
