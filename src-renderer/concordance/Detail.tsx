import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { Cards } from '../occurrence/Cards.tsx';
import { FlagsAndNotes, ExclusionReasons } from '../occurrence/OccurrencePanel.tsx';
import { countHidden } from '../occurrence/shown-analyses.ts';
import { WordPlace } from '../occurrence/WordInText.tsx';
import { useHomograph } from '../state/homographs.ts';
import { useReview, withPending } from '../state/review.ts';
import { SentenceText } from '../ui/Sentence.tsx';
import { useLines } from './store.ts';

/** The cursor's line in full, with its votes. */
export function Detail({ children }: { children: ReactNode }): ReactNode {
  const stored = useLines(({ lines, cursor }) => lines[cursor]);
  const line = useReview((state) => withPending(state, stored));
  const isExcluding = useReview((state) => state.isExcluding);
  const analyses = useHomograph(line?.homograph, ({ analyses }) => analyses);
  return (
    <section className="detail" aria-label={say`The sentence`}>
      {line && analyses && (
        <>
          <div className="full-sentence" tabIndex={0}>
            <SentenceText sentence={line.sentence} />
            <FlagsAndNotes occurrence={line} />
          </div>
          <div className="answers" data-excluding={isExcluding || undefined}>
            {line.place && <WordPlace place={line.place} hidden={countHidden(line, analyses)} />}
            <Cards occurrence={line} analyses={analyses} />
            {isExcluding && <ExclusionReasons />}
          </div>
          <div className="occurrence-actions">{children}</div>
        </>
      )}
    </section>
  );
}
