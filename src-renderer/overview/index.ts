import { screenCommand } from '../commands/command.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { OverviewScreen } from './OverviewScreen.tsx';

export const screens = {
  overview: { component: OverviewScreen, isGrid: true },
} satisfies Screens;

export const commands = {
  overview: screenCommand('overview', { topBar: 'tabs', keys: ['KeyO'] }),
} satisfies Commands;
