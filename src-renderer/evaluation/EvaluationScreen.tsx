import { Check, Plus, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SourceEvaluation } from '../../src-main/api/types.ts';
import { formatScore } from '../i18n/locale.ts';
import { formatSourceName, say } from '../i18n/say.ts';
import { useOperation } from '../state/queries.ts';
import { hasDocuments, sourcesOf, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Page } from '../ui/Page.tsx';
import { QueryResult } from '../ui/QueryResult.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { WordTables } from './WordTables.tsx';
import { chooseBaseline, listShownSources, toggleSource, useChosenSources } from './sources.ts';
import { GroupTable, SummaryTable } from './Tables.tsx';
import './evaluation.css';

export function EvaluationScreen(): ReactNode {
  // A gold folder supplies the labels, so it would be scored against itself.
  const sources = useApp(sourcesOf).filter(({ kind }) => kind !== 'gold');
  const Scores = useApp(hasDocuments) ? WordScores : HomographScores;
  useChosenSources();
  const shown = listShownSources();
  return (
    <Page
      title={say`Evaluation`}
      summary={say`Sources side by side, against the labels as they now stand.`}
      tools={<CommandButton command="saveTables" showsKey />}
    >
      <Grid name="evaluation">
        <div className="toggles" role="group" aria-label={say`Sources`} data-row>
          {sources.map(({ name }) => (
            <Button key={name} aria-pressed={shown.includes(name)} onClick={() => toggleSource(name)}>
              {shown.includes(name) ? <Check /> : <Plus />} <bdi>{formatSourceName(name)}</bdi>
            </Button>
          ))}
          {shown.length > 1 && (
            <Button look="quiet" onClick={chooseBaseline}>
              <span className="muted">{say`Test against`}</span> <bdi>{formatSourceName(shown[0] ?? '')}</bdi>
            </Button>
          )}
        </div>
        {shown.length > 0 ? (
          <Scores sources={shown} />
        ) : (
          <EmptyState
            icon={Sparkles}
            title={say`No model has voted yet`}
            text={say`Run the models or import a parser’s output, or choose a source above.`}
          >
            <CommandButton command="runModels" look="primary" showsKey />
            <CommandButton command="parses" />
          </EmptyState>
        )}
      </Grid>
    </Page>
  );
}

function WordScores({ sources }: { sources: string[] }): ReactNode {
  const query = useOperation('evaluation.words', { sources }, { keepsLast: true });
  return (
    <QueryResult query={query}>
      {(evaluations) => (
        <div className="evaluation" aria-busy={query.isPlaceholderData}>
          <WordTables evaluations={evaluations} />
        </div>
      )}
    </QueryResult>
  );
}

function HomographScores({ sources }: { sources: string[] }): ReactNode {
  const query = useOperation('evaluation.scores', { sources }, { keepsLast: true });
  return (
    <QueryResult query={query}>
      {(evaluations) => (
        <div className="evaluation" aria-busy={query.isPlaceholderData}>
          <UnmappedWarnings evaluations={evaluations} />
          <SummaryTable evaluations={evaluations} />
          <Notes evaluations={evaluations} />
          {evaluations[0]?.groups.map(({ group }) => (
            <GroupTable key={group} group={group} evaluations={evaluations} />
          ))}
        </div>
      )}
    </QueryResult>
  );
}

function UnmappedWarnings({ evaluations }: { evaluations: SourceEvaluation[] }): ReactNode {
  const warnings = evaluations
    .filter(({ unmapped }) => unmapped > 0)
    .map(
      ({ source, unmapped, sentences }) =>
        say`This is not yet the score of ${formatSourceName(source)}: on ${unmapped} of the ${sentences} sentences its parse is mapped to no analysis, and counts as a miss.`,
    );
  if (warnings.length === 0) return null;
  return (
    <div className="unmapped" data-row>
      <Warnings warnings={warnings} />
      <CommandButton command="parses" />
    </div>
  );
}

function Notes({ evaluations }: { evaluations: SourceEvaluation[] }): ReactNode {
  return (
    <ul className="hint">
      <li>
        {say`Intervals are 95%, from ${evaluations[0]?.resamples ?? 0} bootstrap resamples.`}{' '}
        {evaluations.length > 1 &&
          say`A p is from a paired randomization test, and is not corrected for several comparisons.`}
      </li>
      {evaluations.map(({ source, kind, unvoted, sentences, votedMacroF1 }) => (
        <li key={source}>
          {unvoted > 0 &&
            say`${formatSourceName(source)} has no vote on ${unvoted} of the ${sentences} sentences, and each is a miss.`}{' '}
          {unvoted > 0 &&
            votedMacroF1 !== null &&
            say`On the ${sentences - unvoted} where it voted, its macro F1 is ${formatScore(votedMacroF1)}.`}{' '}
          {kind === 'tagger' &&
            say`The labels rest in part on the votes of ${formatSourceName(source)}, which flatters it.`}
        </li>
      ))}
    </ul>
  );
}
