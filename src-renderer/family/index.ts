import { createElement } from 'react';
import { commandsOn, hasWords } from '../commands/command.ts';
import { digitCommands, withReading } from '../commands/digits.ts';
import { say } from '../i18n/say.ts';
import { AnalysisDialog, type AnalysisRequest } from '../inventory/AnalysisDialog.tsx';
import type { Commands, Screens } from '../state/registry.ts';
import { openDialog } from '../state/store.ts';
import { FamilyScreen } from './FamilyScreen.tsx';
import { withdrawOffers } from './offers.ts';
import {
  applyPage,
  dismissPage,
  followNewAnalysis,
  isAddingAnalysis,
  listVisibleLines,
  openOrSearch,
  openUnlisted,
  pickedIndex,
  pickLine,
  setOutcome,
  toggleAll,
  toggleLine,
} from './page.ts';
import { isChanged, isFamily, LINE_KEYS, useFamily } from './store.ts';

const onPage = commandsOn(['family']);
const inQueue = commandsOn(['review']);

const hasPick = (): boolean => pickedIndex() !== null;
const canChooseOutcome = (): boolean => hasPick() && !isAddingAnalysis();
const move = (steps: number) => () => pickLine((pickedIndex() ?? -steps) + steps);

function applyOrAddAnalysis(): void {
  const subject = useFamily.getState().page?.subject;
  const shown = listVisibleLines();
  if (!subject || isFamily(subject) || !isAddingAnalysis()) applyPage();
  else if (!shown.some(isChanged)) dismissPage();
  else {
    const proposal: AnalysisRequest['proposal'] = {
      pointings: subject.pointings,
      sentences: shown.filter(isChanged).map(({ occurrence }) => occurrence),
      onAdded: (digit, change) => followNewAnalysis(shown, digit, change),
    };
    openDialog(createElement(AnalysisDialog, { homograph: subject.homograph, proposal }));
  }
}

function chooseByDigit(digit: number): void {
  const homograph = useFamily.getState().page?.subject.homograph;
  withReading(homograph, digit, (reading) => setOutcome(pickedIndex(), reading));
}

export const screens = {
  family: { component: FamilyScreen, hasWordList: true, tab: 'review' },
} satisfies Screens;

export const commands = {
  openFamily: { title: () => say`Review the family`, ...inQueue('KeyM', openOrSearch, { when: hasWords }) },
  openUnlisted: {
    title: () => say`Make an analysis of the “other” sentences`,
    ...inQueue('Shift+KeyM', openUnlisted, { when: () => useFamily.getState().unlisted !== null }),
    needsSentences: true,
  },
  // No other screen uses this key, so it is never pressed from habit.
  applyPage: { title: () => say`Settle the page`, ...onPage('KeyL', applyOrAddAnalysis) },
  togglePicked: {
    title: () => say`Spare or change the line`,
    ...onPage('Space', () => toggleLine(pickedIndex()), { when: hasPick }),
  },
  togglePage: { title: () => say`Spare or change all`, ...onPage('Mod+KeyA', toggleAll) },
  leaveUndecided: {
    title: () => say`Leave undecided`,
    ...onPage('Backspace', () => setOutcome(pickedIndex(), null), { when: canChooseOutcome }),
  },
  nextLine: { title: () => say`Next line`, ...onPage(['KeyJ', 'ArrowDown'], move(1), { repeats: true }) },
  previousLine: {
    title: () => say`Previous line`,
    ...onPage(['KeyK', 'ArrowUp'], move(-1), { repeats: true }),
  },
} satisfies Commands;

export const hiddenCommands = [
  ...LINE_KEYS.map((key, index) => onPage(key, () => toggleLine(index))),
  ...digitCommands({ screens: ['family'], when: canChooseOutcome }, chooseByDigit),
];

export const stores = [useFamily];

export const reset = withdrawOffers;

export { hebrew } from './hebrew.ts';
