import { CircleCheck, Flag, Hourglass, Search, SkipForward, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { describePassedOver, plural, say, verbatim } from '../i18n/say.ts';
import { describeErrorsLeft, isWorthStopping } from '../occurrence/errors-left.ts';
import { useIsLearning } from '../state/learning.ts';
import { sumProgress, useSummaries } from '../state/progress.ts';
import { findNextDisputedWord } from '../state/queue.ts';
import { isResolved, useReview, withPending } from '../state/review.ts';
import { homographsOf, useApp } from '../state/store.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';

/** The end of the queue. No key decides here, so extra key presses after the last sentence do no harm. */
export function QueueEnd(): ReactNode {
  const state = useReview();
  const { homograph, filter } = state.scope;
  const homographs = useApp(homographsOf);
  const isClassified = useApp(({ overview }) => overview?.sources.some(({ kind }) => kind === 'classifier'));
  const words = useSummaries(homograph);
  const progress = sumProgress(words);
  const isLearning = useIsLearning(homograph);
  const word = findNextDisputedWord(homographs, homograph);
  const skipped = state.loaded.filter((stored) => !isResolved(withPending(state, stored) ?? stored)).length;

  const readOn = filter === 'disputed' && <CommandButton command="all" showsKey />;
  const nextWord = word !== undefined && (
    <CommandButton command="nextDisputedWord" look="primary" showsKey>
      {say`On to ${word}`}
    </CommandButton>
  );

  if (filter === 'flagged') {
    const title =
      state.loaded.length > 0 ? say`That was the last flagged sentence` : say`Nothing is flagged here`;
    return (
      <EmptyState
        icon={Flag}
        title={title}
        text={say`F flags a sentence for later, and takes its flag off again.`}
      >
        <CommandButton command="disputed" showsKey />
      </EmptyState>
    );
  }
  if (skipped > 0) {
    return (
      <EmptyState icon={SkipForward} title={say`The end of the list`} text={describePassedOver(skipped)}>
        <CommandButton command={filter} showsKey>
          {say`Back to what is left`}
        </CommandButton>
        {readOn}
        {nextWord}
      </EmptyState>
    );
  }
  if (filter === 'conflicted') {
    return (
      <EmptyState
        icon={CircleCheck}
        title={say`No conflict is left`}
        text={say`Send this copy back, and merging it there resolves the same conflicts.`}
      >
        <CommandButton command="disputed" look="primary" showsKey />
        {progress.unsynced > 0 && <CommandButton command="sync" showsKey />}
      </EmptyState>
    );
  }
  if (filter === 'disputed' && (state.pending.length > 0 || isLearning))
    return (
      <EmptyState
        icon={Hourglass}
        title={say`Learning from your decisions…`}
        text={say`They may point to more sentences.`}
      />
    );
  if (filter === 'disputed' && progress.disputesLeft > 0) {
    return (
      <EmptyState
        icon={Search}
        title={plural(
          progress.disputesLeft,
          say`One more sentence is worth reading`,
          say`${progress.disputesLeft} more sentences are worth reading`,
        )}
        text={say`Your latest decisions point to them.`}
      >
        <CommandButton command="disputed" look="primary" showsKey>
          {say`Read on`}
        </CommandButton>
      </EmptyState>
    );
  }
  if (filter === 'disputed' && progress.disputed === 0 && !isClassified) {
    return (
      <EmptyState
        icon={Sparkles}
        title={say`No disputes yet`}
        text={say`The classifier learns from these labels, and objects to those that do not fit their sentence.`}
      >
        <CommandButton command="runModels" look="primary" showsKey />
        {readOn}
      </EmptyState>
    );
  }
  const unread = progress.occurrences - progress.decided;
  const disputesTitle = progress.disputed > 0 ? say`Every dispute here is settled` : say`No disputes here`;
  const title = filter === 'all' ? say`Every sentence here is decided` : disputesTitle;
  const canStop = unread > 0 && words.every(({ isOutdated }) => !isOutdated) && isWorthStopping(words);
  const text = canStop
    ? say`The estimate: ${verbatim(describeErrorsLeft(words))}. Reading on finds little, and a blind audit measures what is left.`
    : plural(
        unread,
        say`One sentence that no one disputes is still unread.`,
        say`${unread} sentences that no one disputes are still unread. Reading on takes the riskiest first.`,
      );
  return (
    <EmptyState
      icon={CircleCheck}
      title={canStop ? say`A good place to stop` : title}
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
