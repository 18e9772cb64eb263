import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { estimateErrorsLeft } from '../../src-main/stats/errors-left.ts';
import { ConcordanceLink } from '../concordance/ConcordanceLink.tsx';
import { formatNumber, NO_VALUE, formatScore } from '../i18n/locale.ts';
import { formatSourceName, say, verbatim } from '../i18n/say.ts';
import { describeRange } from '../occurrence/errors-left.ts';
import { pushScreen } from '../state/navigation.ts';
import { sumProgress } from '../state/progress.ts';
import { restartQueue } from '../state/queue.ts';
import { homographsOf, sourcesOf, useApp } from '../state/store.ts';
import { AnalysisName } from '../ui/AnalysisName.tsx';
import { Button } from '../ui/Button.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Grid } from '../ui/Grid.tsx';
import { LazyRows } from '../ui/LazyRows.tsx';
import { Page } from '../ui/Page.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { Word } from '../ui/Sentence.tsx';
import {
  SENTENCES_PER_ANALYSIS,
  isSameColumn,
  buildRows,
  sortBy,
  useSortOrder,
  type Column,
  type Row,
} from './rows.ts';
import { TextOverview } from './TextOverview.tsx';
import { VotesButton } from './VotesDialog.tsx';
import './overview.css';

export function OverviewScreen(): ReactNode {
  const totals = useApp(({ overview }) => overview?.totals);
  return totals ? <TextOverview totals={totals} /> : <HomographsOverview />;
}

function HomographsOverview(): ReactNode {
  const homographs = useApp(homographsOf);
  const voters = useApp(sourcesOf);
  // A gold folder supplies the labels, so it would be scored against itself.
  const sources = voters.flatMap(({ name, kind }) => (kind === 'gold' ? [] : [name])).sort();
  const order = useSortOrder();
  const total = sumProgress(homographs);
  const left = estimateErrorsLeft(homographs);
  return (
    <Page
      title={say`Overview`}
      summary={
        voters.length > 0
          ? say`Each figure opens its sentences, and each heading sorts.`
          : say`No source has voted yet. Import a gold folder or sheets.`
      }
      tools={<VotesButton />}
    >
      <Figures
        figures={[
          [say`homographs`, homographs.length],
          [say`analyses`, homographs.flatMap(({ analyses }) => analyses).length],
          [say`sentences`, total.occurrences],
          [say`decided`, total.decided],
          [say`disputes left`, total.disputesLeft],
          [say`errors left, likely ${verbatim(describeRange(left))}`, Math.round(left.estimate)],
        ]}
      />
      <OperationResult name="corpus.census" input={{}}>
        {(census) => (
          <Grid name="overview">
            <table className="table overview">
              <thead>
                <tr data-row>
                  <Heading column="word">{say`Word`}</Heading>
                  <Heading column="analyses">{say`Analyses, against the goal of ${SENTENCES_PER_ANALYSIS}`}</Heading>
                  <Heading column="occurrences">{say`Sentences`}</Heading>
                  <Heading column="disputesLeft">{say`Disputes left`}</Heading>
                  <Heading column="errorsLeft">{say`Errors expected`}</Heading>
                  {sources.map((source) => (
                    <Heading key={source} column={{ source }}>
                      {say`F1 of ${formatSourceName(source)}`}
                    </Heading>
                  ))}
                  <Heading column="unsynced">{say`Awaiting sync`}</Heading>
                </tr>
              </thead>
              <LazyRows grid="overview" rows={buildRows(homographs, census, order)}>
                {(row) => <WordRow key={row.form} row={row} sources={sources} />}
              </LazyRows>
            </table>
          </Grid>
        )}
      </OperationResult>
    </Page>
  );
}

function Heading({ column, children }: { column: Column; children: string }): ReactNode {
  const { column: current, isAscending } = useSortOrder();
  const isSorted = isSameColumn(column, current);
  const direction = isAscending ? 'ascending' : 'descending';
  return (
    <th
      scope="col"
      className={column === 'analyses' ? 'text' : ''}
      aria-sort={isSorted ? direction : undefined}
    >
      <Button look="figure" countsEachClick onClick={() => sortBy(column)}>
        {children} {isSorted && (isAscending ? <ArrowUp /> : <ArrowDown />)}
      </Button>
    </th>
  );
}

function openReview(homograph: string): void {
  restartQueue({ homograph, filter: 'disputed' });
  pushScreen('review');
}

function WordRow({ row, sources }: { row: Row; sources: string[] }): ReactNode {
  const { form: homograph, analyses, counts, others, progress, labelled, scores } = row;
  const left = estimateErrorsLeft([row]);
  return (
    <tr data-row>
      <th scope="row">
        <Button look="figure" onClick={() => openReview(homograph)}>
          <Word>{homograph}</Word>
        </Button>
      </th>
      <td className="text">
        <div className="goals">
          {analyses.map(({ digit, pointed }, index) => {
            const count = counts[index] ?? 0;
            return (
              <ConcordanceLink
                key={digit}
                filter={{ homograph, label: digit }}
                count={count}
                data-short={count < SENTENCES_PER_ANALYSIS || undefined}
                style={{
                  backgroundSize: `${Math.min(100, (100 * count) / SENTENCES_PER_ANALYSIS)}% 2px, 100% 2px`,
                }}
              >
                <AnalysisName name={pointed} among={analyses} />
              </ConcordanceLink>
            );
          })}
          {others > 0 && (
            <ConcordanceLink filter={{ homograph, label: 'other' }} count={others}>
              <span>{say`Other`}</span>
            </ConcordanceLink>
          )}
        </div>
      </td>
      <td>
        <ConcordanceLink filter={{ homograph }}>{formatNumber(progress.occurrences)}</ConcordanceLink>
      </td>
      <td>
        <ConcordanceLink filter={{ homograph, states: ['disputed'] }} count={progress.disputesLeft} />
      </td>
      <td>
        <ConcordanceLink filter={{ homograph, states: ['undecided'] }}>
          {formatNumber(Math.round(left.estimate))} <small className="range">{describeRange(left)}</small>
        </ConcordanceLink>
      </td>
      {sources.map((source) => {
        const score = scores.get(source);
        return (
          <td key={source}>
            {score === undefined ? (
              NO_VALUE
            ) : (
              <ConcordanceLink filter={{ homograph, votes: [{ source, answer: 'against' }] }}>
                {formatScore(score.macroF1)}{' '}
                <small className="range">
                  {score.scored < labelled ? say`on ${score.scored} of ${labelled}` : say`on all`}
                </small>
                {score.unchecked > 0 && <small className="range">{say`${score.unchecked} unchecked`}</small>}
              </ConcordanceLink>
            )}
          </td>
        );
      })}
      <td>
        <ConcordanceLink filter={{ homograph, states: ['unsynced'] }} count={progress.unsynced} />
      </td>
    </tr>
  );
}
