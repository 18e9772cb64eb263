import { create } from 'zustand';
import type { Input, Prediction, Preview } from '../../src-main/api/types.ts';
import { pickPaths, splitPath, pickSaveTarget } from '../host/pick.ts';
import { plural, say } from '../i18n/say.ts';
import { runJob } from '../state/jobs.ts';
import { notify, notifyOfError, useApp } from '../state/store.ts';
import { loadDraft, storeDraft } from '../ui/draft.ts';

const DOUBTFUL_BELOW = 0.9;
const DRAFT_KEY = ['text to point'];

type Request = Input<'predict.preview'>;

interface PointingState {
  text: string;
  /** A file to point instead of the text. */
  path: string | null;
  minConfidence: number;
  prefixes: boolean;
  /** Requested with no minimum confidence, so that changing the minimum needs no new job. */
  result: { request: Request; preview: Preview } | null;
  /** An index into the preview's predictions. */
  chosen: number;
  isRunning: boolean;
}

export const usePointing = create<PointingState>(() => ({
  text: '',
  path: null,
  minConfidence: 0,
  prefixes: false,
  result: null,
  chosen: 0,
  isRunning: false,
}));
const { getState, setState } = usePointing;

/** Another corpus has other classifiers, and its own draft. */
export function reset(): void {
  setState(({ text }) => ({ result: null, text: (loadDraft(DRAFT_KEY) as string | null) ?? text }));
}

export function setText(text: string): void {
  setState({ text });
  storeDraft(DRAFT_KEY, text || null);
}

export const isDoubtful = ({ confidence }: Prediction): boolean => confidence < DOUBTFUL_BELOW;

export function isLeftBare({ word, pointed, confidence }: Prediction, minConfidence: number): boolean {
  return pointed === word || confidence < minConfidence;
}

export function canPoint(): boolean {
  const { text, path, isRunning } = getState();
  return !isRunning && (path !== null || text.trim() !== '');
}

function toRequest({ text, path, prefixes }: PointingState): Request {
  return { from: path === null ? { text } : { path }, prefixes };
}

/** Whether the text, the file or the options have changed since the result was made. */
export function isOutdated(state: PointingState): boolean {
  return JSON.stringify(state.result?.request) !== JSON.stringify(toRequest(state));
}

export async function pointText(): Promise<void> {
  const request = toRequest(getState());
  setState({ isRunning: true });
  try {
    setState({ result: { request, preview: await runJob('predict.preview', request) }, chosen: 0 });
  } catch (error) {
    setState({ result: null });
    notifyOfError(error);
  }
  setState({ isRunning: false });
}

/** Waits a frame, until the text box is rendered and the palette has released the focus. */
export function focusText(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>('.pointing-input textarea')?.focus());
}

export async function pickText(): Promise<void> {
  const [path] = await pickPaths({ title: say`Choose a text file…`, kind: 'files', extensions: [] });
  if (path === undefined) return;
  setState({ path, result: null });
  await pointText();
}

/** Wraps around at either end. */
export function stepToPrediction(
  steps: 1 | -1,
  isWanted: (prediction: Prediction) => boolean = () => true,
): void {
  const { result, chosen } = getState();
  const predictions = result?.preview.predictions ?? [];
  const { length } = predictions;
  const order = predictions.map((_, distance) => (chosen + steps * (distance + 1) + length) % length);
  setState({ chosen: order.find((index) => predictions[index] && isWanted(predictions[index])) ?? chosen });
}

/** Points and saves the current text, and updates the preview if it is outdated. */
export async function savePredictions(format: 'text' | 'jsonl'): Promise<void> {
  const { minConfidence } = getState();
  const request = toRequest(getState());
  const { from } = request;
  const stem = 'path' in from ? splitPath(from.path).name.replace(/\.\w+$/, '') : 'text';
  const target = await (format === 'text'
    ? pickSaveTarget(say`Save the pointed text…`, `${stem}-pointed`, 'txt')
    : pickSaveTarget(say`Save spans and probabilities…`, stem, 'jsonl'));
  if (!target) return;
  const report = await runJob('predict.save', { ...request, minConfidence, ...target, format });
  storeDraft(DRAFT_KEY, null);
  if (isOutdated(getState()) && canPoint()) await pointText();
  notify({
    text: plural(
      report.pointed,
      say`Saved ${report.path}, with 1 word pointed.`,
      say`Saved ${report.path}, with ${report.pointed} words pointed.`,
    ),
  });
}

export async function exportClassifiers(): Promise<void> {
  const name = useApp.getState().overview?.name ?? '';
  const target = await pickSaveTarget(say`Export the classifiers…`, name, 'classifiers');
  if (!target) return;
  const { homographs, skipped, path } = await runJob('classifiers.export', target);
  notify({
    text: plural(
      homographs,
      say`Wrote 1 classifier to ${path}.`,
      say`Wrote ${homographs} classifiers to ${path}.`,
    ),
    details:
      skipped.length > 0
        ? [say`Passed over, for want of labelled sentences of two analyses: ${skipped.join(', ')}`]
        : [],
  });
}
