import { screenCommand } from '../commands/command.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { TaggersScreen } from './TaggersScreen.tsx';

export const screens = {
  taggers: { component: TaggersScreen, hasWordList: true, isGrid: true },
} satisfies Screens;

export const commands = {
  taggers: screenCommand('taggers', { topBar: 'records', keys: ['KeyT'] }),
} satisfies Commands;
