import type { ReactNode } from 'react';
import type { Analysis, Answer } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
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
  return <span>{answer === null ? say`no label` : nameOf(answer, analyses)}</span>;
}
