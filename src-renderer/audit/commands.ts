import { createElement } from 'react';
import { screensThat } from '../state/screens.ts';
import { openDialog, useApp } from '../state/store.ts';
import { hasWords, type Commands } from '../commands/command.ts';
import { StartDialog } from './StartDialog.tsx';
import { answerBlind, blindSentence, finishBlind, moveBlind, useBlind } from './blind.ts';

const hasSentence = () => blindSentence(useBlind.getState()) !== undefined;

export const auditCommands = {
  startAudit: {
    section: 'review',
    screens: ['stopping'],
    keys: ['KeyN'],
    when: hasWords,
    run: () => openDialog(createElement(StartDialog, { homograph: useApp.getState().word, size: null })),
  },
  unsure: {
    section: 'review',
    screens: screensThat('isBlind'),
    keys: ['KeyU'],
    when: hasSentence,
    run: () => answerBlind('unsure'),
  },
  nextBlind: {
    section: 'review',
    screens: screensThat('isBlind'),
    keys: ['KeyJ', 'ArrowDown', 'ArrowRight'],
    repeats: true,
    run: () => moveBlind(1),
  },
  previousBlind: {
    section: 'review',
    screens: screensThat('isBlind'),
    keys: ['KeyK', 'ArrowUp', 'ArrowLeft'],
    repeats: true,
    run: () => moveBlind(-1),
  },
  finishBlind: {
    section: 'review',
    screens: ['blind'],
    keys: ['Enter'],
    when: () => !hasSentence(),
    run: finishBlind,
  },
} satisfies Commands;
