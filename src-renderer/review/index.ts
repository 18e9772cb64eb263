import { createElement } from 'react';
import { EXCLUSION_REASONS } from '../../src-main/concepts/index.ts';
import {
  commandsOn,
  hasCorpus,
  hasWords,
  screenCommand,
  stepCommand,
  takesDecisions,
} from '../commands/command.ts';
import { digitCommands, withReading } from '../commands/digits.ts';
import { findSelectionHomograph } from '../concordance/acts.ts';
import { openFamilyIfDue } from '../family/page.ts';
import { say } from '../i18n/say.ts';
import { occurrenceCommand } from '../occurrence/commands.ts';
import {
  confirmTarget,
  decide,
  isActingInBulk,
  isChoosingText,
  keepText,
  markHard,
  targetOccurrence,
  moveCursor,
} from '../occurrence/decisions.ts';
import { scrollOccurrence } from '../occurrence/scrolling.ts';
import { toggleFlag } from '../state/acts.ts';
import { chooseWord, chosenWord, stepWord } from '../state/navigation.ts';
import { moveInQueue, findNextDisputedWord, openScope, openWord } from '../state/queue.ts';
import type { Command, Commands, Screens } from '../state/registry.ts';
import { currentOccurrence, useReview, type Scope } from '../state/review.ts';
import { homographsOf, openDialog, useApp } from '../state/store.ts';
import { byUnit } from '../state/wording.ts';
import { NoteDialog } from './NoteDialog.tsx';
import { ReviewScreen } from './ReviewScreen.tsx';
import { textCommands } from './text-commands.ts';

const findNextWord = () =>
  findNextDisputedWord(homographsOf(useApp.getState()), useReview.getState().scope.homograph);
const hasTarget = () => isActingInBulk() || targetOccurrence() !== undefined;
const canConfirm = () => hasTarget() && !useReview.getState().isExcluding;

const onTarget = commandsOn(takesDecisions);
const toggleExcluding = () => useReview.setState(({ isExcluding }) => ({ isExcluding: !isExcluding }));

const navigation = (key: string, run: () => void): Command => ({
  section: 'view',
  keys: [key],
  when: hasWords,
  run,
});
const queue = (key: string, filter: Scope['filter']): Command =>
  navigation(key, () => openScope({ homograph: chosenWord(), filter }));

const scroll = (key: string, direction: 1 | -1): Command => ({
  section: 'view',
  screens: ['review', 'blind', 'tagging'],
  keys: [key],
  repeats: true,
  // A guideline that has the focus scrolls itself.
  when: () => !document.activeElement?.closest('.sidebar aside'),
  run: () => scrollOccurrence(direction),
});

export const screens = {
  review: {
    component: ReviewScreen,
    hasWordList: true,
    decisionTarget: {
      occurrence: () => currentOccurrence(useReview.getState()),
      moveCursor: moveInQueue,
      // A family that is due comes before the queue's next sentence.
      afterDecision: openFamilyIfDue,
    },
  },
} satisfies Screens;

export const commands = {
  review: screenCommand('review', { title: () => say`Review`, topBar: 'tabs', when: hasCorpus }),
  confirm: {
    title: () => say`Confirm the label`,
    ...onTarget('Enter', confirmTarget, { screens: ['review', 'concordance'], when: canConfirm }),
  },
  hard: {
    title: () => say`The label is right, the model is wrong`,
    ...onTarget('Shift+Enter', markHard, { when: canConfirm }),
  },
  exclude: { title: () => say`Exclude`, ...onTarget('KeyX', toggleExcluding, { when: hasTarget }) },
  flag: { title: () => say`Flag`, ...occurrenceCommand('KeyF', toggleFlag) },
  note: {
    title: () => say`Note`,
    ...occurrenceCommand('KeyN', (occurrence) => openDialog(createElement(NoteDialog, { occurrence }))),
  },
  next: { ...stepCommand(1, moveCursor), screens: takesDecisions, when: hasWords },
  previous: { ...stepCommand(-1, moveCursor), screens: takesDecisions, when: hasWords },

  scrollDown: { title: () => say`Scroll down`, ...scroll('PageDown', 1) },
  scrollUp: { title: () => say`Scroll up`, ...scroll('PageUp', -1) },
  nextDisputedWord: {
    title: () => byUnit(say`Next word with disputes`, say`Next spelling with disputes`),
    section: 'view',
    keys: ['KeyW'],
    when: () => hasWords() && findNextWord() !== undefined,
    run: () => openWord(findNextWord() ?? null),
  },
  nextWord: {
    title: () => byUnit(say`Next word`, say`Next spelling`),
    ...navigation('Shift+KeyJ', () => stepWord(1)),
    repeats: true,
  },
  previousWord: {
    title: () => byUnit(say`Previous word`, say`Previous spelling`),
    ...navigation('Shift+KeyK', () => stepWord(-1)),
    repeats: true,
  },
  allWords: { title: () => say`All words`, ...navigation('KeyA', () => chooseWord(null)) },
  disputed: { title: () => say`Show the disputes`, ...queue('KeyD', 'disputed') },
  all: { title: () => byUnit(say`Read on by risk`, say`Review every word`), ...queue('KeyR', 'all') },
  flagged: {
    title: () => byUnit(say`Show flagged sentences`, say`Show flagged words`),
    ...queue('Shift+KeyF', 'flagged'),
  },
  ...textCommands,
} satisfies Commands;

/** Chooses an analysis, or after X a reason for excluding, or one of two rival texts. */
function decideByDigit(digit: number): void {
  const reason = EXCLUSION_REASONS[digit - 1];
  if (useReview.getState().isExcluding) {
    if (reason) decide({ kind: 'exclude', reason });
  } else if (isChoosingText()) keepText(digit - 1);
  else {
    const homograph = isActingInBulk() ? findSelectionHomograph() : targetOccurrence()?.homograph;
    withReading(homograph, digit, (reading) => decide({ kind: 'choose', reading }));
  }
}

export const hiddenCommands = digitCommands({ screens: takesDecisions, when: hasTarget }, decideByDigit);

export { hebrew } from './hebrew.ts';
