import type { ReactNode } from 'react';
import type { AnalysisScore } from '../../src-main/api/types.ts';
import { decimal, NO_VALUE, t } from '../i18n/i18n.ts';

const MEASURES = ['precision', 'recall', 'f1'] as const;

export function ScoreHeadings(): ReactNode {
  return (
    <>
      <th scope="col">{t('scores.precision')}</th>
      <th scope="col">{t('scores.recall')}</th>
      <th scope="col">{t('scores.f1')}</th>
    </>
  );
}

/** An analysis that labels nothing has no score. */
export function ScoreCells(score: Omit<AnalysisScore, 'digit'>): ReactNode {
  return MEASURES.map((measure) => (
    <td key={measure}>{score.support > 0 ? decimal(score[measure], 3) : NO_VALUE}</td>
  ));
}
