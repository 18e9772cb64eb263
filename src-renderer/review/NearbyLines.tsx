import { memo, useDeferredValue, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { useLanguage } from '../i18n/locale.ts';
import { say } from '../i18n/say.ts';
import { OccurrenceLine } from '../occurrence/OccurrenceLine.tsx';
import { revealOccurrence, VISIBLE_AHEAD } from '../state/queue.ts';
import { occurrenceAt, useReview } from '../state/review.ts';
import { byUnit } from '../state/wording.ts';
import { Button } from '../ui/Button.tsx';

/** The next sentences. Rendering them is deferred, so that a key's frame draws only the current one. */
export function NextLines(): ReactNode {
  const ahead = useDeferredValue(
    useReview(
      useShallow((state) =>
        Array.from({ length: VISIBLE_AHEAD }, (_, index) => occurrenceAt(state, state.cursor + 1 + index)),
      ),
    ),
  );
  return (
    <section className="next-lines" aria-label={byUnit(say`The next sentences`, say`The next words`)}>
      {ahead.map((occurrence) => occurrence && <Row key={occurrence.id} occurrence={occurrence} />)}
    </section>
  );
}

/** The sentence just left, so that a slip of the finger is seen. */
export function PreviousLine(): ReactNode {
  const occurrence = useDeferredValue(useReview((state) => occurrenceAt(state, state.cursor - 1)));
  return (
    <section className="previous-line" aria-label={byUnit(say`Previous sentence`, say`Previous word`)}>
      {occurrence && <Row occurrence={occurrence} />}
    </section>
  );
}

const Row = memo(function Row({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  useLanguage();
  return (
    <Button look="bare" className="line" tabIndex={-1} onClick={() => revealOccurrence(occurrence)}>
      <OccurrenceLine occurrence={occurrence} />
    </Button>
  );
});
