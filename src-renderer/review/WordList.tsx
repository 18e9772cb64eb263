import { Check } from 'lucide-react';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { homographsOf, useApp } from '../app/store.ts';
import { number } from '../i18n/i18n.ts';
import { Button } from '../ui/Button.tsx';
import { Word } from '../ui/Sentence.tsx';
import { totalProgress } from './progress.ts';
import { openWord } from './queue.ts';
import { useReview } from './store.ts';
import './word-list.css';

export function WordList(): ReactNode {
  const { t } = useTranslation();
  const homographs = useApp(homographsOf);
  const current = useReview(({ scope }) => scope.homograph);
  const rows = [{ form: null, progress: totalProgress(homographs, null) }, ...homographs];
  return (
    <nav className="word-list" aria-label={t('review.words')}>
      <div className="word-list-heading" aria-hidden>
        <span>{t('review.words')}</span>
        <span>{t('review.disputesLeftHeading')}</span>
      </div>
      {rows.map(({ form, progress }) => (
        <WordRow
          key={form}
          form={form}
          left={progress.disputesLeft}
          disputed={progress.disputed}
          isCurrent={form === current}
        />
      ))}
    </nav>
  );
}

interface RowProps {
  form: string | null;
  left: number;
  disputed: number;
  isCurrent: boolean;
}

const WordRow = memo(function WordRow({ form, left, disputed, isCurrent }: RowProps): ReactNode {
  const { t } = useTranslation();
  const row = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isCurrent) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);
  return (
    // Words have keys of their own, so Tab need not wade through them.
    <Button
      ref={row}
      look="bare"
      tabIndex={isCurrent ? 0 : -1}
      aria-current={isCurrent}
      title={t('review.disputesLeft', { count: left })}
      onClick={() => openWord(form)}
    >
      <span className="grow">{form === null ? t('commands.allWords') : <Word>{form}</Word>}</span>
      {left === 0 && disputed > 0 ? <Check /> : <span className="count">{number(left)}</span>}
      <progress aria-hidden value={disputed - left} max={disputed || 1} />
    </Button>
  );
});
