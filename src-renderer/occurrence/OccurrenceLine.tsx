import { Ban, Check, Flag, Gem, StickyNote } from 'lucide-react';
import { memo, useDeferredValue, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShallow } from 'zustand/react/shallow';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { homographOf, useApp } from '../state/store.ts';
import { percent } from '../i18n/i18n.ts';
import { Button } from '../ui/Button.tsx';
import { SentenceLine, Word } from '../ui/Sentence.tsx';
import { nameOf } from './explain.ts';
import { reveal, VISIBLE_AHEAD } from '../state/queue.ts';
import { isSettled, shownAt, useReview } from '../state/review.ts';

/** The lines around the stage are deferred, so that a key's frame draws only the next sentence. */
export function Concordance(): ReactNode {
  const { t } = useTranslation();
  const ahead = useDeferredValue(
    useReview(
      useShallow((state) =>
        Array.from({ length: VISIBLE_AHEAD }, (_, index) => shownAt(state, state.cursor + 1 + index)),
      ),
    ),
  );
  return (
    <section className="concordance" aria-label={t('review.next')}>
      {ahead.map((occurrence) => occurrence && <Row key={occurrence.id} occurrence={occurrence} />)}
    </section>
  );
}

/** The sentence just left, so that a slip of the finger is seen. */
export function Previous(): ReactNode {
  const { t } = useTranslation();
  const occurrence = useDeferredValue(useReview((state) => shownAt(state, state.cursor - 1)));
  return (
    <section className="previous" aria-label={t('commands.previous')}>
      {occurrence && <Row occurrence={occurrence} />}
    </section>
  );
}

const Row = memo(function Row({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  return (
    <Button look="bare" className="line" tabIndex={-1} onClick={() => reveal(occurrence)}>
      <OccurrenceLine occurrence={occurrence} />
    </Button>
  );
});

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
