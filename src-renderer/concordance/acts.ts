// Deciding many sentences in one act, which one undo takes back.
import type { Change, OccurrenceView } from '../../src-main/api/types.ts';
import { BULK_LIMIT } from '../../src-main/concepts/index.ts';
import { call, HostError, prepareCall } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { say } from '../i18n/say.ts';
import { countTowardsRefit } from '../state/models.ts';
import { popScreen, pushScreen } from '../state/navigation.ts';
import { revealOccurrence } from '../state/queue.ts';
import type { BulkAct } from '../state/registry.ts';
import { idsOf, isResolved, useReview, withPending } from '../state/review.ts';
import { notify } from '../state/store.ts';
import { clearUndoStack } from '../state/undo-stack.ts';
import { byUnit, describeDecided } from '../state/wording.ts';
import { commitEdit, submitWrite } from '../state/writes.ts';
import { clearSelection, moveLineTo, pruneAllUnmatched } from './lines.ts';
import { isSelected, pageOf, useLines } from './store.ts';

export type Selected = Pick<OccurrenceView, 'id' | 'homograph' | 'label'>;

/** Undefined if the selection spans several words. If only unfetched lines do, the host refuses the act. */
export function findSelectionHomograph(): string | undefined {
  const { query, lines, selection } = useLines.getState();
  const words = new Set(
    lines.filter(({ id }) => isSelected(selection, id)).map(({ homograph }) => homograph),
  );
  return query.filter.homograph ?? (words.size === 1 ? [...words][0] : undefined);
}

/** The dialog shows the message as it would the host's own refusal. */
function refuse(message: string): never {
  throw new HostError({ kind: 'user', message });
}

export function fetchSelection(): Promise<Selected[]> {
  void pruneAllUnmatched();
  return inOrder(async () => {
    const { query, lines, selection, isComplete } = useLines.getState();
    const unseen = selection.isAll && !isComplete ? await call('concordance.labels', query) : [];
    if (unseen.length > BULK_LIMIT)
      refuse(
        byUnit(
          say`One act can decide up to ${BULK_LIMIT} sentences. Narrow the filter.`,
          say`One act can decide up to ${BULK_LIMIT} words. Narrow the filter.`,
        ),
      );
    const byId = new Map([...unseen, ...lines].map((line) => [line.id, line]));
    return [...byId.values()].filter(({ id }) => isSelected(selection, id));
  });
}

export function sendBulk(act: BulkAct, selected: Selected[]): Promise<Change> {
  if (typeof act !== 'string') return commitEdit('review.decide', { ids: idsOf(selected), decision: act });
  const ids = idsOf(selected.filter(({ label }) => label !== null));
  if (ids.length === 0) refuse(say`There is no label to confirm. Choose an analysis by its digit.`);
  return act === 'hard'
    ? commitEdit('review.markHard', { ids, isHard: true })
    : commitEdit('review.confirm', { ids });
}

export function finishBulk({ occurrences }: Change): void {
  countTowardsRefit(occurrences);
  clearSelection();
  notify({ text: describeDecided(occurrences.length) });
  if (useLines.getState().isOffer) popScreen();
}

/** The page's lines that Enter would confirm, and the odd ones that it would flag. Flagged lines are left alone. */
function splitPage(): { ids: string[]; odd: string[] } {
  const state = useLines.getState();
  const open = state.lines
    .slice(...pageOf(state))
    .flatMap((line) => withPending(useReview.getState(), line) ?? [])
    .filter((line) => !isResolved(line) && !line.flagged)
    .map(({ id }) => id);
  return {
    ids: open.filter((id) => !isSelected(state.selection, id)),
    odd: open.filter((id) => isSelected(state.selection, id)),
  };
}

export function confirmPage(): void {
  const verdict = splitPage();
  if (verdict.ids.length + verdict.odd.length > 0) {
    clearUndoStack();
    submitWrite({
      send: prepareCall('review.confirm', verdict),
      onSaved: (change) => countTowardsRefit(change?.occurrences.filter(isResolved) ?? []),
    });
  }
  moveLineTo(pageOf(useLines.getState())[1]);
}

export function openInReview(occurrence: OccurrenceView): void {
  pushScreen('review');
  revealOccurrence(occurrence);
}
