import { descend } from '../state/navigation.ts';
import { useApp } from '../state/store.ts';
import { hasWords, type Commands } from '../commands/command.ts';
import { chooseTableFormat, shownSources } from './sources.ts';

export const evaluationCommands = {
  evaluation: {
    section: 'view',
    when: hasWords,
    run: () => useApp.getState().screen === 'evaluation' || descend('evaluation', null),
  },
  saveTables: {
    section: 'file',
    screens: ['evaluation'],
    keys: ['Shift+KeyS'],
    when: () => shownSources().length > 0,
    run: chooseTableFormat,
  },
} satisfies Commands;
