import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { say } from '../i18n/say.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { PageHeader, WordTitle } from '../ui/Page.tsx';
import { Labels, Sorts, Views } from './Controls.tsx';
import { Detail } from './Detail.tsx';
import { Line, LineBox } from './Line.tsx';
import { pageOf, useLines } from './store.ts';

/** A page never scrolls, so Enter confirms only what has been in sight. */
export function ReadingScreen(): ReactNode {
  const { query, total, cursor, isComplete, isStale, lines } = useLines();
  const [start, end] = useLines(useShallow(pageOf));
  const isOver = start === end && isComplete && !isStale;
  return (
    <main className="list-screen reading">
      <PageHeader
        title={<WordTitle word={query.filter.homograph ?? null} />}
        summary={total !== null && end > start && say`${start + 1} to ${end} of ${total}`}
        tools={<Views />}
      />
      <div className="toolbar">
        <Labels />
        <span className="grow muted">{say`Mark the odd ones, which get a flag, or correct them by digit.`}</span>
        <Sorts />
      </div>
      {isOver ? (
        <div className="centred">
          <EmptyState
            icon={CircleCheck}
            title={lines.length > 0 ? say`That was the last page` : say`Nothing is left to read here`}
            text={say`A read-through shows one analysis’s undecided lines. The odd ones wait among the flagged.`}
          >
            <CommandButton command="nextLabel" look="primary" showsKey />
            <CommandButton command="flagged" showsKey />
          </EmptyState>
        </div>
      ) : (
        <>
          <LineBox aria-label={say`Read through`} aria-busy={isStale} cursor={end > start ? cursor : null}>
            {Array.from({ length: end - start }, (_, row) => (
              <Line key={start + row} index={start + row} />
            ))}
          </LineBox>
          <Detail>
            <CommandButton command="markOdd" look="quiet" showsKey />
            <CommandButton command="confirmPage" look="primary" showsKey />
            <CommandButton command="undo" look="quiet" showsKey />
          </Detail>
        </>
      )}
    </main>
  );
}
