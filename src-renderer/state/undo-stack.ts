import type { OccurrenceView } from '../../src-main/api/types.ts';

export type Direction = 'undo' | 'redo';

export interface UndoStep {
  before: OccurrenceView;
  after: OccurrenceView;
}

/**
 * The real history is the corpus's log. These stacks of the window's own acts only predict where an undo or a redo
 * will land, so that a digit right after it finds the sentence already showing.
 */
const stacks = { undo: [] as UndoStep[], redo: [] as UndoStep[] };

export function pushUndoStep(step: UndoStep): void {
  stacks.undo.push(step);
  stacks.redo = [];
}

/** Moves the latest step to the opposite stack and returns its inverse. Undefined if the stack is empty. */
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
