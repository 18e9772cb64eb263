import type { ReactNode } from 'react';
import type { WordAccuracy, WordEvaluation } from '../../src-main/api/types.ts';
import { MostMissed } from '../errors/MostMissed.tsx';
import { formatNumber, formatScore } from '../i18n/locale.ts';
import { formatSourceName, say } from '../i18n/say.ts';
import { DataTable } from '../ui/DataTable.tsx';
import { ScoreCell } from './Tables.tsx';

type Row = WordAccuracy & Pick<WordEvaluation, 'source' | 'comparison'>;

/** The scores on a corpus of documents, pooled over its words. */
export function WordTables({ evaluations }: { evaluations: WordEvaluation[] }): ReactNode {
  const ambiguous = evaluations.flatMap(({ source, ambiguous: own }) =>
    own ? { ...own, source, comparison: null } : [],
  );
  return (
    <>
      <AccuracyTable title={say`All words`} rows={evaluations} />
      {ambiguous.length > 0 && (
        <AccuracyTable title={say`Spellings that the text reads in several ways`} rows={ambiguous} />
      )}
      <p className="hint">
        {say`A word with no vote is a miss. Intervals are 95%.`}{' '}
        {evaluations.some(({ kind }) => kind === 'classifier') &&
          say`The classifier votes only where a spelling has several analyses, so judge it by the second table.`}{' '}
        {evaluations.length > 1 &&
          say`A p is from a paired randomization test, and is not corrected for several comparisons.`}
      </p>
      <h3>{say`The spellings with the most wrong votes`}</h3>
      <div className="side-by-side">
        {evaluations.map((evaluation) => (
          <section key={evaluation.source}>
            <MostMissed evaluation={evaluation} caption={<bdi>{formatSourceName(evaluation.source)}</bdi>} />
          </section>
        ))}
      </div>
    </>
  );
}

function AccuracyTable({ title, rows }: { title: string; rows: Row[] }): ReactNode {
  return (
    <section>
      <h3>
        {title} <small>{formatNumber(rows[0]?.words ?? 0)}</small>
      </h3>
      <DataTable
        className="summary"
        rows={rows}
        keyOf={(row) => row.source}
        columns={[
          { heading: say`Source`, cell: (row) => <bdi>{formatSourceName(row.source)}</bdi> },
          {
            heading: say`Word accuracy`,
            cell: (row) => <ScoreCell {...row} score={row.accuracy} />,
            className: 'source',
          },
          { heading: say`Words with no vote`, cell: (row) => formatNumber(row.unvoted) },
          {
            heading: say`Where it voted`,
            cell: ({ votedAccuracy }) => votedAccuracy !== null && formatScore(votedAccuracy),
          },
        ]}
      />
    </section>
  );
}
