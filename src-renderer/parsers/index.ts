import { screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import { pushScreen } from '../state/navigation.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { notifyOfError, useApp } from '../state/store.ts';
import { goToNextWaiting } from './mapping.ts';
import { ParsesScreen } from './ParsesScreen.tsx';

export const screens = {
  parses: { component: ParsesScreen, isGrid: true },
} satisfies Screens;

export const commands = {
  parses: screenCommand('parses', {
    title: () => say`Parsers`,
    topBar: 'models',
    hasContent: ({ hasParses }) => hasParses,
    run: () => useApp.getState().screen === 'parses' || pushScreen('parses'),
    needsSentences: true,
  }),
  nextWaiting: {
    title: () => say`Next word to map`,
    section: 'view',
    screens: ['parses'],
    keys: ['KeyN'],
    run: () => goToNextWaiting(useApp.getState().word).catch(notifyOfError),
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
