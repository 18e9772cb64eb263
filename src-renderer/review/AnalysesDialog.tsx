import type { ReactNode } from 'react';
import type { Analysis, OccurrenceView } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { decide } from '../occurrence/decisions.ts';
import { ReadingName } from '../occurrence/ReadingName.tsx';
import { findContenders } from '../occurrence/shown-analyses.ts';
import { useAnalyses } from '../state/homographs.ts';
import { Chooser } from '../ui/Chooser.tsx';

/** Every analysis of a spelling. One that is in question and has no key of its own comes first, for Enter to choose. */
export function AnalysesDialog({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const analyses = useAnalyses(occurrence.homograph);
  const keyless = findContenders(occurrence, analyses).filter(
    ({ digit }) => digit > 9 && digit !== occurrence.label,
  );
  const toEntry = ({ digit, pointed }: Analysis) => ({
    label: `${digit} ${pointed}`,
    word: String(digit),
    content: (
      <span className="listed-analysis">
        <kbd>{digit}</kbd>
        <ReadingName answer={digit} analyses={analyses} />
      </span>
    ),
    run: () => decide({ kind: 'choose', reading: digit }),
  });
  return (
    <Chooser
      title={say`All analyses`}
      prompt={say`Type an analysis’s number, or choose with the arrows`}
      entries={[...new Set([...keyless, ...analyses])].map(toEntry)}
    />
  );
}
