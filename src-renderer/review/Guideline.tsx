import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { homographOf, useApp } from '../app/store.ts';
import { directionOf } from '../ui/direction.ts';
import { currentOf, useReview } from './store.ts';

export function Guideline(): ReactNode {
  const { t } = useTranslation();
  const word = useReview((state) => currentOf(state)?.homograph ?? state.scope.homograph);
  const guideline = useApp((state) => homographOf(state, word)?.guideline);
  if (!guideline) return null;
  return (
    <aside className="guideline" tabIndex={0} aria-label={t('review.guideline')}>
      <h2>
        <BookOpen /> {t('review.guideline')}
      </h2>
      <p dir={directionOf(guideline)}>{guideline}</p>
    </aside>
  );
}
