import type { OccurrenceView } from '../../src-main/api/types.ts';

export type Direction = 'undo' | 'redo';

export interface UndoStep {
  before: OccurrenceView;
  after: OccurrenceView;
}

/**
 * The history is the corpus's. This trail of the window's own acts only foresees where an undo or a redo
 * will land, so that a digit right after it finds the sentence already showing.
 */
const stacks = { undo: [] as UndoStep[], redo: [] as UndoStep[] };

export function pushUndoStep(step: UndoStep): void {
  stacks.undo.push(step);
  stacks.redo = [];
}

/** The step that an undo or a redo is about to take, if the trail reaches that far. */
export function popUndoStep(direction: Direction): UndoStep | undefined {
  const step = stacks[direction].pop();
  if (!step) return undefined;
  const back = { before: step.after, after: step.before };
  stacks[direction === 'undo' ? 'redo' : 'undo'].push(back);
  return back;
}

export function clearUndoStack(): void {
  stacks.undo = [];
  stacks.redo = [];
}
