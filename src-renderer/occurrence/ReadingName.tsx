import type { ReactNode } from 'react';
import type { Analysis, Answer } from '../../src-main/api/types.ts';
import { t } from '../i18n/i18n.ts';
import { Word } from '../ui/Sentence.tsx';
import { nameOf } from './explain.ts';

export function ReadingName({
  answer,
  analyses,
}: {
  answer: Answer | null;
  analyses: Analysis[];
}): ReactNode {
  if (typeof answer === 'number') return <Word>{nameOf(answer, analyses)}</Word>;
  return <span>{answer === null ? t('review.noLabel') : nameOf(answer, analyses)}</span>;
}
