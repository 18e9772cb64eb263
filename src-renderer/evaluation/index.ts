import { screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import { pushScreen } from '../state/navigation.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { useApp } from '../state/store.ts';
import { EvaluationScreen } from './EvaluationScreen.tsx';
import { chooseTableFormat, listShownSources } from './sources.ts';

export const screens = {
  evaluation: { component: EvaluationScreen, isGrid: true },
} satisfies Screens;

export const commands = {
  evaluation: screenCommand('evaluation', {
    title: () => say`Evaluation`,
    topBar: 'models',
    run: () => useApp.getState().screen === 'evaluation' || pushScreen('evaluation', null),
  }),
  saveTables: {
    title: () => say`Save the tables`,
    section: 'file',
    screens: ['evaluation'],
    keys: ['Shift+KeyS'],
    when: () => listShownSources().length > 0,
    run: chooseTableFormat,
  },
} satisfies Commands;

export { hebrew } from './hebrew.ts';
