import { showScreen, someWord } from '../state/navigation.ts';
import type { ScreenName } from '../state/screens.ts';
import { hasCorpus, hasWords, type Command, type Commands } from '../commands/command.ts';

const ofOneWord = (screen: ScreenName): Command => ({
  section: 'view',
  when: hasWords,
  run: () => showScreen(screen, someWord()),
});

export const miningCommands = {
  words: { section: 'view', when: hasCorpus, run: () => showScreen('words') },
  gather: ofOneWord('gather'),
  ratio: ofOneWord('ratio'),
  mine: ofOneWord('mine'),
} satisfies Commands;
