// The conditions and kinds of command that several areas use.
import { createElement, type ReactNode } from 'react';
import type { MenuSection } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { chosenOrFirstWord, showScreen } from '../state/navigation.ts';
import { SCREENS, type Screen, type ScreenName, type TitledCommand } from '../state/registry.ts';
import { homographsOf, openDialog, useApp } from '../state/store.ts';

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
