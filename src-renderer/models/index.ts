import { createElement } from 'react';
import { hasWords, screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import { useModels } from '../state/models.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { openDialog, useApp } from '../state/store.ts';
import { ModelsScreen } from './ModelsScreen.tsx';
import { RunDialog } from './RunDialog.tsx';
import { runModels } from './runs.ts';

const canRunModels = () => hasWords() && !useModels.getState().isRunning;

export const screens = {
  models: { component: ModelsScreen, isGrid: true, needsNoWords: true },
} satisfies Screens;

export const commands = {
  models: screenCommand('models', { title: () => say`Models`, topBar: 'models' }),
  runModels: {
    title: () => say`Run models`,
    section: 'file',
    keys: ['Shift+KeyC'],
    when: canRunModels,
    run: () => runModels('check'),
  },
  classify: {
    title: () => say`Classify with a chosen model`,
    needsSentences: true,
    section: 'file',
    when: canRunModels,
    run: () => openDialog(createElement(RunDialog, { operation: 'classify' })),
  },
  diacritize: {
    title: () => say`Diacritize with a chosen model`,
    section: 'file',
    when: () => canRunModels() && useApp.getState().overview?.format !== 'treebank',
    run: () => openDialog(createElement(RunDialog, { operation: 'diacritize' })),
  },
} satisfies Commands;

export const stores = [useModels];

export { hebrew } from './hebrew.ts';
