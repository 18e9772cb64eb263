// The deciding keys mean the same wherever sentences are listed. They act on the screen's decision target.
import type { Decision, OccurrenceView } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { submitConfirmation, submitDecision, submitKeptText, toggleHard } from '../state/acts.ts';
import { SCREENS, type BulkAct, type DecisionTarget } from '../state/registry.ts';
import { isResolved, useReview } from '../state/review.ts';
import { notify, useApp } from '../state/store.ts';

const decisionTarget = (): DecisionTarget | undefined => SCREENS[useApp.getState().screen].decisionTarget;

export function targetOccurrence(): OccurrenceView | undefined {
  return decisionTarget()?.occurrence();
}

export function isActingInBulk(): boolean {
  return decisionTarget()?.selection?.isActive() ?? false;
}

export function moveCursor(steps: number): void {
  decisionTarget()?.moveCursor(steps);
}

function advance(): void {
  moveCursor(1);
  decisionTarget()?.afterDecision?.();
}

export function decide(decision: Decision): void {
  const sentence = targetOccurrence();
  useReview.setState({ isExcluding: false });
  if (isActingInBulk()) decisionTarget()?.selection?.askToApply(decision);
  else if (sentence) {
    submitDecision(sentence, decision);
    advance();
  }
}

/** The review screen shows a sentence's rival texts in place of its analyses. */
export function isChoosingText(): boolean {
  return useApp.getState().screen === 'review' && (targetOccurrence()?.rivalTexts.length ?? 0) > 0;
}

/** Stays on the sentence if its label is still to be decided. */
export function keepText(index: number): void {
  const sentence = targetOccurrence();
  const kept = sentence?.rivalTexts[index];
  if (!kept) {
    notify({ text: say`Choose one of the texts first, by its digit.` });
    return;
  }
  submitKeptText(sentence, kept.sentence);
  if (isResolved(targetOccurrence() ?? sentence)) moveCursor(1);
}

/** Acts on the selection, or else on the sentence at the cursor if it has a label to confirm. */
function actOnLabel(bulkAct: BulkAct, act: (sentence: OccurrenceView) => void): void {
  const sentence = targetOccurrence();
  if (isActingInBulk()) decisionTarget()?.selection?.askToApply(bulkAct);
  else if (isChoosingText()) notify({ text: say`Choose one of the texts first, by its digit.` });
  else if (sentence?.label === null)
    notify({ text: say`There is no label to confirm. Choose an analysis by its digit.` });
  else if (sentence) act(sentence);
}

export function confirmTarget(): void {
  actOnLabel('confirm', (sentence) => {
    submitConfirmation(sentence);
    advance();
  });
}

/** Taking the mark off again stays on the sentence. */
export function markHard(): void {
  actOnLabel('hard', (sentence) => {
    toggleHard(sentence);
    if (!sentence.isHard) advance();
  });
}
