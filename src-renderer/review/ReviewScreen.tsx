import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { homographsOf, useApp } from '../app/store.ts';
import { JudgingEnd, JudgingHeader } from '../audit/Judging.tsx';
import { CommandButton } from '../commands/CommandButton.tsx';
import { Phrases } from '../ui/Phrases.tsx';
import { SheetHeader, WordTitle } from '../ui/Sheet.tsx';
import { Concordance, Previous } from './Concordance.tsx';
import { Offer } from './Offer.tsx';
import { totalProgress } from './progress.ts';
import { QueueEnd } from './QueueEnd.tsx';
import { Stage } from './Stage.tsx';
import { currentOf, FILTERS, useReview } from './store.ts';
import './review.css';

export function ReviewScreen(): ReactNode {
  const audit = useReview(({ scope }) => scope.audit);
  return (
    <main className="desk">
      {audit ? (
        <JudgingHeader audit={audit} />
      ) : (
        <SheetHeader title={<Title />} summary={<Progress />} tools={<Filters />} />
      )}
      <div>
        <Previous />
        <Offer />
      </div>
      <Current />
      <Concordance />
    </main>
  );
}

function Current(): ReactNode {
  const occurrence = useReview(currentOf);
  const isComplete = useReview((state) => state.isComplete);
  const audit = useReview(({ scope }) => scope.audit);
  if (occurrence) return <Stage occurrence={occurrence} />;
  return <div className="centred">{isComplete && (audit ? <JudgingEnd audit={audit} /> : <QueueEnd />)}</div>;
}

function Title(): ReactNode {
  return <WordTitle word={useReview(({ scope }) => scope.homograph)} />;
}

function Progress(): ReactNode {
  const { t } = useTranslation();
  const { homograph } = useReview((state) => state.scope);
  const progress = totalProgress(useApp(homographsOf), homograph);
  const errorsLeft = Math.round(progress.errorsLeft);
  const figures = [
    progress.disputed > 0
      ? t('review.settled', { done: progress.disputed - progress.disputesLeft, count: progress.disputed })
      : t('review.sentences', { count: progress.occurrences }),
    t('review.corrected', { count: progress.corrected }),
    errorsLeft > 0 ? t('review.errorsLeft', { count: errorsLeft }) : t('review.noErrorsLeft'),
  ];
  return <Phrases phrases={figures} />;
}

function Filters(): ReactNode {
  const { t } = useTranslation();
  const { homograph, filter } = useReview((state) => state.scope);
  const flagged = useApp((state) => totalProgress(homographsOf(state), homograph).flagged);
  return (
    <div className="segments" role="group" aria-label={t('review.show')}>
      {FILTERS.filter((name) => name !== 'conflicted' || name === filter).map((name) => (
        <CommandButton key={name} command={name} look="bare" aria-pressed={name === filter}>
          {t(`review.filters.${name}`)}
          {name === 'flagged' && flagged > 0 && ` ${flagged}`}
        </CommandButton>
      ))}
    </div>
  );
}
