// The keys that decide mean the same wherever sentences are listed. This finds what they act on.
import { createElement } from 'react';
import type { Decision, OccurrenceView } from '../../src-main/api/types.ts';
import { BulkDialog } from '../concordance/BulkDialog.tsx';
import { moveLineBy } from '../concordance/lines.ts';
import { currentLine, hasSelection, useLines } from '../concordance/store.ts';
import { openFamilyInTurn } from '../family/page.ts';
import { t } from '../i18n/i18n.ts';
import { confirmOn, decideOn, keepTextOn, toggleHard } from '../state/acts.ts';
import { moveBy } from '../state/queue.ts';
import { currentOf, isSettled, useReview, withPending } from '../state/review.ts';
import type { ScreenName } from '../state/screens.ts';
import { notify, openDialog, useApp } from '../state/store.ts';

export const DESKS: ScreenName[] = ['review', 'concordance', 'reading'];

const isReviewing = (): boolean => useApp.getState().screen === 'review';

export function sentenceInFocus(): OccurrenceView | undefined {
  const review = useReview.getState();
  return isReviewing() ? currentOf(review) : withPending(review, currentLine(useLines.getState()));
}

export function isActingInBulk(): boolean {
  return useApp.getState().screen === 'concordance' && hasSelection(useLines.getState());
}

export function step(steps: number): void {
  if (isReviewing()) moveBy(steps);
  else moveLineBy(steps);
}

/** After a decision, a family that is due comes before the queue's next sentence. */
function goOn(): void {
  step(1);
  if (isReviewing()) openFamilyInTurn();
}

export function decide(decision: Decision): void {
  const sentence = sentenceInFocus();
  useReview.setState({ isExcluding: false });
  if (isActingInBulk()) openDialog(createElement(BulkDialog, { act: decision }));
  else if (sentence) {
    decideOn(sentence, decision);
    goOn();
  }
}

/** The stage shows a sentence's rival texts in place of its analyses. */
export function isChoosingText(): boolean {
  return isReviewing() && (sentenceInFocus()?.rivalTexts.length ?? 0) > 0;
}

/** Stays on the sentence if its label is still to be decided. */
export function keepText(index: number): void {
  const sentence = sentenceInFocus();
  const kept = sentence?.rivalTexts[index];
  if (!kept) {
    notify({ text: t('gold.chooseText') });
    return;
  }
  keepTextOn(sentence, kept.sentence);
  if (isSettled(sentenceInFocus() ?? sentence)) step(1);
}

function withLabel(act: (sentence: OccurrenceView) => void): void {
  const sentence = sentenceInFocus();
  if (!sentence) return;
  if (isChoosingText()) notify({ text: t('gold.chooseText') });
  else if (sentence.label === null) notify({ text: t('review.nothingToConfirm') });
  else act(sentence);
}

export function confirm(): void {
  if (isActingInBulk()) openDialog(createElement(BulkDialog, { act: 'confirm' }));
  else {
    withLabel((sentence) => {
      confirmOn(sentence);
      goOn();
    });
  }
}

/** Taking the mark off again stays on the sentence. */
export function markHard(): void {
  if (isActingInBulk()) openDialog(createElement(BulkDialog, { act: 'hard' }));
  else {
    withLabel((sentence) => {
      toggleHard(sentence);
      if (!sentence.isHard) goOn();
    });
  }
}
