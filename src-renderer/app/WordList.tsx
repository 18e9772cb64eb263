import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { Check } from 'lucide-react';
import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { formatNumber, useLanguage } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { chooseWord } from '../state/navigation.ts';
import { progressOf } from '../state/progress.ts';
import { homographsOf, useApp } from '../state/store.ts';
import { Button } from '../ui/Button.tsx';
import { useRemInPixels } from '../ui/rem.ts';
import { Word } from '../ui/Sentence.tsx';
import './word-list.css';

/** A row's height, as in word-list.css. */
const ROW_REM = 2.3;

export const WordList = memo(function WordList({ current }: { current: string | null }): ReactNode {
  useLanguage();
  const forms = useApp(useShallow((state) => [null, ...homographsOf(state).map(({ form }) => form)]));
  const list = useRef<HTMLDivElement>(null);
  const height = useRemInPixels() * ROW_REM;
  const currentIndex = Math.max(0, forms.indexOf(current));
  const virtualizer = useVirtualizer({
    count: forms.length,
    getScrollElement: () => list.current,
    estimateSize: () => height,
    overscan: 4,
    paddingStart: 1,
    scrollPaddingStart: height,
    scrollPaddingEnd: height,
    // The current row is the list's tab stop, wherever the list is scrolled.
    rangeExtractor: (range) =>
      [...new Set([currentIndex, ...defaultRangeExtractor(range)])].sort((a, b) => a - b),
  });
  useLayoutEffect(() => virtualizer.measure(), [virtualizer, height]);
  useLayoutEffect(() => virtualizer.scrollToIndex(currentIndex), [virtualizer, currentIndex, height]);
  return (
    <nav className="word-list" aria-label={say`Words`}>
      <div className="word-list-heading" aria-hidden>
        <span>{say`Words`}</span>
        <span>{say`Disputes left`}</span>
      </div>
      <div ref={list} className="word-list-rows">
        <div style={{ blockSize: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => (
            <WordRow key={index} form={forms[index] ?? null} isCurrent={index === currentIndex} top={start} />
          ))}
        </div>
      </div>
    </nav>
  );
});

interface RowProps {
  form: string | null;
  isCurrent: boolean;
  top: number;
}

const WordRow = memo(function WordRow({ form, isCurrent, top }: RowProps): ReactNode {
  useLanguage();
  const [left, total] = useApp(
    useShallow((state) => {
      const progress = progressOf(state, form);
      return [progress.disputesLeft, progress.disputesLeft + progress.decided] as const;
    }),
  );
  return (
    // Words have their own shortcuts, so Tab stops only at the current one.
    <Button
      look="bare"
      style={{ insetBlockStart: top }}
      tabIndex={isCurrent ? 0 : -1}
      aria-current={isCurrent}
      title={plural(left, say`1 dispute left`, say`${left} disputes left`)}
      onClick={() => chooseWord(form)}
    >
      <span className="grow">{form === null ? say`All words` : <Word>{form}</Word>}</span>
      {left === 0 && total > 0 ? <Check /> : <span className="count">{formatNumber(left)}</span>}
      <span
        className="meter"
        style={{ backgroundSize: `${Math.round((100 * (total - left)) / (total || 1))}%` }}
      />
    </Button>
  );
});
