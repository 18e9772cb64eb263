import { screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { TaggersScreen } from './TaggersScreen.tsx';

export const screens = {
  taggers: { component: TaggersScreen, hasWordList: true, isGrid: true },
} satisfies Screens;

export const commands = {
  taggers: screenCommand('taggers', {
    title: () => say`Taggers`,
    topBar: 'records',
    hasContent: ({ sources }) => sources.some(({ kind }) => kind === 'tagger'),
    keys: ['KeyT'],
  }),
} satisfies Commands;

export { hebrew } from './hebrew.ts';
