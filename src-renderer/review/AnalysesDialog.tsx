import type { ReactNode } from 'react';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { AnalysisChooser } from '../occurrence/AnalysisChooser.tsx';
import { decide } from '../occurrence/decisions.ts';
import { findContenders } from '../occurrence/shown-analyses.ts';
import { useAnalyses } from '../state/homographs.ts';

/** Every analysis of a spelling. One that is in question and has no key of its own comes first, for Enter to choose. */
export function AnalysesDialog({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const analyses = useAnalyses(occurrence.homograph);
  const keyless = findContenders(occurrence, analyses).filter(
    ({ digit }) => digit > 9 && digit !== occurrence.label,
  );
  return (
    <AnalysisChooser
      choices={[...new Set([...keyless, ...analyses])].map((analysis) => ({
        analysis,
        number: analysis.digit,
      }))}
      onChoose={(reading) => decide({ kind: 'choose', reading })}
    />
  );
}
