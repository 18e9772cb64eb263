import { oneWordScreenCommand, screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { GatherScreen } from './GatherScreen.tsx';
import { MineScreen } from './MineScreen.tsx';
import { RatioScreen } from './RatioScreen.tsx';
import { WordsScreen } from './WordsScreen.tsx';

export const screens = {
  words: { component: WordsScreen, isGrid: true, needsNoWords: true, tab: 'guide' },
  gather: { component: GatherScreen, hasWordList: true, tab: 'guide' },
  ratio: { component: RatioScreen, hasWordList: true, isGrid: true, tab: 'guide' },
  mine: { component: MineScreen, hasWordList: true, tab: 'guide' },
} satisfies Screens;

export const commands = {
  words: screenCommand('words', { title: () => say`Choose words from raw text`, needsSentences: true }),
  gather: oneWordScreenCommand('gather', { title: () => say`Sample raw text`, needsSentences: true }),
  ratio: oneWordScreenCommand('ratio', { title: () => say`Natural ratio`, needsSentences: true }),
  mine: oneWordScreenCommand('mine', { title: () => say`Mine the rare reading`, needsSentences: true }),
} satisfies Commands;

export { hebrew } from './hebrew.ts';
