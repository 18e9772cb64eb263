import { hasCorpus, hasWords } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import { showScreen, chosenOrFirstWord } from '../state/navigation.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { hasDocuments } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { GuideScreen } from './GuideScreen.tsx';

export const screens = {
  guide: { component: GuideScreen, hasWordList: true, isGrid: true },
} satisfies Screens;

export const commands = {
  guide: {
    title: () => byUnit(say`Build`, say`Steps`),
    section: 'view',
    topBar: 'tabs',
    hasContent: ({ homographs, isBuiltHere, format }) =>
      isBuiltHere || format !== null || homographs.length === 0,
    keys: ['KeyB'],
    when: hasCorpus,
    run: () => showScreen(hasWords() ? 'guide' : 'words', hasDocuments() ? null : chosenOrFirstWord()),
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
