import { CircleCheck, Flag, Hourglass, Search, SkipForward, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { homographsOf, useApp } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { describeErrorsLeft, isWorthStopping } from '../occurrence/errors-left.ts';
import { useIsLearning } from '../state/learning.ts';
import { totalProgress, wordsIn } from '../state/progress.ts';
import { nextDisputedWord } from '../state/queue.ts';
import { isSettled, shownAt, useReview } from '../state/review.ts';

/** No key decides here, so a hand that runs past the last sentence does no harm. */
export function QueueEnd(): ReactNode {
  const { t } = useTranslation();
  const state = useReview();
  const { homograph, filter } = state.scope;
  const homographs = useApp(homographsOf);
  const isClassified = useApp(({ overview }) => overview?.sources.some(({ kind }) => kind === 'classifier'));
  const progress = totalProgress(homographs, homograph);
  const words = wordsIn(homographs, homograph);
  const isLearning = useIsLearning(words);
  const word = nextDisputedWord(homographs, homograph);
  const skipped = state.run.filter((stored, index) => !isSettled(shownAt(state, index) ?? stored)).length;

  const readOn = filter === 'disputed' && <CommandButton command="all" showsKey />;
  const nextWord = word !== undefined && (
    <CommandButton command="nextDisputedWord" look="primary" showsKey>
      {t('end.nextWord', { word })}
    </CommandButton>
  );

  if (filter === 'flagged') {
    const title = t(state.run.length > 0 ? 'end.flagged.last' : 'end.flagged.none');
    return (
      <EmptyState icon={Flag} title={title} text={t('end.flagged.text')}>
        <CommandButton command="disputed" showsKey />
      </EmptyState>
    );
  }
  if (skipped > 0) {
    return (
      <EmptyState
        icon={SkipForward}
        title={t('end.skipped.title')}
        text={t('end.skipped.text', { count: skipped })}
      >
        <CommandButton command={filter} showsKey>
          {t('end.skipped.back')}
        </CommandButton>
        {readOn}
        {nextWord}
      </EmptyState>
    );
  }
  if (filter === 'conflicted') {
    return (
      <EmptyState icon={CircleCheck} title={t('copies.noConflicts')} text={t('copies.noConflictsText')}>
        <CommandButton command="disputed" look="primary" showsKey />
        {progress.unsynced > 0 && <CommandButton command="sync" showsKey />}
      </EmptyState>
    );
  }
  if (filter === 'disputed' && (state.pending.length > 0 || isLearning))
    return <EmptyState icon={Hourglass} title={t('end.learning.title')} text={t('end.learning.text')} />;
  if (filter === 'disputed' && progress.disputesLeft > 0) {
    return (
      <EmptyState
        icon={Search}
        title={t('end.more.title', { count: progress.disputesLeft })}
        text={t('end.more.text')}
      >
        <CommandButton command="disputed" look="primary" showsKey>
          {t('end.more.go')}
        </CommandButton>
      </EmptyState>
    );
  }
  if (filter === 'disputed' && progress.disputed === 0 && !isClassified) {
    return (
      <EmptyState icon={Sparkles} title={t('end.unclassified.title')} text={t('end.unclassified.text')}>
        <CommandButton command="check" look="primary" showsKey />
        {readOn}
      </EmptyState>
    );
  }
  const unread = progress.occurrences - progress.decided;
  const title = t(filter === 'all' ? 'end.read' : progress.disputed > 0 ? 'end.settled' : 'end.undisputed');
  const canStop = unread > 0 && words.every(({ isOutdated }) => !isOutdated) && isWorthStopping(words);
  const text = canStop
    ? t('end.stop.text', { left: describeErrorsLeft(words) })
    : t('end.unread', { count: unread });
  return (
    <EmptyState
      icon={CircleCheck}
      title={canStop ? t('end.stop.title') : title}
      text={unread > 0 ? text : ''}
    >
      {nextWord}
      {canStop && <CommandButton command="stopping" showsKey />}
      {unread > 0 && readOn}
      {progress.unsynced > 0 && (
        <CommandButton command="sync" look={nextWord ? 'outline' : 'primary'} showsKey />
      )}
    </EmptyState>
  );
}
