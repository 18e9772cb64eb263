import { hasCorpus, hasWords } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import { showScreen, chosenOrFirstWord } from '../state/navigation.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { GuideScreen } from './GuideScreen.tsx';

export const screens = {
  guide: { component: GuideScreen, hasWordList: true, isGrid: true },
} satisfies Screens;

export const commands = {
  guide: {
    title: () => say`Build`,
    section: 'view',
    topBar: 'tabs',
    hasContent: ({ homographs, isBuiltHere }) => isBuiltHere || homographs.length === 0,
    keys: ['KeyB'],
    when: hasCorpus,
    run: () => showScreen(hasWords() ? 'guide' : 'words', chosenOrFirstWord()),
    needsSentences: true,
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
