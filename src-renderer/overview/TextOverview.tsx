import type { ReactNode } from 'react';
import type { Totals } from '../../src-main/api/types.ts';
import { estimateWordErrorsLeft } from '../../src-main/stats/errors-left.ts';
import { formatDecimal, formatNumber, formatPercent, NO_VALUE } from '../i18n/locale.ts';
import { formatSourceName, say, verbatim } from '../i18n/say.ts';
import { describeRange } from '../occurrence/errors-left.ts';
import { useOperation } from '../state/queries.ts';
import { openWord } from '../state/queue.ts';
import { homographsOf, sourcesOf, useApp } from '../state/store.ts';
import { readFrom } from '../state/text-reading.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { DataTable } from '../ui/DataTable.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Page } from '../ui/Page.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { Word } from '../ui/Sentence.tsx';
import { VotesButton } from './VotesDialog.tsx';
import './overview.css';

const SPELLINGS_SHOWN = 12;

/** The overview of a corpus of documents, whose spellings are too many to list. */
export function TextOverview({ totals }: { totals: Totals }): ReactNode {
  const { progress } = totals;
  const left = estimateWordErrorsLeft(progress);
  return (
    <Page
      title={say`Overview`}
      summary={say`A spelling or a file opens its words for review.`}
      tools={<VotesButton />}
    >
      <Figures
        figures={[
          [say`errors left, likely ${verbatim(describeRange(left))}`, Math.round(left.estimate)],
          [say`disputes left`, progress.disputesLeft],
          [say`decided`, progress.decided],
          [say`corrected`, progress.corrected],
          [say`words`, progress.occurrences],
          [say`spellings`, totals.homographs],
        ]}
      />
      <Grid name="overview">
        <div className="text-overview">
          <div>
            <Sources reliability={totals.reliability} />
            <Spellings />
          </div>
          <div>
            <Files />
          </div>
        </div>
      </Grid>
    </Page>
  );
}

function Sources({ reliability }: Pick<Totals, 'reliability'>): ReactNode {
  const sources = useApp(sourcesOf);
  return (
    <section>
      <h3>{say`Sources`}</h3>
      <DataTable
        rows={sources}
        columns={[
          { cell: ({ name }) => <bdi>{formatSourceName(name)}</bdi> },
          {
            heading: say`Reliability over all words`,
            cell: ({ name }) =>
              reliability[name] === undefined ? NO_VALUE : formatPercent(reliability[name]),
          },
        ]}
      />
      {sources.every(({ kind }) => kind === 'gold') && (
        <div className="actions leading" data-row>
          <CommandButton command="runModels" look="primary" showsKey />
          <CommandButton command="import" showsKey />
        </div>
      )}
    </section>
  );
}

function Spellings(): ReactNode {
  // The word list keeps its order while the expert works, so it may no longer have the riskiest first.
  const listed = useApp(homographsOf);
  const rows = (useOperation('corpus.overview', {}).data?.homographs ?? listed).slice(0, SPELLINGS_SHOWN);
  return (
    <section>
      <h3>{say`The spellings with the most errors expected`}</h3>
      <DataTable
        rows={rows}
        keyOf={({ form }) => form}
        columns={[
          {
            cell: ({ form }) => (
              <Button look="figure" onClick={() => openWord(form)}>
                <Word>{form}</Word>
              </Button>
            ),
          },
          { heading: say`Places`, cell: ({ progress }) => formatNumber(progress.occurrences) },
          { heading: say`Analyses`, cell: ({ analyses }) => formatNumber(analyses.length) },
          { heading: say`Disputes left`, cell: ({ progress }) => formatNumber(progress.disputesLeft) },
          { heading: say`Errors expected`, cell: ({ progress }) => formatDecimal(progress.errorsLeft, 1) },
        ]}
      />
      <div className="actions leading" data-row>
        <CommandButton command="findSpelling" look="quiet" showsKey />
      </div>
    </section>
  );
}

function Files(): ReactNode {
  return (
    <section>
      <h3>{say`Files`}</h3>
      <OperationResult name="corpus.documents" input={{}}>
        {(files) => (
          <DataTable
            lazyGrid="overview"
            rows={files}
            keyOf={({ firstWord }) => firstWord}
            columns={[
              {
                cell: ({ file, firstWord }) => (
                  <Button look="figure" onClick={() => readFrom(firstWord)}>
                    <bdi>{file}</bdi>
                  </Button>
                ),
              },
              { heading: say`Words`, cell: ({ words }) => formatNumber(words) },
              { heading: say`Decided`, cell: ({ decided }) => formatNumber(decided) },
              { heading: say`Disputes left`, cell: ({ disputesLeft }) => formatNumber(disputesLeft) },
            ]}
          />
        )}
      </OperationResult>
    </section>
  );
}
