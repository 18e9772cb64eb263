import { createElement } from 'react';
import { openDialog } from '../state/store.ts';
import { hasWords, type Command, type Commands } from '../commands/command.ts';
import { AnalysisDialog } from '../inventory/AnalysisDialog.tsx';
import {
  dismissPage,
  followNewAnalysis,
  linesInSight,
  mark,
  openOrSearch,
  openUnlisted,
  pickedIndex,
  pickLine,
  settlePage,
  toggleAll,
  toggleLine,
} from './page.ts';
import { isChanged, isFamily, LINE_KEYS, useFamily } from './store.ts';

const onPage = (keys: string[], run: () => void, rest: Partial<Command> = {}): Command => ({
  section: 'review',
  screens: ['family'],
  keys,
  run,
  ...rest,
});

const hasPick = (): boolean => pickedIndex() !== null;
const move = (steps: number) => () => pickLine((pickedIndex() ?? -steps) + steps);

/** The page's lines can only join the new analysis or stay, since adding it is the one act. */
export const isAddingAnalysis = (): boolean => useFamily.getState().page?.reading === 'new';

function settle(): void {
  const subject = useFamily.getState().page?.subject;
  const shown = linesInSight();
  if (!subject || isFamily(subject) || !isAddingAnalysis()) settlePage();
  else if (!shown.some(isChanged)) dismissPage();
  else {
    openDialog(
      createElement(AnalysisDialog, {
        homograph: subject.homograph,
        proposal: {
          pointings: subject.pointings,
          sentences: shown.filter(isChanged).map(({ occurrence }) => occurrence),
          onAdded: (digit, change) => followNewAnalysis(shown, digit, change),
        },
      }),
    );
  }
}

/** The page lists them instead of the menus. They take these letters from the commands of every screen. */
export const lineCommands = LINE_KEYS.map((key, index) => onPage([key], () => toggleLine(index)));

export const familyCommands = {
  openFamily: onPage(['KeyM'], openOrSearch, { screens: ['review'], when: hasWords }),
  openUnlisted: onPage(['Shift+KeyM'], openUnlisted, {
    screens: ['review'],
    when: () => useFamily.getState().unlisted !== null,
  }),
  // No other screen has this key, so no habit presses it.
  settlePage: onPage(['KeyL'], settle),
  togglePicked: onPage(['Space'], () => toggleLine(pickedIndex()), { when: hasPick }),
  togglePage: onPage(['Mod+KeyA'], toggleAll),
  leaveUndecided: onPage(['Backspace'], () => mark(pickedIndex(), null), {
    when: () => hasPick() && !isAddingAnalysis(),
  }),
  nextLine: onPage(['KeyJ', 'ArrowDown'], move(1), { repeats: true }),
  previousLine: onPage(['KeyK', 'ArrowUp'], move(-1), { repeats: true }),
} satisfies Commands;
