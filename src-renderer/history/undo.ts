// Undo and redo take back only what the screen can show, and ask before they reach any further.
import { createElement } from 'react';
import type { UndoScope, Reversal } from '../../src-main/api/types.ts';
import type { Sentence } from '../../src-main/hebrew/sentence.ts';
import { focusLines } from '../concordance/lines.ts';
import { withdrawOffers } from '../family/offers.ts';
import { closePage, reopenPage } from '../family/page.ts';
import { prepareCall } from '../host/host.ts';
import { isolate, say, verbatim } from '../i18n/say.ts';
import { focusParse } from '../parsers/mapping.ts';
import { chooseWord, pushScreen } from '../state/navigation.ts';
import { refresh, revealOccurrence } from '../state/queue.ts';
import type { ScreenName } from '../state/registry.ts';
import { useReview } from '../state/review.ts';
import { notify, openDialog, useApp } from '../state/store.ts';
import { clearUndoStack, popUndoStep, type Direction } from '../state/undo-stack.ts';
import { byUnit } from '../state/wording.ts';
import { submitWrite } from '../state/writes.ts';
import { showHistory, useHistory } from './store.ts';
import { UndoDialog } from './UndoDialog.tsx';

/** The screens that show each area's acts. Undo goes to the first from any other. */
const SHOWN_ON: Record<UndoScope, [ScreenName, ...ScreenName[]]> = {
  sentences: ['review', 'family', 'concordance', 'reading', 'history'],
  inventory: ['inventory', 'review', 'family', 'concordance', 'reading', 'guide', 'caps', 'history'],
  mappings: ['parses', 'history'],
  imports: ['imports', 'history'],
};

const EXCERPT_WORDS = 4;

const isOn = (screen: ScreenName): boolean => useApp.getState().screen === screen;

export function undoOrRedo(direction: Direction): void {
  const areas = (Object.keys(SHOWN_ON) as UndoScope[]).filter((area) => SHOWN_ON[area].some(isOn));
  const back = areas.includes('sentences') ? popUndoStep(direction) : undefined;
  // A digit that comes before the answer must not map the parse that had the focus.
  const focused =
    isOn('parses') && document.activeElement instanceof HTMLElement ? document.activeElement : null;
  focused?.blur();
  withdrawOffers();
  closePage();
  submitWrite<Reversal | null>({
    ...back,
    send: prepareCall(`review.${direction}`, { areas }),
    onSaved: (reversal) => {
      const wasForeseen =
        reversal?.occurrences.length === 1 && reversal.occurrences[0]?.id === back?.after.id;
      if (!wasForeseen) clearUndoStack();
      closePage();
      focused?.focus();
      if (!reversal)
        notify({
          text: direction === 'undo' ? say`There is nothing to undo.` : say`There is nothing to redo.`,
        });
      else if (!reversal.isApplied) askToLeaveScreen(direction, reversal);
      else {
        if (!wasForeseen || !isOn('review')) showReversed(direction, reversal);
        announceReversal(reversal);
      }
    },
  });
  if (back && isOn('review')) revealOccurrence(back.before);
  else if (back) focusLines([back.before]);
}

function askToLeaveScreen(direction: Direction, reversal: Reversal): void {
  const onConfirm = (): void => {
    pushScreen(SHOWN_ON[reversal.area][0], reversal.first?.homograph);
    undoOrRedo(direction);
  };
  openDialog(createElement(UndoDialog, { direction, reversal, onConfirm }));
}

/** Brings what was touched into view, on the screen that is showing. */
function showReversed(direction: Direction, { occurrences, first }: Reversal): void {
  const [only, another] = occurrences;
  if (isOn('review')) {
    if (direction === 'undo' && reopenPage(occurrences)) void refresh();
    else if (only && (!another || useReview.getState().scope.order)) revealOccurrence(only);
    else void refresh();
  } else if (isOn('parses') && first && 'parse' in first.act) focusParse(first.homograph, first.act.parse);
  else if (isOn('history')) {
    if (!occurrences.some(({ id }) => id === useHistory.getState().id)) showHistory();
  } else if (isOn('concordance') || isOn('reading')) focusLines(occurrences);
  else if (first && ![null, first.homograph].includes(useApp.getState().word)) chooseWord(first.homograph);
}

/** Says what was undone or redone. Outside the review, which shows the sentence, it quotes an excerpt. */
export function announceReversal({ text, act, isUndone, first, sentences: count, warnings }: Reversal): void {
  const ofSeveral = isUndone
    ? byUnit(
        say`Undone on ${count} sentences: ${verbatim(act)}`,
        say`Undone on ${count} words: ${verbatim(act)}`,
      )
    : byUnit(
        say`Redone on ${count} sentences: ${verbatim(act)}`,
        say`Redone on ${count} words: ${verbatim(act)}`,
      );
  const where =
    count === 1 && first?.sentence && !isOn('review') ? ` (${isolate(excerpt(first.sentence))})` : '';
  notify({ text: (count > 1 ? ofSeveral : text) + where, details: warnings });
}

function excerpt({ before, target, after }: Sentence): string {
  return (
    before.split(' ').slice(-EXCERPT_WORDS).join(' ') + target + after.split(' ', EXCERPT_WORDS).join(' ')
  );
}
