import { oneWordScreenCommand, screenCommand } from '../commands/command.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { CapsScreen } from './CapsScreen.tsx';
import { PublishScreen } from './PublishScreen.tsx';

export const screens = {
  caps: { component: CapsScreen, hasWordList: true, isGrid: true, tab: 'guide' },
  publish: { component: PublishScreen, hasWordList: true, tab: 'guide' },
} satisfies Screens;

export const commands = {
  caps: oneWordScreenCommand('caps'),
  publish: screenCommand('publish', { section: 'file' }),
} satisfies Commands;
