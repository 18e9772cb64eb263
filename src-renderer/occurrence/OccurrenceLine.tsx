import { Ban, Check, Flag, Gem, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { formatPercent } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { useAnalyses } from '../state/homographs.ts';
import { isResolved } from '../state/review.ts';
import { SentenceLine } from '../ui/Sentence.tsx';
import { useCorrectedSentence } from './corrections.ts';
import { ReadingName } from './ReadingName.tsx';
import './occurrence.css';

export function OccurrenceLine({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const analyses = useAnalyses(occurrence.homograph);
  const { label, risk, flagged, note, isHard } = occurrence;
  const sentence = useCorrectedSentence(occurrence);
  const resolved = isResolved(occurrence);
  const unlabelled = occurrence.place && occurrence.deletions.length > 0 ? say`deleted` : say`no label`;
  const noLabel = resolved ? say`excluded` : unlabelled;
  const Mark = label === null ? Ban : Check;
  return (
    <>
      <span className="line-label" data-resolved={resolved || undefined}>
        {typeof label === 'number' && <ReadingName answer={label} analyses={analyses} />}
        {typeof label !== 'number' && (label === null ? noLabel : say`Other`)}
      </span>
      <SentenceLine sentence={sentence} />
      <span className="line-state" data-resolved={resolved || undefined}>
        {note && <StickyNote role="img" aria-label={say`Note`} />}
        {isHard && <Gem role="img" aria-label={say`Hard case`} />}
        {flagged && <Flag role="img" aria-label={say.context('one sentence')`Flagged`} />}
        {resolved ? (
          <Mark role="img" aria-label={say.context('one sentence')`Decided`} />
        ) : (
          label !== null && formatPercent(risk)
        )}
      </span>
    </>
  );
}
