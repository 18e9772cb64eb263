import { useDeferredValue, useEffect, useRef, useState, type ReactNode } from 'react';
import { lastFocusedRow } from './grid-focus.ts';

const SCREENFUL = 20;
const ROWS_AT_A_TIME = 120;

interface Props<Row> {
  grid: string;
  rows: readonly Row[];
  children: (row: Row, index: number) => ReactNode;
}

/**
 * A table body that renders its visible rows first, and more as its end comes near, since thousands take seconds.
 * Rendered rows stay, because a grid finds its rows by their index in the page.
 */
export function LazyRows<Row>({ grid, rows, children }: Props<Row>): ReactNode {
  const body = useRef<HTMLTableSectionElement>(null);
  const [wanted, setWanted] = useState(() => lastFocusedRow(grid) + ROWS_AT_A_TIME);
  const drawn = useDeferredValue(wanted, lastFocusedRow(grid) + SCREENFUL);
  const hasMore = drawn === wanted && drawn < rows.length;
  useEffect(() => {
    const last = body.current?.lastElementChild;
    if (!hasMore || !last) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setWanted(drawn + ROWS_AT_A_TIME),
      { root: last.closest('.page'), rootMargin: '200% 0px' },
    );
    observer.observe(last);
    return () => observer.disconnect();
  }, [hasMore, drawn, rows]);
  return <tbody ref={body}>{rows.slice(0, drawn).map(children)}</tbody>;
}
