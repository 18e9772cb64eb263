import { createElement } from 'react';
import { showScreen, someWord } from '../state/navigation.ts';
import { openDialog } from '../state/store.ts';
import { blindSentence, useBlind } from '../audit/blind.ts';
import { hasWords, type Commands } from '../commands/command.ts';
import { takeBack, tagMore, useTagging } from '../tagging/tagger-mode.ts';
import { TaggerDialog } from '../tagging/TaggerDialog.tsx';

function askForTagger(): void {
  const homograph = someWord();
  if (homograph !== null) openDialog(createElement(TaggerDialog, { homograph }));
}

export const publishingCommands = {
  caps: { section: 'view', when: hasWords, run: () => showScreen('caps', someWord()) },
  batches: { section: 'view', when: hasWords, run: () => showScreen('batches', someWord()) },
  tagging: { section: 'view', when: hasWords, run: askForTagger },
  publish: { section: 'file', when: hasWords, run: () => showScreen('publish') },
  takeBack: {
    section: 'review',
    screens: ['tagging'],
    keys: ['Backspace'],
    countsEachClick: true,
    when: () => useTagging.getState().past.length > 0,
    run: takeBack,
  },
  tagMore: {
    section: 'review',
    screens: ['tagging'],
    keys: ['Enter'],
    when: () => !blindSentence(useBlind.getState()),
    run: tagMore,
  },
} satisfies Commands;
