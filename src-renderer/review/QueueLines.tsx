import { memo, useDeferredValue, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useShallow } from 'zustand/react/shallow';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { OccurrenceLine } from '../occurrence/OccurrenceLine.tsx';
import { reveal, VISIBLE_AHEAD } from '../state/queue.ts';
import { shownAt, useReview } from '../state/review.ts';
import { Button } from '../ui/Button.tsx';

/** The lines around the stage are deferred, so that a key's frame draws only the next sentence. */
export function NextLines(): ReactNode {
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
export function PreviousLine(): ReactNode {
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
