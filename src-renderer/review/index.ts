import { createElement } from 'react';
import { EXCLUSION_REASONS } from '../../src-main/concepts/index.ts';
import { hasCorpus, hasWords, screenCommand, takesDecisions } from '../commands/command.ts';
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
import { NoteDialog } from './NoteDialog.tsx';
import { ReviewScreen } from './ReviewScreen.tsx';

const nextWord = () =>
  findNextDisputedWord(homographsOf(useApp.getState()), useReview.getState().scope.homograph);
const hasTarget = () => isActingInBulk() || targetOccurrence() !== undefined;
const canConfirm = () => hasTarget() && !useReview.getState().isExcluding;

const queue = (key: string, filter: Scope['filter']): Command => ({
  section: 'view',
  keys: [key],
  when: hasWords,
  run: () => openScope({ homograph: chosenWord(), filter }),
});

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
    section: 'review',
    screens: ['review', 'concordance'],
    keys: ['Enter'],
    when: canConfirm,
    run: confirmTarget,
  },
  hard: {
    title: () => say`The label is right, the model is wrong`,
    section: 'review',
    screens: takesDecisions,
    keys: ['Shift+Enter'],
    when: canConfirm,
    run: markHard,
  },
  exclude: {
    title: () => say`Exclude`,
    section: 'review',
    screens: takesDecisions,
    keys: ['KeyX'],
    when: hasTarget,
    run: () => useReview.setState(({ isExcluding }) => ({ isExcluding: !isExcluding })),
  },
  flag: { title: () => say`Flag`, ...occurrenceCommand('KeyF', toggleFlag) },
  note: {
    title: () => say`Note`,
    ...occurrenceCommand('KeyN', (occurrence) => openDialog(createElement(NoteDialog, { occurrence }))),
  },
  next: {
    title: () => say`Next sentence`,
    section: 'review',
    screens: takesDecisions,
    keys: ['KeyJ', 'ArrowDown', 'ArrowRight'],
    repeats: true,
    when: hasWords,
    run: () => moveCursor(1),
  },
  previous: {
    title: () => say`Previous sentence`,
    section: 'review',
    screens: takesDecisions,
    keys: ['KeyK', 'ArrowUp', 'ArrowLeft'],
    repeats: true,
    when: hasWords,
    run: () => moveCursor(-1),
  },

  scrollDown: { title: () => say`Scroll down`, ...scroll('PageDown', 1) },
  scrollUp: { title: () => say`Scroll up`, ...scroll('PageUp', -1) },
  nextDisputedWord: {
    title: () => say`Next word with disputes`,
    section: 'view',
    keys: ['KeyW'],
    when: () => hasWords() && nextWord() !== undefined,
    run: () => openWord(nextWord() ?? null),
  },
  nextWord: {
    title: () => say`Next word`,
    section: 'view',
    keys: ['Shift+KeyJ'],
    repeats: true,
    when: hasWords,
    run: () => stepWord(1),
  },
  previousWord: {
    title: () => say`Previous word`,
    section: 'view',
    keys: ['Shift+KeyK'],
    repeats: true,
    when: hasWords,
    run: () => stepWord(-1),
  },
  allWords: {
    title: () => say`All words`,
    section: 'view',
    keys: ['KeyA'],
    when: hasWords,
    run: () => chooseWord(null),
  },
  disputed: { title: () => say`Show the disputes`, ...queue('KeyD', 'disputed') },
  all: { title: () => say`Read on by risk`, ...queue('KeyR', 'all') },
  flagged: { title: () => say`Show flagged sentences`, ...queue('Shift+KeyF', 'flagged') },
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
