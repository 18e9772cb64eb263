// The conditions and kinds of command that several areas use.
import { createElement, type ReactNode } from 'react';
import { t } from '../i18n/i18n.ts';
import { showScreen, someWord } from '../state/navigation.ts';
import { SCREENS, type Command, type Screen, type ScreenName } from '../state/registry.ts';
import { homographsOf, openDialog, useApp } from '../state/store.ts';

export const SECTION_TITLES = {
  file: () => t('sections.file'),
  edit: () => t('sections.edit'),
  review: () => t('sections.review'),
  view: () => t('sections.view'),
  help: () => t('sections.help'),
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

export function screenCommand(screen: ScreenName, rest: Partial<Command> = {}): Command {
  return {
    section: 'view',
    when: () => (SCREENS[screen].needsNoWords ? hasCorpus() : hasWords()),
    run: () => showScreen(screen),
    ...rest,
  };
}

/** For a screen that has nothing to say of all words together. */
export function oneWordScreenCommand(screen: ScreenName, rest: Partial<Command> = {}): Command {
  return screenCommand(screen, { run: () => showScreen(screen, someWord()), ...rest });
}

export function opensDialog(dialog: () => ReactNode): () => void {
  return () => openDialog(createElement(dialog));
}
