// The conditions and kinds of command that several areas use.
import { createElement, type ReactNode } from 'react';
import type { MenuSection } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { chosenOrFirstWord, showScreen } from '../state/navigation.ts';
import {
  SCREENS,
  type Command,
  type Screen,
  type ScreenName,
  type TitledCommand,
} from '../state/registry.ts';
import { homographsOf, openDialog, useApp } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';

export const SECTION_TITLES: Record<MenuSection['id'], () => string> = {
  file: () => say`File`,
  edit: () => say`Edit`,
  review: () => say`Review`,
  view: () => say`View`,
  help: () => say`Help`,
};

export function hasCorpus(): boolean {
  const { overview, screen } = useApp.getState();
  return overview !== null && !SCREENS[screen].isBlind;
}

export function hasWords(): boolean {
  return hasCorpus() && homographsOf(useApp.getState()).length > 0;
}

export const isBlindScreen = (screen: Screen): boolean => screen.isBlind === true;
export const takesDecisions = (screen: Screen): boolean => screen.decisionTarget !== undefined;

type CommandBuilder = (keys: string | string[], run: () => unknown, rest?: Partial<Command>) => Command;

/** Returns a builder of commands that exist only on these screens, and are listed under "On this screen". */
export function commandsOn(screens: Command['screens']): CommandBuilder {
  return (keys, run, rest) => ({ section: 'review', screens, keys: [keys].flat(), run, ...rest });
}

/** The title and keys of a step to the next or previous sentence, which are the same on every screen. */
export function stepCommand(steps: 1 | -1, move: (steps: number) => void): TitledCommand {
  return {
    title: () =>
      steps > 0
        ? byUnit(say`Next sentence`, say`Next in the list`)
        : byUnit(say`Previous sentence`, say`Previous in the list`),
    section: 'review',
    keys: steps > 0 ? ['KeyJ', 'ArrowDown', 'ArrowRight'] : ['KeyK', 'ArrowUp', 'ArrowLeft'],
    repeats: true,
    run: () => move(steps),
  };
}

type ScreenCommandOptions = Partial<TitledCommand> & Pick<TitledCommand, 'title'>;

export function screenCommand(screen: ScreenName, rest: ScreenCommandOptions): TitledCommand {
  return {
    section: 'view',
    when: () => (SCREENS[screen].needsNoWords ? hasCorpus() : hasWords()),
    run: () => showScreen(screen),
    ...rest,
  };
}

/** Opens a screen that needs a single word. */
export function oneWordScreenCommand(screen: ScreenName, rest: ScreenCommandOptions): TitledCommand {
  return screenCommand(screen, { run: () => showScreen(screen, chosenOrFirstWord()), ...rest });
}

export function opensDialog(dialog: () => ReactNode): () => void {
  return () => openDialog(createElement(dialog));
}
