import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { runJob } from '../app/jobs.ts';
import { useApp } from '../app/store.ts';
import { messageOf } from '../host/host.ts';
import { Choice } from '../ui/Choice.tsx';
import { Figures } from '../ui/Figures.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Scores } from './Scores.tsx';
import './statistics.css';

const COUNTS = ['homographs', 'analyses', 'occurrences', 'decisions'] as const;

export function StatisticsScreen(): ReactNode {
  const { t } = useTranslation();
  const sources = useApp(({ overview }) => overview?.sources) ?? [];
  const [chosen, setChosen] = useState<string>();
  const source = chosen ?? (sources.find(({ kind }) => kind === 'classifier') ?? sources[0])?.name;
  const stats = useQuery({ queryKey: ['corpus.stats', sources], queryFn: () => runJob('corpus.stats', {}) });
  const counts = stats.data;

  return (
    <main className="statistics" tabIndex={0} ref={takeFocus}>
      <h2>{t('statistics.corpus')}</h2>
      {stats.error && <Problem>{messageOf(stats.error)}</Problem>}
      {counts && <Figures figures={COUNTS.map((name) => [t(`counts.${name}`), counts[name]])} />}

      <h2>{t('statistics.sources')}</h2>
      {source === undefined ? (
        <p>{t('statistics.noVotes')}</p>
      ) : (
        <div className="evaluation">
          <Choice
            label={t('statistics.evaluate')}
            value={source}
            onChange={setChosen}
            options={sources.map(({ name, kind }) => ({
              value: name,
              label: <bdi>{name}</bdi>,
              hint: [t(`kinds.${kind}`), counts && t('statistics.votes', { count: counts.votes[name] ?? 0 })]
                .filter(Boolean)
                .join(' · '),
            }))}
          />
          <Scores source={source} />
        </div>
      )}
    </main>
  );
}

/** So that the arrows scroll it, and Tab starts from here. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
