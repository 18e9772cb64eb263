import { oneWordScreenCommand, screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { CapsScreen } from './CapsScreen.tsx';
import { PublishScreen } from './PublishScreen.tsx';

export const screens = {
  caps: { component: CapsScreen, hasWordList: true, isGrid: true, tab: 'guide' },
  publish: { component: PublishScreen, hasWordList: true, tab: 'guide' },
} satisfies Screens;

export const commands = {
  caps: oneWordScreenCommand('caps', { title: () => say`Cap collocations`, needsSentences: true }),
  publish: screenCommand('publish', { title: () => say`Publish`, section: 'file', needsSentences: true }),
} satisfies Commands;

export { hebrew } from './hebrew.ts';
