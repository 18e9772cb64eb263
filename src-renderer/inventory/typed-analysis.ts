import type { OccurrenceView } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { moveCursor } from '../occurrence/decisions.ts';
import { closeDialog, notify } from '../state/store.ts';
import { commitEdit } from '../state/writes.ts';

/** Submits a dialog in which an analysis was typed, and goes on. A refusal is thrown, and leaves the dialog open. */
export async function submitTypedAnalysis({ id }: OccurrenceView, text: string): Promise<void> {
  const { warnings } = await commitEdit('review.decideTyped', { id, text });
  closeDialog();
  moveCursor(1);
  if (warnings.length > 0) notify({ text: say`The decision is saved.`, details: warnings });
}
