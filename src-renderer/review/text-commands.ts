// The review's commands that only a corpus of documents has.
import { createElement } from 'react';
import { hasWords, opensDialog } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import { occurrenceCommand } from '../occurrence/commands.ts';
import { openScope } from '../state/queue.ts';
import type { Command, Commands } from '../state/registry.ts';
import { isReadingEveryWord, useReview } from '../state/review.ts';
import { openDialog } from '../state/store.ts';
import { chooseOrder, confirmRestOfSentence, readFrom, visitNeighbour } from '../state/text-reading.ts';
import { AnalysesDialog } from './AnalysesDialog.tsx';
import { FilesDialog } from './FilesDialog.tsx';

const navigation = (keys: string[], run: () => void): Command => ({
  section: 'view',
  needsDocuments: true,
  keys,
  when: hasWords,
  run,
});

const onWord = (...[key, run, fits]: Parameters<typeof occurrenceCommand>): Command => ({
  ...occurrenceCommand(key, run, (word) => !useReview.getState().scope.audit && (fits?.(word) ?? true)),
  screens: ['review'],
  needsDocuments: true,
});

const canConfirmSentence = (state = useReview.getState()): boolean =>
  isReadingEveryWord(state) && !state.isExcluding;

export const textCommands = {
  byRisk: { title: () => say`Review by risk`, ...navigation(['Shift+KeyR'], () => chooseOrder('risk')) },
  inTextOrder: {
    title: () => say`Review in the text’s order`,
    ...navigation(['Shift+KeyT'], () => chooseOrder('text')),
  },
  readFromFile: {
    title: () => say`Read from a file`,
    ...navigation(['Shift+KeyO'], opensDialog(FilesDialog)),
  },
  readFromStart: { title: () => say`Read from the beginning`, ...navigation([], () => readFrom(null)) },
  readFromHere: {
    title: () => say`Read on from this word`,
    ...onWord('KeyV', (word) => readFrom(word.id, [word])),
  },
  sameSpelling: {
    title: () => say`Every place of this spelling`,
    ...onWord('Shift+KeyA', (word) => openScope({ homograph: word.homograph, filter: 'all' }, [word])),
  },
  // The word before a Hebrew word is on its right.
  wordBefore: {
    title: () => say`The word before this one`,
    ...onWord('BracketRight', (word) => visitNeighbour(word, -1)),
  },
  wordAfter: {
    title: () => say`The word after this one`,
    ...onWord('BracketLeft', (word) => visitNeighbour(word, 1)),
  },
  confirmSentence: {
    title: () => say`Confirm the rest of the sentence`,
    ...onWord('Space', confirmRestOfSentence, () => canConfirmSentence()),
  },
  allAnalyses: {
    title: () => say`All analyses`,
    ...occurrenceCommand('Minus', (occurrence) => openDialog(createElement(AnalysesDialog, { occurrence }))),
    needsDocuments: true,
  },
} satisfies Commands;
