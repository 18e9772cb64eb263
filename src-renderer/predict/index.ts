import { hasWords, screenCommand } from '../commands/command.ts';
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
  predict: screenCommand('predict', { topBar: 'models' }),
  pointText: onScreen('edit', ['Mod+Enter'], canPoint, pointText),
  editText: onScreen('edit', ['Enter'], isIdle, editText),
  pickText: onScreen('file', ['KeyF'], isIdle, pickText),
  nextPointed: moving(['KeyJ'], () => step(1)),
  previousPointed: moving(['KeyK'], () => step(-1)),
  nextDoubt: moving(['KeyN'], () => step(1, isDoubtful)),
  savePointed: onScreen('file', ['Mod+Shift+KeyS'], canSave, () => save('text').catch(notifyOfError)),
  saveSpans: onScreen('file', [], canSave, () => save('jsonl').catch(notifyOfError)),
  exportClassifiers: { section: 'file', when: hasWords, run: () => exportClassifiers().catch(notifyOfError) },
} satisfies Commands;

export const stores = [usePointing];

export { reset } from './store.ts';
