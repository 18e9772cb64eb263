import type { ReactNode } from 'react';
import type { Analysis, Answer } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { hasDocuments } from '../state/store.ts';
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

/** In a text, an analysis beyond the ninth is chosen by its number from the list. */
export function ListKey({ answer }: { answer: Answer }): ReactNode {
  if (typeof answer !== 'number' || answer <= 9 || !hasDocuments()) return null;
  return (
    <span className="keyless">
      <Key chord="Minus" /> {answer}
    </span>
  );
}
