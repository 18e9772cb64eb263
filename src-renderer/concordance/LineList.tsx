import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { useRemInPixels } from '../ui/rem.ts';
import { Line, LINE_REM, LineBox, observePageSize } from './Line.tsx';
import { fetchMoreLines } from './lines.ts';
import { useLines } from './store.ts';

/** Lines are fetched this far ahead of the scrolling. */
const PREFETCH_LINES = 60;

export function LineList(): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const count = useLines(({ lines }) => lines.length);
  const cursor = useLines((state) => state.cursor);
  const isStale = useLines((state) => state.isStale);
  const height = useRemInPixels() * LINE_REM;
  // eslint-disable-next-line react-hooks/incompatible-library -- Nothing here is memoized on its result.
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => list.current,
    estimateSize: () => height,
    overscan: 4,
    scrollPaddingStart: height,
    scrollPaddingEnd: 2 * height,
  });
  const items = virtualizer.getVirtualItems();
  const last = items.at(-1)?.index ?? 0;
  const isCursorShown = items.some(({ index }) => index === cursor);

  useLayoutEffect(() => observePageSize(list.current), []);
  useLayoutEffect(() => virtualizer.measure(), [virtualizer, height]);
  useLayoutEffect(() => {
    if (!isStale) virtualizer.scrollToIndex(cursor);
  }, [virtualizer, cursor, isStale]);
  useEffect(() => fetchMoreLines(last === 0 ? 0 : last + PREFETCH_LINES), [last, count]);

  return (
    <LineBox
      ref={list}
      aria-label={say`Concordance`}
      aria-busy={isStale}
      cursor={isCursorShown ? cursor : null}
    >
      <div style={{ blockSize: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => (
          <Line key={index} index={index} top={start} />
        ))}
      </div>
    </LineBox>
  );
}
