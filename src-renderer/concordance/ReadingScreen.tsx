import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShallow } from 'zustand/react/shallow';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { SheetHeader, WordTitle } from '../ui/Sheet.tsx';
import { Labels, Sorts, Views } from './Controls.tsx';
import { Detail } from './Detail.tsx';
import { Line, lineId, measureRoom } from './Line.tsx';
import { pageOf, useLines } from './store.ts';

/** A page never scrolls, so Enter confirms only what has been in sight. */
export function ReadingScreen(): ReactNode {
  const { t } = useTranslation();
  const { query, total, cursor, isComplete, isStale, lines } = useLines();
  const [start, end] = useLines(useShallow(pageOf));
  const isOver = start === end && isComplete && !isStale;
  return (
    <main className="bench reading">
      <SheetHeader
        title={<WordTitle word={query.filter.homograph ?? null} />}
        summary={total !== null && end > start && t('reading.place', { first: start + 1, last: end, total })}
        tools={<Views />}
      />
      <div className="toolbar">
        <Labels />
        <span className="grow muted">{t('reading.hint')}</span>
        <Sorts />
      </div>
      {isOver ? (
        <div className="centred">
          <EmptyState
            icon={CircleCheck}
            title={t(lines.length > 0 ? 'reading.over' : 'reading.none')}
            text={t('reading.overText')}
          >
            <CommandButton command="nextLabel" look="primary" showsKey />
            <CommandButton command="flagged" showsKey />
          </EmptyState>
        </div>
      ) : (
        <>
          <div
            ref={measureRoom}
            className="lines"
            role="listbox"
            tabIndex={0}
            aria-label={t('commands.reading')}
            aria-multiselectable
            aria-busy={isStale}
            aria-activedescendant={end > start ? lineId(cursor) : undefined}
          >
            {Array.from({ length: end - start }, (_, row) => (
              <Line key={start + row} index={start + row} />
            ))}
          </div>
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
