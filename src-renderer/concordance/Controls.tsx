import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { useAnalyses } from '../state/homographs.ts';
import { hasDocuments, useApp } from '../state/store.ts';
import { AnalysisName } from '../ui/AnalysisName.tsx';
import { Button } from '../ui/Button.tsx';
import { CommandButton, titleOf } from '../ui/CommandButton.tsx';
import { setFilter } from './lines.ts';
import { useLines } from './store.ts';
import './concordance.css';

/** A text's spelling may have dozens of analyses. The keys step on to the rest, and the filters list them. */
const MOST_LABELS = 6;
const VIEWS = ['concordance', 'reading'] as const;
const SORTS = [
  { sort: 'risk', command: 'sortRisk', getName: () => say`Risk` },
  { sort: 'before', command: 'sortBefore', getName: () => say`Word before` },
  { sort: 'after', command: 'sortAfter', getName: () => say`Word after` },
  { sort: 'arrival', command: 'sortArrival', getName: () => say`As imported` },
] as const;

export function Views(): ReactNode {
  const screen = useApp((state) => state.screen);
  return (
    <div className="segments" role="group" aria-label={say`Concordance`}>
      {VIEWS.map((view) => (
        <CommandButton key={view} command={view} look="bare" aria-pressed={view === screen}>
          {view === 'reading' ? say`Read through` : say`Lines`}
        </CommandButton>
      ))}
    </div>
  );
}

export function Sorts(): ReactNode {
  const current = useLines(({ query }) => query.sort);
  return (
    <div className="segments" role="group" aria-label={say`Sort`}>
      {SORTS.map(({ sort, command, getName }) => (
        <CommandButton key={sort} command={command} look="bare" aria-pressed={sort === current}>
          {getName()}
        </CommandButton>
      ))}
    </div>
  );
}

export function Labels({ offersAll }: { offersAll?: boolean }): ReactNode {
  const filter = useLines(({ query }) => query.filter);
  const analyses = useAnalyses(filter.homograph);
  if (analyses.length === 0) return null;
  const shown = analyses.filter(
    ({ digit }, index) => !hasDocuments() || index < MOST_LABELS || digit === filter.label,
  );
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
    <div
      className="segments labels"
      role="group"
      aria-label={say.context('this sentence')`Label`}
      title={titleOf('nextLabel')}
    >
      {offersAll && segment(undefined, say`All`)}
      {shown.map(({ digit, pointed }) => segment(digit, <AnalysisName name={pointed} among={analyses} />))}
    </div>
  );
}
