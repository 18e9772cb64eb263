import type { ReactNode } from 'react';
import type { AnalysisScore } from '../../src-main/api/types.ts';
import { formatDecimal, NO_VALUE } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';

const MEASURES = ['precision', 'recall', 'f1'] as const;

export function ScoreHeadings(): ReactNode {
  return (
    <>
      <th scope="col">{say`Precision`}</th>
      <th scope="col">{say`Recall`}</th>
      <th scope="col">{say`F1`}</th>
    </>
  );
}

/** An analysis with no labelled sentences has no score. */
export function ScoreCells(score: Omit<AnalysisScore, 'digit'>): ReactNode {
  return MEASURES.map((measure) => (
    <td key={measure}>{score.support > 0 ? formatDecimal(score[measure], 3) : NO_VALUE}</td>
  ));
}
