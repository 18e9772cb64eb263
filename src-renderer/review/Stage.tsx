import { Flag, StickyNote } from 'lucide-react';
import { memo, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { EXCLUSION_REASONS } from '../../src-main/concepts.ts';
import { homographOf, useApp } from '../app/store.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { Button } from '../ui/Button.tsx';
import { directionOf } from '../ui/direction.ts';
import { Key } from '../ui/Key.tsx';
import { SentenceText } from '../ui/Sentence.tsx';
import { choose, decide } from './acts.ts';
import { Cards } from './Cards.tsx';
import { explain } from './explain.ts';
import { useReview } from './store.ts';

/** In characters. Beyond it a sentence is set smaller, and may still need scrolling. */
const LONG_SENTENCE = 170;

/** The sentence that the keys act on, and all that is known about it. */
export function Stage({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { i18n } = useTranslation();
  const homograph = useApp((state) => homographOf(state, occurrence.homograph));
  const isExcluding = useReview((state) => state.isExcluding);
  if (!homograph) return null;
  const { verdict, split, reliability } = explain(occurrence, homograph);
  return (
    <div className="stage">
      <Page occurrence={occurrence} />
      <div className="answers" data-excluding={isExcluding || undefined}>
        <Cards occurrence={occurrence} analyses={homograph.analyses} />
        {isExcluding && <Reasons />}
      </div>
      <div className="explanation" lang={i18n.language}>
        <p>
          <strong data-conflict={occurrence.conflicts.length > 0 || undefined}>{verdict}</strong> {split}
        </p>
        <small>{reliability}</small>
      </div>
      <Actions />
    </div>
  );
}

function Page({ occurrence }: { occurrence: OccurrenceView }): ReactNode {
  const { t } = useTranslation();
  const { id, sentence, flagged, note } = occurrence;
  const isLong = sentence.before.length + sentence.after.length > LONG_SENTENCE;
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (isLong) page.current?.querySelector('mark')?.scrollIntoView({ block: 'nearest' });
  }, [id, isLong]);
  return (
    <section ref={page} className="page" tabIndex={0} aria-label={t('review.sentence')} aria-live="polite">
      <div data-occurrence={id} data-long={isLong || undefined}>
        <SentenceText sentence={sentence} />
      </div>
      {(flagged || note) && (
        <p className="marginalia">
          {flagged && (
            <span>
              <Flag /> {t('review.flagged')}
            </span>
          )}
          {note && (
            <span>
              <StickyNote /> <bdi dir={directionOf(note)}>{note}</bdi>
            </span>
          )}
        </p>
      )}
    </section>
  );
}

function Reasons(): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="reasons" aria-label={t('review.excludeWhy')}>
      <h3 role="alert">{t('review.excludeWhy')}</h3>
      <div>
        {EXCLUSION_REASONS.map((reason, index) => (
          <Button key={reason} onClick={() => decide({ kind: 'exclude', reason })}>
            <Key chord={`Digit${index + 1}`} /> {t(`reasons.${reason}`)}
          </Button>
        ))}
      </div>
      <CommandButton command="back" look="quiet" showsKey>
        {t('app.cancel')}
      </CommandButton>
    </section>
  );
}

const Actions = memo(function Actions(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="stage-actions">
      <CommandButton command="confirm" look="quiet" showsKey />
      <Button look="quiet" title={t('help.other')} onClick={() => choose('other')}>
        {t('answers.other')} <Key chord="Digit0" />
      </Button>
      <CommandButton command="exclude" look="quiet" showsKey />
      <CommandButton command="flag" look="quiet" showsKey />
      <CommandButton command="note" look="quiet" showsKey />
      <CommandButton command="undo" look="quiet" showsKey />
    </div>
  );
});
