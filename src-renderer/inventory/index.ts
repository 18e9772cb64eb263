import { createElement } from 'react';
import { hasWords, oneWordScreenCommand } from '../commands/command.ts';
import { digitCommands, notifyOfSeveralWords, withReading } from '../commands/digits.ts';
import { findSelectionHomograph } from '../concordance/acts.ts';
import { say } from '../i18n/say.ts';
import { occurrenceCommand } from '../occurrence/commands.ts';
import { isActingInBulk, targetOccurrence } from '../occurrence/decisions.ts';
import { chosenOrFirstWord } from '../state/navigation.ts';
import type { Command, Commands, Screens } from '../state/registry.ts';
import { notifyOfError, openDialog, useApp } from '../state/store.ts';
import { AnalysisDialog } from './AnalysisDialog.tsx';
import { exportGlosses, importGlosses } from './glosses.ts';
import { GuidelineDialog } from './GuidelineDialog.tsx';
import { InventoryScreen } from './InventoryScreen.tsx';
import { ParseDialog } from './ParseDialog.tsx';
import { PointingDialog } from './PointingDialog.tsx';
import { RewriteDialog } from './RewriteDialog.tsx';

const currentWord = () => targetOccurrence()?.homograph ?? chosenOrFirstWord();

/** On a screen that takes decisions, the new analysis is also chosen for the sentence or the selection. */
function addAnalysis(): void {
  const homograph = isActingInBulk() ? findSelectionHomograph() : currentWord();
  const chosenFor = isActingInBulk() ? 'selection' : targetOccurrence();
  const format = useApp.getState().overview?.format;
  if (format && typeof chosenFor === 'object')
    openDialog(
      createElement(format === 'treebank' ? ParseDialog : PointingDialog, { occurrence: chosenFor }),
    );
  else if (homograph) openDialog(createElement(AnalysisDialog, { homograph, chosenFor }));
  else notifyOfSeveralWords();
}

function editGuideline(): void {
  const homograph = currentWord();
  if (homograph !== null) openDialog(createElement(GuidelineDialog, { homograph }));
}

const editCommand = (keys: string[], run: () => void): Command => ({
  section: 'edit',
  screens: ['review', 'concordance', 'reading', 'inventory'],
  keys,
  when: () => currentWord() !== null,
  run,
});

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
    needsSentences: true,
  },
  addAnalysis: { title: () => say`New analysis`, ...editCommand(['Equal', 'Shift+Equal'], addAnalysis) },
  guideline: { title: () => say`Edit the guideline`, ...editCommand(['KeyG'], editGuideline) },
  importGlosses: {
    title: () => say`Import glosses and guidelines`,
    section: 'file',
    when: hasWords,
    run: () => importGlosses().catch(notifyOfError),
    needsSentences: true,
  },
  exportGlosses: {
    title: () => say`Export glosses and guidelines`,
    section: 'file',
    when: hasWords,
    run: () => exportGlosses().catch(notifyOfError),
    needsSentences: true,
  },
} satisfies Commands;

export const hiddenCommands = digitCommands(
  { section: 'edit', screens: ['inventory'], needsSentences: true },
  (digit) => {
    const homograph = chosenOrFirstWord();
    if (homograph !== null && digit > 0)
      withReading(homograph, digit, () => openDialog(createElement(AnalysisDialog, { homograph, digit })));
  },
);

export { hebrew } from './hebrew.ts';
