import { createElement } from 'react';
import type { BlindMode, Overview } from '../../src-main/api/types.ts';
import { currentBlindSentence, useBlind } from '../audit/blind.ts';
import { oneWordScreenCommand, screenCommand } from '../commands/command.ts';
import { call } from '../host/host.ts';
import { say } from '../i18n/say.ts';
import { chosenOrFirstWord } from '../state/navigation.ts';
import type { Commands, Route, Screens } from '../state/registry.ts';
import { notifyOfError, openDialog } from '../state/store.ts';
import { BatchesScreen } from './BatchesScreen.tsx';
import { loadTagging, tagMore, undoAnswer, useTagging } from './tagger-mode.ts';
import { TaggerDialog } from './TaggerDialog.tsx';
import { TaggingScreen } from './TaggingScreen.tsx';

function askForTagger(): void {
  const homograph = chosenOrFirstWord();
  if (homograph !== null) openDialog(createElement(TaggerDialog, { homograph }));
}

export const screens = {
  batches: { component: BatchesScreen, hasWordList: true, tab: 'guide' },
  tagging: { component: TaggingScreen, isBlind: true, tab: 'guide' },
} satisfies Screens;

export const commands = {
  batches: oneWordScreenCommand('batches', { title: () => say`Send to taggers` }),
  tagging: screenCommand('tagging', { title: () => say`Tagger mode`, run: askForTagger }),
  takeBack: {
    title: () => say`Undo the last answer`,
    section: 'review',
    screens: ['tagging'],
    keys: ['Backspace'],
    countsEachClick: true,
    when: () => useTagging.getState().past.length > 0,
    run: undoAnswer,
  },
  tagMore: {
    title: () => say`More sentences`,
    section: 'review',
    screens: ['tagging'],
    keys: ['Enter'],
    when: () => !currentBlindSentence(useBlind.getState()),
    run: tagMore,
  },
} satisfies Commands;

export const stores = [useTagging];

export async function resumeBlindMode(
  mode: BlindMode | null,
  overview: Overview | null,
): Promise<Route | undefined> {
  useTagging.setState(useTagging.getInitialState());
  if (mode?.kind !== 'tagging' || !overview) return undefined;
  const { homograph: word, tagger } = mode;
  const listed = overview.format ? await call('corpus.homographs', { forms: [word] }) : overview.homographs;
  if (!listed.some(({ form }) => form === word)) return undefined;
  loadTagging(word, tagger, { isBatch: false, sentences: [] });
  // If this fails, the expert can still leave the mode.
  await call('tagging.open', { homograph: word, tagger }).then(
    (view) => loadTagging(word, tagger, view),
    notifyOfError,
  );
  return { screen: 'tagging', word, backStack: [{ screen: 'batches', word }] };
}

export { hebrew } from './hebrew.ts';
