import { createElement } from 'react';
import { hasWords, oneWordScreenCommand } from '../commands/command.ts';
import { digitCommands, withReading } from '../commands/digits.ts';
import { findSelectionHomograph } from '../concordance/acts.ts';
import { say } from '../i18n/say.ts';
import { occurrenceCommand } from '../occurrence/commands.ts';
import { isActingInBulk, targetOccurrence } from '../occurrence/decisions.ts';
import { chosenOrFirstWord } from '../state/navigation.ts';
import type { Commands, ScreenName, Screens } from '../state/registry.ts';
import { notify, notifyOfError, openDialog } from '../state/store.ts';
import { AnalysisDialog } from './AnalysisDialog.tsx';
import { exportGlosses, importGlosses } from './glosses.ts';
import { GuidelineDialog } from './GuidelineDialog.tsx';
import { InventoryScreen } from './InventoryScreen.tsx';
import { RewriteDialog } from './RewriteDialog.tsx';

const currentWord = () => targetOccurrence()?.homograph ?? chosenOrFirstWord();

/** On a screen that takes decisions, the new analysis is also chosen for the sentence or the selection. */
function addAnalysis(): void {
  const sentence = targetOccurrence();
  const homograph = isActingInBulk() ? findSelectionHomograph() : currentWord();
  if (homograph)
    openDialog(
      createElement(AnalysisDialog, { homograph, chosenFor: isActingInBulk() ? 'selection' : sentence }),
    );
  else
    notify({
      text: say`The selection spans several words, and each has its own analyses. Select from one word.`,
    });
}

function editGuideline(): void {
  const homograph = currentWord();
  if (homograph !== null) openDialog(createElement(GuidelineDialog, { homograph }));
}

const EDITING_SCREENS: ScreenName[] = ['review', 'concordance', 'reading', 'inventory'];
const when = () => currentWord() !== null;

export const screens = {
  inventory: { component: InventoryScreen, hasWordList: true, isGrid: true },
} satisfies Screens;

export const commands = {
  inventory: oneWordScreenCommand('inventory', {
    title: () => say`Analyses`,
    topBar: 'tabs',
    keys: ['KeyI'],
  }),
  rewrite: {
    title: () => say`Fix the text or move the target`,
    ...occurrenceCommand('Shift+KeyE', (occurrence) =>
      openDialog(createElement(RewriteDialog, { occurrence })),
    ),
  },
  addAnalysis: {
    title: () => say`New analysis`,
    section: 'edit',
    screens: EDITING_SCREENS,
    keys: ['Equal', 'Shift+Equal'],
    when,
    run: addAnalysis,
  },
  guideline: {
    title: () => say`Edit the guideline`,
    section: 'edit',
    screens: EDITING_SCREENS,
    keys: ['KeyG'],
    when,
    run: editGuideline,
  },
  importGlosses: {
    title: () => say`Import glosses and guidelines`,
    section: 'file',
    when: hasWords,
    run: () => importGlosses().catch(notifyOfError),
  },
  exportGlosses: {
    title: () => say`Export glosses and guidelines`,
    section: 'file',
    when: hasWords,
    run: () => exportGlosses().catch(notifyOfError),
  },
} satisfies Commands;

export const hiddenCommands = digitCommands({ section: 'edit', screens: ['inventory'] }, (digit) => {
  const homograph = chosenOrFirstWord();
  if (homograph !== null && digit > 0)
    withReading(homograph, digit, () => openDialog(createElement(AnalysisDialog, { homograph, digit })));
});

export { hebrew } from './hebrew.ts';
