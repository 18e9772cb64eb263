import { ListFilter, SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural, say, verbatim } from '../i18n/say.ts';
import { useAnalyses } from '../state/homographs.ts';
import { byUnit, formatOccurrenceCount } from '../state/wording.ts';
import { Button } from '../ui/Button.tsx';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { PageHeader, WordTitle } from '../ui/Page.tsx';
import { Labels, Sorts, Views } from './Controls.tsx';
import { Detail } from './Detail.tsx';
import { listConditions, describeCondition, withoutCondition } from './filter.ts';
import { LineList } from './LineList.tsx';
import { setFilter } from './lines.ts';
import { selectedCount, useLines } from './store.ts';

export function ConcordanceScreen(): ReactNode {
  const word = useLines(({ query }) => query.filter.homograph ?? null);
  const isOther = useLines(({ query }) => query.filter.label === 'other');
  const isEmpty = useLines(({ lines, isComplete, isStale }) => lines.length === 0 && isComplete && !isStale);
  return (
    <main className="list-screen">
      <PageHeader title={<WordTitle word={word} />} summary={<Summary />} tools={<Views />} />
      <div className="toolbar">
        <SearchBox />
        <Labels offersAll />
        <CommandButton command="addFilter" look="quiet" icon={ListFilter} showsKey>
          {say`Filter`}
        </CommandButton>
        <Conditions />
        <span className="grow" />
        <Sorts />
      </div>
      {isEmpty ? (
        <NoMatch />
      ) : (
        <>
          <LineList />
          <Detail>
            <CommandButton command="select" look="quiet" showsKey />
            <CommandButton command="selectAll" look="quiet" showsKey />
            {isOther && <CommandButton command="addAnalysis" look="primary" showsKey />}
            <CommandButton command="confirm" look="quiet" showsKey />
            <CommandButton command="hard" look="quiet" showsKey>
              {say`Hard case`}
            </CommandButton>
            <CommandButton command="why" look="quiet" showsKey>
              {say`Why`}
            </CommandButton>
            <CommandButton command="export" look="quiet" showsKey />
          </Detail>
        </>
      )}
    </main>
  );
}

function Summary(): ReactNode {
  const total = useLines((state) => state.total);
  const selected = useLines(selectedCount);
  if (total === null) return null;
  const hint = plural(
    selected,
    say`1 selected. A digit decides it.`,
    say`${selected} selected. A digit decides them all.`,
  );
  return (
    <span data-total={total}>
      {formatOccurrenceCount(total)}
      {selected > 0 && <strong> · {hint}</strong>}
    </span>
  );
}

/** Enter and the down arrow hand the keys back to the list. */
function SearchBox(): ReactNode {
  const filter = useLines(({ query }) => query.filter);
  return (
    <input
      type="search"
      dir={filter.text ? 'auto' : undefined}
      maxLength={1000}
      aria-label={say`Search`}
      placeholder={say`Search ( / )`}
      value={filter.text ?? ''}
      onChange={({ target }) => setFilter({ ...filter, text: target.value })}
      onKeyDown={({ key, currentTarget }) => ['Enter', 'ArrowDown'].includes(key) && currentTarget.blur()}
    />
  );
}

function Conditions(): ReactNode {
  const filter = useLines(({ query }) => query.filter);
  const analyses = useAnalyses(filter.homograph);
  return listConditions(filter).map((condition, index) => {
    // An analysis shows among the labels already.
    if (typeof condition.label === 'number') return null;
    const name = describeCondition(condition, analyses);
    return (
      <Button
        key={name}
        look="bare"
        className="chip"
        aria-label={say`Remove the filter: ${verbatim(name)}`}
        onClick={() => setFilter(withoutCondition(filter, index))}
      >
        {name} <X />
      </Button>
    );
  });
}

function NoMatch(): ReactNode {
  const filter = useLines(({ query }) => query.filter);
  return (
    <div className="centred">
      <EmptyState
        icon={SearchX}
        title={byUnit(say`No sentence matches`, say`No word matches`)}
        text={
          filter.text
            ? say`Search finds whole words, with or without points and prefixes.`
            : say`A sentence must meet every filter. Take one off, or look in all words.`
        }
      >
        {listConditions(filter).length > 0 && <CommandButton command="dropFilter" showsKey />}
        {filter.homograph !== undefined && <CommandButton command="allWords" showsKey />}
        <CommandButton command="concordance" showsKey>
          {say`Clear all filters`}
        </CommandButton>
      </EmptyState>
    </div>
  );
}
