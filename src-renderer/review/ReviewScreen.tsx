import type { ReactNode } from 'react';
import { JudgingEnd, JudgingHeader } from '../audit/Judging.tsx';
import { Offer } from '../family/Offer.tsx';
import { plural, say } from '../i18n/say.ts';
import { describeErrorsLeft, describeHitRate } from '../occurrence/errors-left.ts';
import { OccurrencePanel } from '../occurrence/OccurrencePanel.tsx';
import { progressOf, sumProgress, useSummaries } from '../state/progress.ts';
import { currentOccurrence, FILTERS, isReadingEveryWord, useReview } from '../state/review.ts';
import { hasDocuments, useApp } from '../state/store.ts';
import { byUnit, formatOccurrenceCount } from '../state/wording.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { PageHeader, WordTitle } from '../ui/Page.tsx';
import { Phrases } from '../ui/Phrases.tsx';
import { NextLines, PreviousLine } from './NearbyLines.tsx';
import { QueueEnd } from './QueueEnd.tsx';
import './review.css';

const FILTER_NAMES = {
  disputed: () => say`Disputed`,
  all: () => byUnit(say`All by risk`, say`Every word`),
  flagged: () => say`Flagged`,
  conflicted: () => say`Conflicts`,
};

export function ReviewScreen(): ReactNode {
  const audit = useReview(({ scope }) => scope.audit);
  // The lines around would only repeat the sentence that is showing.
  const showsLines = !useReview(isReadingEveryWord);
  return (
    <main className="review-screen" data-words={hasDocuments() || undefined}>
      {audit ? (
        <JudgingHeader audit={audit} />
      ) : (
        <PageHeader
          title={<Title />}
          summary={<Progress />}
          tools={hasDocuments() ? <TextTools /> : <Filters />}
        />
      )}
      <div>
        {showsLines && <PreviousLine />}
        <Offer />
      </div>
      <Current />
      {showsLines && <NextLines />}
    </main>
  );
}

function Current(): ReactNode {
  const occurrence = useReview(currentOccurrence);
  const isComplete = useReview((state) => state.isComplete);
  const audit = useReview(({ scope }) => scope.audit);
  if (occurrence) return <OccurrencePanel occurrence={occurrence} />;
  return <div className="centred">{isComplete && (audit ? <JudgingEnd audit={audit} /> : <QueueEnd />)}</div>;
}

function Title(): ReactNode {
  return <WordTitle word={useReview(({ scope }) => scope.homograph)} />;
}

function Progress(): ReactNode {
  const { homograph } = useReview((state) => state.scope);
  const words = useSummaries(homograph);
  const { decided, disputesLeft, occurrences, corrected } = sumProgress(words);
  const total = decided + disputesLeft;
  const counts = [
    total > 0
      ? plural(total, say`${decided} of 1 settled`, say`${decided} of ${total} settled`)
      : formatOccurrenceCount(occurrences),
    plural(corrected, say`1 corrected`, say`${corrected} corrected`),
  ];
  // Two lines of their own, so that a figure that changes moves nothing below.
  return (
    <>
      <span className="progress-line">
        <Phrases phrases={counts.concat(describeHitRate(words) ?? [])} />
      </span>
      <span
        className="progress-line"
        title={say`An estimate for the undecided labels, with a range that holds nine times in ten.`}
      >
        {describeErrorsLeft(words)}
      </span>
    </>
  );
}

function TextTools(): ReactNode {
  const isInTextOrder = useReview(({ scope }) => scope.order === 'text');
  return (
    <div className="review-tools">
      <Filters />
      <div className="segments" role="group" aria-label={say`Order`}>
        <CommandButton
          command="byRisk"
          look="bare"
          aria-pressed={!isInTextOrder}
        >{say`By risk`}</CommandButton>
        <CommandButton
          command="inTextOrder"
          look="bare"
          aria-pressed={isInTextOrder}
        >{say`Text order`}</CommandButton>
        <CommandButton command="readFromFile" look="bare">{say`File…`}</CommandButton>
      </div>
    </div>
  );
}

function Filters(): ReactNode {
  const { homograph, filter } = useReview((state) => state.scope);
  const flagged = useApp((state) => progressOf(state, homograph).flagged);
  const conflicts = useApp((state) => progressOf(state, null).conflicts);
  return (
    <div
      className="segments"
      role="group"
      aria-label={byUnit(say`Which sentences to show`, say`Which words to show`)}
    >
      {FILTERS.filter((name) => name !== 'conflicted' || name === filter || conflicts > 0).map((name) => (
        <CommandButton key={name} command={name} look="bare" aria-pressed={name === filter}>
          {FILTER_NAMES[name]()}
          {name === 'flagged' && flagged > 0 && ` ${flagged}`}
          {name === 'conflicted' && conflicts > 0 && ` ${conflicts}`}
        </CommandButton>
      ))}
    </div>
  );
}
