import { memo, type ComponentProps, type ReactNode } from 'react';
import { useLanguage } from '../i18n/locale.ts';
import { OccurrenceLine } from '../occurrence/OccurrenceLine.tsx';
import { useReview, withPending } from '../state/review.ts';
import { measureRem } from '../ui/rem.ts';
import { openInReview } from './acts.ts';
import { moveLineTo, select, toggleLine } from './lines.ts';
import { isSelected, useLines } from './store.ts';

/** A line's height, as in occurrence.css. */
export const LINE_REM = 2.1;

export const lineId = (index: number): string => `line-${index}`;

/** A ref callback that keeps `pageSize` at the number of lines that fit in the list. */
export function observePageSize(list: HTMLElement | null): (() => void) | undefined {
  if (!list) return undefined;
  const measure = (): void =>
    useLines.setState({ pageSize: Math.max(1, Math.floor(list.clientHeight / (LINE_REM * measureRem()))) });
  const observer = new ResizeObserver(measure);
  measure();
  observer.observe(list);
  return () => observer.disconnect();
}

/** The list box around the lines. A caller that passes its own `ref` must observe the page size too. */
export function LineBox({ cursor, ...rest }: ComponentProps<'div'> & { cursor: number | null }): ReactNode {
  const activeId = cursor === null ? undefined : lineId(cursor);
  return (
    <div
      ref={observePageSize}
      className="lines"
      role="listbox"
      tabIndex={0}
      aria-multiselectable
      aria-activedescendant={activeId}
      {...rest}
    />
  );
}

/** `top` positions the line in a virtual list. */
export const Line = memo(function Line({ index, top }: { index: number; top?: number }): ReactNode {
  useLanguage();
  const stored = useLines(({ lines }) => lines[index]);
  const isCurrent = useLines(({ cursor }) => cursor === index);
  const selected = useLines(({ selection }) => isSelected(selection, stored?.id ?? ''));
  const line = useReview((state) => withPending(state, stored));
  if (!line) return null;
  return (
    <div
      id={lineId(index)}
      role="option"
      aria-selected={selected}
      className="line"
      data-line={line.id}
      data-current={isCurrent || undefined}
      style={top === undefined ? undefined : { position: 'absolute', top }}
      onClick={({ shiftKey, ctrlKey, metaKey, target }) => {
        if (shiftKey) select(useLines.getState().cursor, index);
        else if (ctrlKey || metaKey || (target as Element).matches('.tick')) toggleLine(index);
        moveLineTo(index);
      }}
      onDoubleClick={({ target }) => (target as Element).matches('.tick') || openInReview(line)}
    >
      <span className="tick" />
      <OccurrenceLine occurrence={line} />
    </div>
  );
});
