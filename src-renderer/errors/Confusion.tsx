import type { ReactNode } from 'react';
import type {
  Answer,
  Confusion as Counts,
  HomographView,
  Reading,
  Scores,
} from '../../src-main/api/types.ts';
import { ConcordanceLink } from '../concordance/ConcordanceLink.tsx';
import { formatScore } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { nameOf } from '../occurrence/explain.ts';
import { ReadingName } from '../occurrence/ReadingName.tsx';
import { countLabelled } from '../overview/rows.ts';
import { pushScreen } from '../state/navigation.ts';
import { hasDocuments } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { DataTable, type Column } from '../ui/DataTable.tsx';
import { listScoreColumns } from './score-tables.tsx';

interface Props {
  homograph: HomographView;
  source: string;
  counts: Counts;
}

export function Confusion({ homograph, source, counts }: Props): ReactNode {
  const { cells, scored, unchecked, scores, natural } = counts;
  if (cells.length === 0) return <p className="hint">{say`This word has no labels to score against.`}</p>;
  if (cells.every(({ answer }) => answer === null)) {
    return (
      <p className="hint">
        {homograph.analyses.length < 2
          ? say`This word has fewer than two analyses, so there is nothing to confuse.`
          : say`This source has no vote where this word is labelled.`}
      </p>
    );
  }
  const matrix = <ConfusionMatrix homograph={homograph} source={source} counts={counts} />;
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
        <p className="hint">{say`The scores are of its votes on ${scored} of the ${labelled} labels.`}</p>
      )}
      {unchecked > 0 && (
        <p className="hint">{say`Votes that no one has checked are themselves the label, and count as right: ${unchecked}.`}</p>
      )}
      <ScoreTable title={say`In this set`} homograph={homograph} scores={scores} />
      {natural && <ScoreTable title={say`At the natural ratio`} homograph={homograph} scores={natural} />}
      {!natural && !hasDocuments() && (
        <p className="hint" data-row>
          {say`Scores at the natural ratio need each analysis’s share in running text.`}{' '}
          <Button look="link" onClick={() => pushScreen('inventory')}>{say`Give the shares`}</Button>
        </p>
      )}
    </>
  );
}

function ConfusionMatrix({ homograph: { form, analyses }, source, counts: { cells } }: Props): ReactNode {
  const digits = analyses.map(({ digit }) => digit);
  const hasOther = cells.some(({ label }) => label === 'other');
  const otherAnswers = (['other', 'unsure', null] as const).filter((unlisted) =>
    cells.some(({ answer }) => answer === unlisted),
  );
  const toColumn = (answer: Answer | null): Column<Reading> => ({
    heading: answer === null ? say`No vote` : <ReadingName answer={answer} analyses={analyses} />,
    cell: (label) => {
      const count = cells.find((cell) => cell.label === label && cell.answer === answer)?.count ?? 0;
      const vote = answer === null ? say`No vote` : nameOf(answer, analyses);
      return (
        <ConcordanceLink
          filter={{ homograph: form, label, votes: [{ source, answer: answer ?? 'none' }] }}
          count={count}
          data-hit={label === answer || undefined}
          data-miss={(label !== answer && count > 0) || undefined}
          title={say`Label: ${nameOf(label, analyses)}. Vote: ${vote}`}
        />
      );
    },
  });
  return (
    <DataTable<Reading>
      className="matrix"
      rows={hasOther ? [...digits, 'other'] : digits}
      columns={[
        {
          heading: say`Label by row, vote by column`,
          cell: (label) => <ReadingName answer={label} analyses={analyses} />,
        },
        ...[...digits, ...otherAnswers].map(toColumn),
      ]}
    />
  );
}

function ScoreTable(props: { title: string; homograph: HomographView; scores: Scores }): ReactNode {
  const { title, homograph, scores } = props;
  return (
    <DataTable
      className="scores"
      caption={
        <>
          <b>{title}</b> <span className="muted">{say`Macro F1 ${formatScore(scores.macroF1)}`}</span>
        </>
      }
      rows={scores.analyses}
      columns={[
        {
          heading: say`Analysis`,
          cell: ({ digit }) => <ReadingName answer={digit} analyses={homograph.analyses} />,
        },
        ...listScoreColumns(),
      ]}
    />
  );
}
