import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { homographsOf, useApp } from '../app/store.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { Word } from '../ui/Sentence.tsx';
import { Concordance, Previous } from './Concordance.tsx';
import { Guideline } from './Guideline.tsx';
import { totalProgress } from './progress.ts';
import { QueueEnd } from './QueueEnd.tsx';
import { Stage } from './Stage.tsx';
import { currentOf, FILTERS, useReview } from './store.ts';
import { WordList } from './WordList.tsx';
import './review.css';

export function ReviewScreen(): ReactNode {
  return (
    <div className="review">
      <div className="margin">
        <WordList />
        <Guideline />
      </div>
      <main className="desk">
        <QueueHeader />
        <Previous />
        <Current />
        <Concordance />
      </main>
    </div>
  );
}

function Current(): ReactNode {
  const occurrence = useReview(currentOf);
  const isComplete = useReview((state) => state.isComplete);
  if (occurrence) return <Stage occurrence={occurrence} />;
  return <div className="centred">{isComplete && <QueueEnd />}</div>;
}

function QueueHeader(): ReactNode {
  const { t } = useTranslation();
  const { homograph, filter } = useReview((state) => state.scope);
  const progress = totalProgress(useApp(homographsOf), homograph);
  const errorsLeft = Math.round(progress.errorsLeft);
  const figures = [
    progress.disputed > 0
      ? t('review.settled', { done: progress.disputed - progress.disputesLeft, count: progress.disputed })
      : t('review.sentences', { count: progress.occurrences }),
    t('review.corrected', { count: progress.corrected }),
    errorsLeft > 0 ? t('review.errorsLeft', { count: errorsLeft }) : t('review.noErrorsLeft'),
  ];
  return (
    <header className="queue-header">
      <h2>{homograph === null ? t('commands.allWords') : <Word>{homograph}</Word>}</h2>
      <p className="grow">{figures.join(' · ')}</p>
      <div className="segments" role="group" aria-label={t('review.show')}>
        {FILTERS.map((name) => (
          <CommandButton key={name} command={name} look="bare" aria-pressed={name === filter}>
            {t(`review.filters.${name}`)}
            {name === 'flagged' && progress.flagged > 0 && ` ${progress.flagged}`}
          </CommandButton>
        ))}
      </div>
    </header>
  );
}
