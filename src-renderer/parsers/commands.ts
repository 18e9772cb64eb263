import { descend } from '../state/navigation.ts';
import { notifyOfError, useApp } from '../state/store.ts';
import { hasWords, type Commands } from '../commands/command.ts';
import { goToNextWaiting } from './mapping.ts';

export const parsersCommands = {
  parses: {
    section: 'view',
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
