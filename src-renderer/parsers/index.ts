import { hasWords } from '../commands/command.ts';
import { descend } from '../state/navigation.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { notifyOfError, useApp } from '../state/store.ts';
import { goToNextWaiting } from './mapping.ts';
import { ParsesScreen } from './ParsesScreen.tsx';

export const screens = {
  parses: { component: ParsesScreen, isGrid: true },
} satisfies Screens;

export const commands = {
  parses: {
    section: 'view',
    topBar: 'models',
    when: hasWords,
    run: () => useApp.getState().screen === 'parses' || descend('parses'),
  },
  nextWaiting: {
    section: 'view',
    screens: ['parses'],
    keys: ['KeyN'],
    run: () => goToNextWaiting(useApp.getState().word).catch(notifyOfError),
  },
} satisfies Commands;
