import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { homographOf, useApp } from '../state/store.ts';
import { Prose } from '../ui/Prose.tsx';

export function Guideline({ word }: { word: string | null }): ReactNode {
  const { t } = useTranslation();
  const guideline = useApp((state) => homographOf(state, word)?.guideline);
  if (!guideline) return null;
  return (
    <aside className="guideline" tabIndex={0} aria-label={t('review.guideline')}>
      <h2>
        <BookOpen /> {t('review.guideline')}
      </h2>
      <p>
        <Prose>{guideline}</Prose>
      </p>
    </aside>
  );
}
