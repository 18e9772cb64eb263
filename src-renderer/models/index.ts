import { createElement } from 'react';
import { hasWords, screenCommand } from '../commands/command.ts';
import { useModels } from '../state/models.ts';
import type { Commands, Screens } from '../state/registry.ts';
import { openDialog } from '../state/store.ts';
import { ModelsScreen } from './ModelsScreen.tsx';
import { RunDialog } from './RunDialog.tsx';
import { runModels } from './runs.ts';

const canRunModels = () => hasWords() && !useModels.getState().isRunning;

export const screens = {
  models: { component: ModelsScreen, isGrid: true, needsNoWords: true },
} satisfies Screens;

export const commands = {
  models: screenCommand('models', { topBar: 'models' }),
  check: { section: 'file', keys: ['Shift+KeyC'], when: canRunModels, run: () => runModels('check') },
  classify: {
    section: 'file',
    when: canRunModels,
    run: () => openDialog(createElement(RunDialog, { operation: 'classify' })),
  },
  diacritize: {
    section: 'file',
    when: canRunModels,
    run: () => openDialog(createElement(RunDialog, { operation: 'diacritize' })),
  },
} satisfies Commands;

export const stores = [useModels];
