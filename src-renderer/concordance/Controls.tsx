import type { ReactNode } from 'react';
import type { Sort } from '../../src-main/api/types.ts';
import { t } from '../i18n/i18n.ts';
import type { CommandName } from '../state/registry.ts';
import { homographOf, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton, titleOf } from '../ui/CommandButton.tsx';
import { Word } from '../ui/Sentence.tsx';
import { setFilter } from './lines.ts';
import { useLines } from './store.ts';
import './concordance.css';

const SORT_NAMES = {
  risk: () => t('concordance.sorts.risk'),
  before: () => t('concordance.sorts.before'),
  after: () => t('concordance.sorts.after'),
  arrival: () => t('concordance.sorts.arrival'),
};

const VIEWS = ['concordance', 'reading'] as const;
const SORTS: [Sort, CommandName][] = [
  ['risk', 'sortRisk'],
  ['before', 'sortBefore'],
  ['after', 'sortAfter'],
  ['arrival', 'sortArrival'],
];

export function Views(): ReactNode {
  const screen = useApp((state) => state.screen);
  return (
    <div className="segments" role="group" aria-label={t('commands.concordance')}>
      {VIEWS.map((view) => (
        <CommandButton key={view} command={view} look="bare" aria-pressed={view === screen}>
          {view === 'reading' ? t('concordance.views.reading') : t('concordance.views.concordance')}
        </CommandButton>
      ))}
    </div>
  );
}

export function Sorts(): ReactNode {
  const current = useLines(({ query }) => query.sort);
  return (
    <div className="segments" role="group" aria-label={t('concordance.sort')}>
      {SORTS.map(([sort, command]) => (
        <CommandButton key={sort} command={command} look="bare" aria-pressed={sort === current}>
          {SORT_NAMES[sort]()}
        </CommandButton>
      ))}
    </div>
  );
}

export function Labels({ offersAll }: { offersAll?: boolean }): ReactNode {
  const filter = useLines(({ query }) => query.filter);
  const analyses = useApp((state) => homographOf(state, filter.homograph ?? null)?.analyses);
  if (!analyses?.length) return null;
  const segment = (label: number | undefined, name: ReactNode): ReactNode => (
    <Button
      key={label ?? 0}
      look="bare"
      aria-pressed={filter.label === label}
      onClick={() => setFilter({ ...filter, label })}
    >
      {name}
    </Button>
  );
  return (
    <div className="segments labels" role="group" aria-label={t('review.label')} title={titleOf('nextLabel')}>
      {offersAll && segment(undefined, t('concordance.allLabels'))}
      {analyses.map(({ digit, pointed }) => segment(digit, <Word>{pointed}</Word>))}
    </div>
  );
}
