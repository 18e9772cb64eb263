import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { Check } from 'lucide-react';
import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { formatNumber, useLanguage } from '../i18n/locale.ts';
import { plural, say } from '../i18n/say.ts';
import { useHomograph } from '../state/homographs.ts';
import { chooseWord } from '../state/navigation.ts';
import { progressOf } from '../state/progress.ts';
import { useOperation } from '../state/queries.ts';
import { hasDocuments, homographsOf, useApp } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { Button } from '../ui/Button.tsx';
import { useRemInPixels } from '../ui/rem.ts';
import { Word } from '../ui/Sentence.tsx';
import { SpellingSearch } from './SpellingSearch.tsx';
import './word-list.css';

/** A row's height, as in word-list.css. */
const ROW_REM = 2.3;

export const WordList = memo(function WordList({ current }: { current: string | null }): ReactNode {
  useLanguage();
  const isText = useApp(hasDocuments);
  const [typed, setTyped] = useState('');
  const isSearching = isText && typed.trim() !== '';
  const found = useOperation(
    'corpus.spellings',
    { text: typed },
    { enabled: isSearching, keepsLast: true },
  ).data;
  const listed = useApp(useShallow((state) => homographsOf(state).map(({ form }) => form)));
  const words = isSearching && found ? found : listed;
  const forms = [null, ...(current === null || words.includes(current) ? [] : [current]), ...words];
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
      {isText && <SpellingSearch text={typed} onChange={setTyped} />}
      <div className="word-list-heading" aria-hidden>
        <span>{byUnit(say`Words`, say`Riskiest`)}</span>
        <span>{say`Disputes left`}</span>
      </div>
      <div ref={list} className="word-list-rows">
        <div style={{ blockSize: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => (
            <WordRow key={index} form={forms[index] ?? null} isCurrent={index === currentIndex} top={start} />
          ))}
        </div>
        {isSearching && found?.length === 0 && <p className="search-empty">{say`No spelling begins so.`}</p>}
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
  useHomograph(form, Boolean);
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
