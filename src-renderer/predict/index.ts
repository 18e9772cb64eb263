import { hasWords, screenCommand } from '../commands/command.ts';
import { say } from '../i18n/say.ts';
import type { Command, Commands, Screens } from '../state/registry.ts';
import { notifyOfError } from '../state/store.ts';
import { PredictScreen } from './PredictScreen.tsx';
import {
  canPoint,
  exportClassifiers,
  focusText,
  isDoubtful,
  pickText,
  pointText,
  save,
  step,
  usePointing,
} from './store.ts';

const isIdle = () => !usePointing.getState().isRunning;
const hasResult = () => usePointing.getState().result !== null;
const canSave = () => hasResult() && canPoint();

const onScreen = (
  section: Command['section'],
  keys: string[],
  when: () => boolean,
  run: () => unknown,
): Command => ({
  section,
  screens: ['predict'],
  keys,
  when,
  run,
});
const moving = (keys: string[], run: () => void): Command => ({
  ...onScreen('view', keys, hasResult, run),
  repeats: true,
});

function editText(): void {
  usePointing.setState({ path: null });
  focusText();
}

export const screens = {
  predict: { component: PredictScreen },
} satisfies Screens;

export const commands = {
  predict: screenCommand('predict', { title: () => say`Point a text`, topBar: 'models' }),
  pointText: {
    title: () => say`Point the homographs`,
    ...onScreen('edit', ['Mod+Enter'], canPoint, pointText),
  },
  editText: { title: () => say`Type or paste a text`, ...onScreen('edit', ['Enter'], isIdle, editText) },
  pickText: { title: () => say`Choose a text file…`, ...onScreen('file', ['KeyF'], isIdle, pickText) },
  nextPointed: { title: () => say`Next pointed word`, ...moving(['KeyJ'], () => step(1)) },
  previousPointed: { title: () => say`Previous pointed word`, ...moving(['KeyK'], () => step(-1)) },
  nextDoubt: { title: () => say`Next doubtful word`, ...moving(['KeyN'], () => step(1, isDoubtful)) },
  savePointed: {
    title: () => say`Save the pointed text…`,
    ...onScreen('file', ['Mod+Shift+KeyS'], canSave, () => save('text').catch(notifyOfError)),
  },
  saveSpans: {
    title: () => say`Save spans and probabilities…`,
    ...onScreen('file', [], canSave, () => save('jsonl').catch(notifyOfError)),
  },
  exportClassifiers: {
    title: () => say`Export the classifiers…`,
    section: 'file',
    when: hasWords,
    run: () => exportClassifiers().catch(notifyOfError),
  },
} satisfies Commands;

export const stores = [usePointing];

export { reset } from './store.ts';

export { hebrew } from './hebrew.ts';
