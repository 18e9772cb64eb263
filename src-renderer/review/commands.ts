import { createElement } from 'react';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import { confirm, DESKS, isActingInBulk, markHard, sentenceInFocus, step } from '../occurrence/decisions.ts';
import { chooseWord, chosenWord, stepWord } from '../state/navigation.ts';
import { screensThat } from '../state/screens.ts';
import { homographsOf, openDialog, useApp } from '../state/store.ts';
import { moveBlind } from '../audit/blind.ts';
import { hasCorpus, hasWords, type Command, type Commands } from '../commands/command.ts';
import { WhyDialog } from '../errors/WhyDialog.tsx';
import { showHistoryOf } from '../history/store.ts';
import { undoOrRedo } from '../history/undo.ts';
import { RewriteDialog } from '../inventory/RewriteDialog.tsx';
import { isTagging, takeBack } from '../tagging/tagger-mode.ts';
import { NoteDialog } from './NoteDialog.tsx';
import { toggleFlag } from '../state/acts.ts';
import { nextDisputedWord, openScope, openWord } from '../state/queue.ts';
import { scrollStage } from '../occurrence/scrolling.ts';
import { useReview, type Scope } from '../state/review.ts';

const nextWord = () =>
  nextDisputedWord(homographsOf(useApp.getState()), useReview.getState().scope.homograph);
const isBlind = () => useApp.getState().screen === 'blind';
const hasTarget = () => isActingInBulk() || sentenceInFocus() !== undefined;
const canConfirm = () => hasTarget() && !useReview.getState().isExcluding;

function onSentence(
  key: string,
  run: (occurrence: OccurrenceView) => void,
  fits: (occurrence: OccurrenceView) => boolean = () => true,
): Command {
  return {
    section: 'review',
    screens: DESKS,
    keys: [key],
    when: () => {
      const occurrence = sentenceInFocus();
      return occurrence !== undefined && fits(occurrence);
    },
    run: () => {
      const occurrence = sentenceInFocus();
      if (occurrence) run(occurrence);
    },
  };
}

const queue = (key: string, filter: Scope['filter']): Command => ({
  section: 'view',
  keys: [key],
  when: hasWords,
  run: () => openScope({ homograph: chosenWord(), filter }),
});

const scroll = (key: string, direction: 1 | -1): Command => ({
  section: 'view',
  screens: ['review', ...screensThat('isBlind')],
  keys: [key],
  repeats: true,
  // A guideline that has the focus scrolls itself.
  when: () => !document.activeElement?.closest('.margin aside'),
  run: () => scrollStage(direction),
});

export const reviewCommands = {
  confirm: {
    section: 'review',
    screens: ['review', 'concordance'],
    keys: ['Enter'],
    when: canConfirm,
    run: confirm,
  },
  hard: { section: 'review', screens: DESKS, keys: ['Shift+Enter'], when: canConfirm, run: markHard },
  exclude: {
    section: 'review',
    screens: DESKS,
    keys: ['KeyX'],
    when: hasTarget,
    run: () => useReview.setState(({ isExcluding }) => ({ isExcluding: !isExcluding })),
  },
  flag: onSentence('KeyF', toggleFlag),
  note: onSentence('KeyN', (occurrence) => openDialog(createElement(NoteDialog, { occurrence }))),
  why: onSentence(
    'KeyY',
    (occurrence) => openDialog(createElement(WhyDialog, { occurrence })),
    ({ votes }) => votes.some(({ source }) => source.kind === 'classifier'),
  ),
  rewrite: onSentence('Shift+KeyE', (occurrence) => openDialog(createElement(RewriteDialog, { occurrence }))),
  sentenceHistory: onSentence('Shift+KeyH', showHistoryOf),
  next: {
    section: 'review',
    screens: DESKS,
    keys: ['KeyJ', 'ArrowDown', 'ArrowRight'],
    repeats: true,
    when: hasWords,
    run: () => step(1),
  },
  previous: {
    section: 'review',
    screens: DESKS,
    keys: ['KeyK', 'ArrowUp', 'ArrowLeft'],
    repeats: true,
    when: hasWords,
    run: () => step(-1),
  },

  scrollDown: scroll('PageDown', 1),
  scrollUp: scroll('PageUp', -1),
  nextDisputedWord: {
    section: 'view',
    keys: ['KeyW'],
    when: () => hasWords() && nextWord() !== undefined,
    run: () => openWord(nextWord() ?? null),
  },
  nextWord: { section: 'view', keys: ['Shift+KeyJ'], repeats: true, when: hasWords, run: () => stepWord(1) },
  previousWord: {
    section: 'view',
    keys: ['Shift+KeyK'],
    repeats: true,
    when: hasWords,
    run: () => stepWord(-1),
  },
  allWords: { section: 'view', keys: ['KeyA'], when: hasWords, run: () => chooseWord(null) },
  disputed: queue('KeyD', 'disputed'),
  all: queue('KeyR', 'all'),
  flagged: queue('Shift+KeyF', 'flagged'),

  // A blind answer is no act of the log. Undo goes back to it, to be given again.
  undo: {
    section: 'edit',
    keys: ['Mod+KeyZ'],
    countsEachClick: true,
    when: () => hasCorpus() || isBlind() || isTagging(),
    run: () => (isTagging() ? takeBack() : isBlind() ? moveBlind(-1) : undoOrRedo('undo')),
  },
  redo: {
    section: 'edit',
    keys: ['Mod+Shift+KeyZ', 'Mod+KeyY'],
    when: hasCorpus,
    run: () => undoOrRedo('redo'),
  },
} satisfies Commands;
