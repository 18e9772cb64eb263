import type { OccurrenceView } from '../../src-main/api/types.ts';
import { moveCursor } from '../occurrence/decisions.ts';
import { closeDialog } from '../state/store.ts';
import { commitEdit } from '../state/writes.ts';

/** Submits a dialog in which an analysis was typed, and goes on. A refusal is thrown, and leaves the dialog open. */
export async function submitTypedAnalysis({ id }: OccurrenceView, text: string): Promise<void> {
  await commitEdit('review.decideTyped', { id, text });
  closeDialog();
  moveCursor(1);
}
