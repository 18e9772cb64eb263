import type { MenuSection } from '../../src-main/api/types.ts';
import { homographsOf, useApp, type ScreenName } from '../app/store.ts';
import type { Chord } from './keys.ts';

export interface Command {
  section: MenuSection['id'];
  /** Without it, the command is on every screen. */
  screens?: ScreenName[];
  keys?: Chord[];
  /** Holding the key runs it again. Never for a command that writes. */
  repeats?: true;
  when?: () => boolean;
  run: () => unknown;
}

export type Commands = Record<string, Command>;

/** Nothing that could show a label opens during a blind reading. */
export function hasCorpus(): boolean {
  const { overview, screen } = useApp.getState();
  return overview !== null && screen !== 'blind';
}

export function hasWords(): boolean {
  return hasCorpus() && homographsOf(useApp.getState()).length > 0;
}
