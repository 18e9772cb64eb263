import { Ban, Check, Flag, Gem, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { percent } from '../i18n/i18n.ts';
import { isSettled } from '../state/review.ts';
import { homographOf, useApp } from '../state/store.ts';
import { SentenceLine, Word } from '../ui/Sentence.tsx';
import { nameOf } from './explain.ts';

export function OccurrenceLine({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { t } = useTranslation();
  const analyses = useApp((state) => homographOf(state, occurrence.homograph)?.analyses);
  const { label, risk, flagged, note, isHard, sentence } = occurrence;
  const settled = isSettled(occurrence);
  const noLabel = t(settled ? 'review.excluded' : 'review.noLabel');
  const Mark = label === null ? Ban : Check;
  return (
    <>
      <span className="line-label" data-settled={settled || undefined}>
        {typeof label === 'number' && <Word>{nameOf(label, analyses ?? [])}</Word>}
        {typeof label !== 'number' && (label === null ? noLabel : t('answers.other'))}
      </span>
      <SentenceLine sentence={sentence} />
      <span className="line-state" data-settled={settled || undefined}>
        {note && <StickyNote role="img" aria-label={t('commands.note')} />}
        {isHard && <Gem role="img" aria-label={t('review.hard')} />}
        {flagged && <Flag role="img" aria-label={t('review.flagged')} />}
        {settled ? <Mark role="img" aria-label={t('review.decided')} /> : label !== null && percent(risk)}
      </span>
    </>
  );
}
