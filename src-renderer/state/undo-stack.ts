import type { OccurrenceView } from '../../src-main/api/types.ts';

export type Direction = 'undo' | 'redo';

export interface Step {
  before: OccurrenceView;
  after: OccurrenceView;
}

/**
 * The history is the corpus's. This trail of the window's own acts only foresees where an undo or a redo
 * will land, so that a digit right after it finds the sentence already showing.
 */
const trail = { undo: [] as Step[], redo: [] as Step[] };

export function extendTrail(step: Step): void {
  trail.undo.push(step);
  trail.redo = [];
}

/** The step that an undo or a redo is about to take, if the trail reaches that far. */
export function retrace(direction: Direction): Step | undefined {
  const step = trail[direction].pop();
  if (!step) return undefined;
  const back = { before: step.after, after: step.before };
  trail[direction === 'undo' ? 'redo' : 'undo'].push(back);
  return back;
}

export function forgetTrail(): void {
  trail.undo = [];
  trail.redo = [];
}
