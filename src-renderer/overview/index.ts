import { screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { OverviewScreen } from './OverviewScreen.tsx';

export const screens = {
  overview: { component: OverviewScreen, isGrid: true },
} satisfies Screens;

export const commands = {
  overview: screenCommand('overview', { title: () => say`Overview`, topBar: 'tabs', keys: ['KeyO'] }),
} satisfies Commands;

export { hebrew } from './hebrew.ts';
