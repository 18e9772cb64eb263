import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { HomographView, Source } from '../../src-main/api/types.ts';
import { CLASSIFIER } from '../../src-main/concepts/index.ts';
import { ConcordanceLink } from '../concordance/ConcordanceLink.tsx';
import type { Filter } from '../concordance/filter.ts';
import { ExportDialog } from '../export/ExportDialog.tsx';
import { formatNumber, formatRate } from '../i18n/locale.ts';
import { formatSourceName, isolate, say } from '../i18n/say.ts';
import { useHomographView } from '../state/homographs.ts';
import { useOperation } from '../state/queries.ts';
import { hasDocuments, openDialog, sourcesOf, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { Chooser } from '../ui/Chooser.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Page, WordTitle } from '../ui/Page.tsx';
import { OperationResult } from '../ui/QueryResult.tsx';
import { Confusion } from './Confusion.tsx';
import { MostMissed } from './MostMissed.tsx';
import { RunComparison } from './RunComparison.tsx';
import { WordScores } from './WordScores.tsx';
import './errors.css';

const useScoredSources = create(() => ({
  source: null as string | null,
  rival: null as string | null,
  comparesRuns: false,
}));

export function ErrorsScreen(): ReactNode {
  const homograph = useHomographView(useApp((state) => state.word));
  const sources = useApp(sourcesOf);
  const isText = useApp(hasDocuments);
  const chosen = useScoredSources();
  const findSource = (name: string | null): Source | undefined =>
    sources.find((source) => source.name === name);
  // A gold folder supplies the labels, so it is scored only when asked for.
  const source =
    findSource(chosen.source) ??
    sources.find(({ kind }) => kind === 'classifier') ??
    sources.find(({ kind }) => kind !== 'gold');
  const rival = findSource(chosen.rival === source?.name ? null : chosen.rival);
  const shown = [source, rival].flatMap((each) => each?.name ?? []);
  const word = homograph?.form;
  const hasRuns = !isText && source?.name === CLASSIFIER.name;
  const comparesRuns = hasRuns && chosen.comparesRuns;

  function choose(place: 'source' | 'rival'): void {
    const names = sources
      .map(({ name }) => name)
      .filter((name) => place === 'source' || name !== source?.name);
    const entries = names.map((name) => ({
      label: isolate(formatSourceName(name)),
      run: () => useScoredSources.setState({ [place]: name, comparesRuns: false }),
    }));
    const none = { label: say`No second source`, run: () => useScoredSources.setState({ rival: null }) };
    openDialog(
      <Chooser
        title={place === 'source' ? say`Source` : say`Compare with`}
        prompt={say`The name of a source`}
        entries={place === 'rival' && rival ? [none, ...entries] : entries}
      />,
    );
  }

  return (
    <Page
      title={<WordTitle word={word ?? null} />}
      summary={
        comparesRuns
          ? say`How much of the classifier’s gain is a better model, and how much is corrected labels.`
          : say`A source’s votes against the labels as they now stand.`
      }
      tools={<CommandButton command="evaluation" look="quiet" />}
    >
      {source ? (
        <Grid name={word === undefined ? 'weakest' : 'confusion'}>
          <div className="actions leading" data-row>
            <Button onClick={() => choose('source')}>
              <span className="muted">{say`Source`}</span> <bdi>{formatSourceName(source.name)}</bdi>
            </Button>
            <Button disabled={sources.length < 2} onClick={() => choose('rival')}>
              <span className={rival ? 'muted' : ''}>{say`Compare with`}</span>{' '}
              {rival && <bdi>{formatSourceName(rival.name)}</bdi>}
            </Button>
            {hasRuns && (
              <Button
                aria-pressed={comparesRuns}
                look={comparesRuns ? 'primary' : 'outline'}
                onClick={() => useScoredSources.setState({ comparesRuns: !comparesRuns, rival: null })}
              >
                {say`First run against latest`}
              </Button>
            )}
            <span className="grow" />
            <HardSet filter={{ homograph: word, states: ['hard'] }} />
          </div>
          {rival && <Differences homograph={word} source={source.name} rival={rival.name} />}
          {comparesRuns ? (
            <RunComparison homograph={word} />
          ) : (
            <div className="side-by-side">
              {shown.map((name) => (
                <SourceScores key={`${word ?? ''} ${name}`} homograph={homograph} source={name} />
              ))}
            </div>
          )}
          <p className="hint">
            {comparesRuns
              ? say`A sentence corrected to “other” counts as a miss. The queue leads with the labels that the classifier doubts, so the corrected labels lean its way until the rest are read too.`
              : say`“Other” and no vote count as misses. A label that you confirm against the classifier joins the hard set. Shift+Enter adds any other, or takes one out.`}
          </p>
        </Grid>
      ) : (
        <EmptyState
          icon={Sparkles}
          title={say`No model has voted yet`}
          text={say`Run the models, and the classifier’s errors will show here.`}
        >
          <CommandButton command="runModels" look="primary" showsKey />
          {sources.length > 0 && (
            <Button onClick={() => choose('source')}>{say`Score another source`}</Button>
          )}
        </EmptyState>
      )}
    </Page>
  );
}

function SourceScores({
  homograph,
  source,
}: {
  homograph: HomographView | undefined;
  source: string;
}): ReactNode {
  return (
    <section>
      <h3>
        <bdi>{formatSourceName(source)}</bdi>
      </h3>
      {homograph ? (
        <OperationResult name="confusion" input={{ homograph: homograph.form, source }}>
          {(counts) => <Confusion homograph={homograph} source={source} counts={counts} />}
        </OperationResult>
      ) : hasDocuments() ? (
        <OperationResult name="evaluation.words" input={{ sources: [source] }}>
          {([evaluation]) =>
            evaluation && (
              <MostMissed
                evaluation={evaluation}
                caption={
                  <b>{say`Right on ${formatRate(evaluation.votedAccuracy ?? 0)} of the ${evaluation.words - evaluation.unvoted} words where it voted`}</b>
                }
              />
            )
          }
        </OperationResult>
      ) : (
        <OperationResult name="corpus.census" input={{}}>
          {(census) => <WordScores census={census} source={source} />}
        </OperationResult>
      )}
    </section>
  );
}

function HardSet({ filter }: { filter: Filter }): ReactNode {
  const count = useOperation('concordance.count', { filter }).data;
  return (
    <>
      <ConcordanceLink filter={filter} className="button quiet">
        {say`Hard set`} {count !== undefined && <b>{formatNumber(count)}</b>}
      </ConcordanceLink>
      <Button look="quiet" disabled={!count} onClick={() => openDialog(<ExportDialog filter={filter} />)}>
        {say`Export the hard set`}
      </Button>
    </>
  );
}

function Differences(props: { homograph: string | undefined; source: string; rival: string }): ReactNode {
  const { homograph, source, rival } = props;
  const comparisons = [
    [say`missed by ${formatSourceName(source)} alone`, 'against', 'with'],
    [say`missed by ${formatSourceName(rival)} alone`, 'with', 'against'],
    [say`missed by both`, 'against', 'against'],
  ] as const;
  return (
    <div className="differences" data-row>
      {comparisons.map(([name, first, second]) => {
        const votes = [
          { source, answer: first },
          { source: rival, answer: second },
        ];
        return <CountLink key={name} name={name} filter={{ homograph, votes }} />;
      })}
    </div>
  );
}

function CountLink({ filter, name }: { filter: Filter; name: string }): ReactNode {
  const count = useOperation('concordance.count', { filter }).data;
  return (
    <ConcordanceLink filter={filter}>
      <b>{count === undefined ? '…' : formatNumber(count)}</b> {name}
    </ConcordanceLink>
  );
}
