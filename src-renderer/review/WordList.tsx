import { Check } from 'lucide-react';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShallow } from 'zustand/react/shallow';
import { chooseWord } from '../app/navigation.ts';
import { homographOf, homographsOf, useApp } from '../app/store.ts';
import { number } from '../i18n/i18n.ts';
import { Button } from '../ui/Button.tsx';
import { Word } from '../ui/Sentence.tsx';
import { totalProgress } from './progress.ts';
import './word-list.css';

export const WordList = memo(function WordList({ current }: { current: string | null }): ReactNode {
  const { t } = useTranslation();
  const forms = useApp(useShallow((state) => homographsOf(state).map(({ form }) => form)));
  return (
    <nav className="word-list" aria-label={t('review.words')}>
      <div className="word-list-heading" aria-hidden>
        <span>{t('review.words')}</span>
        <span>{t('review.disputesLeftHeading')}</span>
      </div>
      {[null, ...forms].map((form) => (
        <WordRow key={form} form={form} isCurrent={form === current} />
      ))}
    </nav>
  );
});

interface RowProps {
  form: string | null;
  isCurrent: boolean;
}

const WordRow = memo(function WordRow({ form, isCurrent }: RowProps): ReactNode {
  const { t } = useTranslation();
  const [left, total] = useApp(
    useShallow((state) => {
      const progress = homographOf(state, form)?.progress ?? totalProgress(homographsOf(state), null);
      return [progress.disputesLeft, progress.disputesLeft + progress.decided] as const;
    }),
  );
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
      onClick={() => chooseWord(form)}
    >
      <span className="grow">{form === null ? t('commands.allWords') : <Word>{form}</Word>}</span>
      {left === 0 && total > 0 ? <Check /> : <span className="count">{number(left)}</span>}
      <span
        className="meter"
        style={{ backgroundSize: `${Math.round((100 * (total - left)) / (total || 1))}%` }}
      />
    </Button>
  );
});
