import type { ReactNode } from 'react';
import type { Analysis, Answer } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { AnalysisName } from '../ui/AnalysisName.tsx';
import { Key } from '../ui/Key.tsx';
import { nameOf } from './explain.ts';

export function ReadingName({
  answer,
  analyses,
}: {
  answer: Answer | null;
  analyses: Analysis[];
}): ReactNode {
  if (typeof answer === 'number') {
    const name = analyses.find(({ digit }) => digit === answer)?.pointed ?? String(answer);
    return <AnalysisName name={name} among={analyses} />;
  }
  return <span>{answer === null ? say`no label` : nameOf(answer, analyses)}</span>;
}

/** The key that gives an answer. Analyses beyond the ninth have none. */
export function AnswerKey({ answer }: { answer: Answer }): ReactNode {
  if (typeof answer === 'number') return answer <= 9 && <Key chord={`Digit${answer}`} />;
  return <Key chord={answer === 'other' ? 'Digit0' : 'KeyU'} />;
}
