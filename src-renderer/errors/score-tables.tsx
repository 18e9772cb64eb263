import type { ReactNode } from 'react';
import type { AnalysisScore } from '../../src-main/api/types.ts';
import { NO_VALUE, formatScore } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { pushScreen } from '../state/navigation.ts';
import { Button } from '../ui/Button.tsx';
import { type Column } from '../ui/DataTable.tsx';
import { Word } from '../ui/Sentence.tsx';

type Score = Omit<AnalysisScore, 'digit'>;

export function listScoreColumns(): Column<Score>[] {
  // An analysis with no labelled sentences has no score.
  const format = (measure: 'precision' | 'recall' | 'f1') => (score: Score) =>
    score.support > 0 ? formatScore(score[measure]) : NO_VALUE;
  return [
    { heading: say`Precision`, cell: format('precision') },
    { heading: say`Recall`, cell: format('recall') },
    { heading: say`F1`, cell: format('f1') },
  ];
}

/** A word that opens its confusion matrix. */
export function ConfusionLink({ homograph }: { homograph: string }): ReactNode {
  return (
    <Button look="figure" onClick={() => pushScreen('errors', homograph)}>
      <Word>{homograph}</Word>
    </Button>
  );
}
