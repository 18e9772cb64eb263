import { createElement } from 'react';
import { DESKS, isActingInBulk, sentenceInFocus } from '../occurrence/decisions.ts';
import { someWord } from '../state/navigation.ts';
import { notify, notifyOfError, openDialog, useApp } from '../state/store.ts';
import { hasWords, type Commands } from '../commands/command.ts';
import { homographOfSelection } from '../concordance/acts.ts';
import { t } from '../i18n/i18n.ts';
import { AnalysisDialog } from './AnalysisDialog.tsx';
import { exportGlosses, importGlosses } from './glosses.ts';
import { GuidelineDialog } from './GuidelineDialog.tsx';

const isAtDesk = () => DESKS.includes(useApp.getState().screen);
const wordAtHand = () => (isAtDesk() ? sentenceInFocus()?.homograph : undefined) ?? someWord();

/** At a desk, it is also chosen for the sentence or the selection. */
function addAnalysis(): void {
  const sentence = isAtDesk() ? sentenceInFocus() : undefined;
  const homograph = isActingInBulk() ? homographOfSelection() : wordAtHand();
  if (homograph)
    openDialog(
      createElement(AnalysisDialog, { homograph, chosenFor: isActingInBulk() ? 'selection' : sentence }),
    );
  else notify({ text: t('concordance.mixedWords') });
}

function editGuideline(): void {
  const homograph = wordAtHand();
  if (homograph !== null) openDialog(createElement(GuidelineDialog, { homograph }));
}

const when = () => wordAtHand() !== null;

export const inventoryCommands = {
  addAnalysis: {
    section: 'edit',
    screens: [...DESKS, 'inventory'],
    keys: ['Equal', 'Shift+Equal'],
    when,
    run: addAnalysis,
  },
  guideline: { section: 'edit', screens: [...DESKS, 'inventory'], keys: ['KeyG'], when, run: editGuideline },
  importGlosses: { section: 'file', when: hasWords, run: () => importGlosses().catch(notifyOfError) },
  exportGlosses: { section: 'file', when: hasWords, run: () => exportGlosses().catch(notifyOfError) },
} satisfies Commands;
