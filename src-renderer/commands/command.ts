import type { MenuSection } from '../../src-main/api/types.ts';
import { SCREENS, type ScreenName } from '../state/screens.ts';
import { homographsOf, useApp } from '../state/store.ts';
import type { Chord } from './keys.ts';
import { t } from '../i18n/i18n.ts';

export const SECTION_TITLES = {
  file: () => t('sections.file'),
  edit: () => t('sections.edit'),
  review: () => t('sections.review'),
  view: () => t('sections.view'),
  help: () => t('sections.help'),
};

export interface Command {
  section: MenuSection['id'];
  /** Without it, the command is on every screen. */
  screens?: ScreenName[];
  keys?: Chord[];
  /** Holding the key runs it again. Never for a command that writes. */
  repeats?: true;
  /** Its button is meant to be clicked several times in a row, though a held key runs it once. */
  countsEachClick?: true;
  when?: () => boolean;
  run: () => unknown;
}

export type Commands = Record<string, Command>;

export function hasCorpus(): boolean {
  const { overview, screen } = useApp.getState();
  return overview !== null && !SCREENS[screen].isBlind;
}

export function hasWords(): boolean {
  return hasCorpus() && homographsOf(useApp.getState()).length > 0;
}
