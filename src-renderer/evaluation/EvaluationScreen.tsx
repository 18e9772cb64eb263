import { Check, Plus, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SourceEvaluation } from '../../src-main/api/types.ts';
import { useOperation } from '../state/queries.ts';
import { sourcesOf, useApp } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { decimal, sourceName } from '../i18n/i18n.ts';
import { Answered } from '../ui/Answered.tsx';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Grid } from '../ui/Grid.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { chooseBaseline, shownSources, toggleSource, useChosenSources } from './sources.ts';
import { GroupTable, Summary } from './Tables.tsx';
import './evaluation.css';

export function EvaluationScreen(): ReactNode {
  const { t } = useTranslation();
  // A gold folder's score would be against itself.
  const sources = useApp(sourcesOf).filter(({ kind }) => kind !== 'gold');
  useChosenSources();
  const shown = shownSources();
  return (
    <Sheet
      title={t('commands.evaluation')}
      summary={t('evaluation.summary')}
      tools={<CommandButton command="saveTables" showsKey />}
    >
      <Grid name="evaluation">
        <div className="toggles" role="group" aria-label={t('evaluation.sources')} data-row>
          {sources.map(({ name }) => (
            <Button key={name} aria-pressed={shown.includes(name)} onClick={() => toggleSource(name)}>
              {shown.includes(name) ? <Check /> : <Plus />} <bdi>{sourceName(name)}</bdi>
            </Button>
          ))}
          {shown.length > 1 && (
            <Button look="quiet" onClick={chooseBaseline}>
              <span className="muted">{t('evaluation.baseline')}</span>{' '}
              <bdi>{sourceName(shown[0] ?? '')}</bdi>
            </Button>
          )}
        </div>
        {shown.length > 0 ? (
          <Scores sources={shown} />
        ) : (
          <EmptyState icon={Sparkles} title={t('errors.none')} text={t('evaluation.noneText')}>
            <CommandButton command="check" look="primary" showsKey />
            <CommandButton command="parses" />
          </EmptyState>
        )}
      </Grid>
    </Sheet>
  );
}

function Scores({ sources }: { sources: string[] }): ReactNode {
  const query = useOperation('evaluation.scores', { sources }, { keepsLast: true });
  return (
    <Answered query={query}>
      {(evaluations) => (
        <div className="evaluation" aria-busy={query.isPlaceholderData}>
          <Unmapped evaluations={evaluations} />
          <Summary evaluations={evaluations} />
          <Notes evaluations={evaluations} />
          {evaluations[0]?.groups.map(({ group }) => (
            <GroupTable key={group} group={group} evaluations={evaluations} />
          ))}
        </div>
      )}
    </Answered>
  );
}

function Unmapped({ evaluations }: { evaluations: SourceEvaluation[] }): ReactNode {
  const { t } = useTranslation();
  const warnings = evaluations
    .filter(({ unmapped }) => unmapped > 0)
    .map(({ source, unmapped, sentences }) => t('evaluation.unmapped', { source, unmapped, sentences }));
  if (warnings.length === 0) return null;
  return (
    <div className="unmapped" data-row>
      <Warnings warnings={warnings} />
      <CommandButton command="parses" />
    </div>
  );
}

function Notes({ evaluations }: { evaluations: SourceEvaluation[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <ul className="hint">
      <li>
        {t('evaluation.method', { resamples: evaluations[0]?.resamples ?? 0 })}{' '}
        {evaluations.length > 1 && t('evaluation.test')}
      </li>
      {evaluations.map(({ source, kind, unvoted, sentences, votedMacroF1 }) => (
        <li key={source}>
          {unvoted > 0 && t('evaluation.unvoted', { source, unvoted, sentences })}{' '}
          {unvoted > 0 &&
            votedMacroF1 !== null &&
            t('evaluation.voted', { voted: sentences - unvoted, score: decimal(votedMacroF1, 3) })}{' '}
          {kind === 'tagger' && t('evaluation.flattered', { source })}
        </li>
      ))}
    </ul>
  );
}
