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
  savePredictions,
  stepToPrediction,
  usePointing,
} from './store.ts';

const isIdle = () => !usePointing.getState().isRunning;
const hasResult = () => usePointing.getState().result !== null;
const canSave = () => hasResult() && canPoint();

const predictCommand = (
  section: Command['section'],
  keys: string[],
  when: () => boolean,
  run: () => unknown,
): Command => ({ section, screens: ['predict'], keys, when, run });
const stepCommand = (keys: string[], run: () => void): Command => ({
  ...predictCommand('view', keys, hasResult, run),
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
  predict: screenCommand('predict', {
    title: () => say`Point a text`,
    topBar: 'models',
    needsSentences: true,
  }),
  pointText: {
    title: () => say`Point the homographs`,
    ...predictCommand('edit', ['Mod+Enter'], canPoint, pointText),
  },
  editText: {
    title: () => say`Type or paste a text`,
    ...predictCommand('edit', ['Enter'], isIdle, editText),
  },
  pickText: { title: () => say`Choose a text file…`, ...predictCommand('file', ['KeyF'], isIdle, pickText) },
  nextPointed: { title: () => say`Next pointed word`, ...stepCommand(['KeyJ'], () => stepToPrediction(1)) },
  previousPointed: {
    title: () => say`Previous pointed word`,
    ...stepCommand(['KeyK'], () => stepToPrediction(-1)),
  },
  nextDoubt: {
    title: () => say`Next doubtful word`,
    ...stepCommand(['KeyN'], () => stepToPrediction(1, isDoubtful)),
  },
  savePointed: {
    title: () => say`Save the pointed text…`,
    ...predictCommand('file', ['Mod+Shift+KeyS'], canSave, () =>
      savePredictions('text').catch(notifyOfError),
    ),
  },
  saveSpans: {
    title: () => say`Save spans and probabilities…`,
    ...predictCommand('file', [], canSave, () => savePredictions('jsonl').catch(notifyOfError)),
  },
  exportClassifiers: {
    title: () => say`Export the classifiers…`,
    section: 'file',
    when: hasWords,
    run: () => exportClassifiers().catch(notifyOfError),
    needsSentences: true,
  },
} satisfies Commands;

export const stores = [usePointing];

export { reset } from './store.ts';

export { hebrew } from './hebrew.ts';
