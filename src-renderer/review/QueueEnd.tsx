import { CircleCheck, Flag, Hourglass, Search, SkipForward, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural, say, verbatim } from '../i18n/say.ts';
import { describeErrorsLeft, isWorthStopping } from '../occurrence/errors-left.ts';
import { useIsLearning } from '../state/learning.ts';
import { sumProgress, useSummaries } from '../state/progress.ts';
import { findNextDisputedWord } from '../state/queue.ts';
import { isResolved, useReview, withPending } from '../state/review.ts';
import { hasDocuments, homographsOf, useApp } from '../state/store.ts';
import { byUnit, describePassedOver } from '../state/wording.ts';
import { CommandButton } from '../ui/CommandButton.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';

/** The end of the queue. No key decides here, so extra key presses after the last sentence do no harm. */
export function QueueEnd(): ReactNode {
  const state = useReview();
  const { homograph, filter, order } = state.scope;
  const homographs = useApp(homographsOf);
  const isClassified = useApp(({ overview }) => overview?.sources.some(({ kind }) => kind === 'classifier'));
  const words = useSummaries(homograph);
  const progress = sumProgress(words);
  const isLearning = useIsLearning(homograph);
  const word = hasDocuments() && homograph === null ? undefined : findNextDisputedWord(homographs, homograph);
  const skipped = state.loaded.filter((stored) => !isResolved(withPending(state, stored) ?? stored)).length;

  const readOn = filter === 'disputed' && <CommandButton command="all" showsKey />;
  const nextWord = word !== undefined && (
    <CommandButton command="nextDisputedWord" look="primary" showsKey>
      {say`On to ${word}`}
    </CommandButton>
  );

  if (filter === 'flagged') {
    const title =
      state.loaded.length > 0
        ? byUnit(say`That was the last flagged sentence`, say`That was the last flagged word`)
        : say`Nothing is flagged here`;
    return (
      <EmptyState
        icon={Flag}
        title={title}
        text={byUnit(
          say`F flags a sentence for later, and takes its flag off again.`,
          say`F flags a word for later, and takes its flag off again.`,
        )}
      >
        <CommandButton command="disputed" showsKey />
      </EmptyState>
    );
  }
  const left = filter === 'all' ? progress.occurrences - progress.decided : progress.disputesLeft;
  if (order && homograph === null && left > 0 && state.pending.length === 0) {
    return (
      <EmptyState
        icon={SkipForward}
        title={say`The end of the text`}
        text={plural(
          left,
          say`One word earlier in the text is still undecided.`,
          say`${left} words earlier in the text are still undecided.`,
        )}
      >
        <CommandButton command="readFromStart" look="primary" />
        <CommandButton command="byRisk" showsKey />
        {progress.unsynced > 0 && <CommandButton command="sync" showsKey />}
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
        text={byUnit(say`They may point to more sentences.`, say`They may point to more words.`)}
      />
    );
  if (filter === 'disputed' && progress.disputesLeft > 0) {
    return (
      <EmptyState
        icon={Search}
        title={plural(
          progress.disputesLeft,
          byUnit(say`One more sentence is worth reading`, say`One more word is worth reading`),
          byUnit(
            say`${progress.disputesLeft} more sentences are worth reading`,
            say`${progress.disputesLeft} more words are worth reading`,
          ),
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
        text={byUnit(
          say`The classifier learns from these labels, and objects to those that do not fit their sentence.`,
          say`The models learn from the text itself, and object to the words that do not fit their sentence.`,
        )}
      >
        <CommandButton command="runModels" look="primary" showsKey />
        {readOn}
      </EmptyState>
    );
  }
  const unread = progress.occurrences - progress.decided;
  const disputesTitle = progress.disputed > 0 ? say`Every dispute here is settled` : say`No disputes here`;
  const title =
    filter === 'all'
      ? byUnit(say`Every sentence here is decided`, say`Every word here is decided`)
      : disputesTitle;
  const canStop = unread > 0 && words.every(({ isOutdated }) => !isOutdated) && isWorthStopping(words);
  const text = canStop
    ? say`The estimate: ${verbatim(describeErrorsLeft(words))}. Reading on finds little, and a blind audit measures what is left.`
    : plural(
        unread,
        byUnit(
          say`One sentence that no one disputes is still unread.`,
          say`One word that no one disputes is still unread.`,
        ),
        byUnit(
          say`${unread} sentences that no one disputes are still unread. Reading on takes the riskiest first.`,
          say`${unread} words that no one disputes are still unread.`,
        ),
      );
  return (
    <EmptyState
      icon={CircleCheck}
      title={canStop ? say`A good place to stop` : title}
      text={unread > 0 ? text : ''}
    >
      {nextWord}
      {hasDocuments() && homograph !== null && <CommandButton command="allWords" showsKey />}
      {canStop && <CommandButton command="stopping" showsKey />}
      {unread > 0 && readOn}
      {progress.unsynced > 0 && (
        <CommandButton command="sync" look={nextWord ? 'outline' : 'primary'} showsKey />
      )}
    </EmptyState>
  );
}
