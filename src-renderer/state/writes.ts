// Optimistic writes: the screen shows an act at once, and is reconciled with the host's answer or rolled back.
import type { Change, Input, OperationName, Output } from '../../src-main/api/types.ts';
import { call, messageOf, prepareCall } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { events } from './events.ts';
import { updateHomographs } from './homographs.ts';
import { watchJobs } from './jobs.ts';
import { invalidateQueries } from './queries.ts';
import { refresh, revealOccurrence } from './queue.ts';
import { idsOf, isResolved, useReview, withUpdates, type Write } from './review.ts';
import { notifyOfError, useApp } from './store.ts';
import { recountCollocations } from './typical-collocations.ts';
import { clearUndoStack } from './undo-stack.ts';

const { getState, setState } = useReview;

/** The last edit that failed, whose answer may just have been lost. An identical request next reuses its id. */
let failedCommit: { request: string; send: () => Promise<unknown> } | undefined;

/** Brings every screen up to date with what the corpus now holds. */
function applyChange(change: Change): void {
  const { screen } = useApp.getState();
  // An occurrence resolved on another screen leaves the queue.
  const gone = new Set(screen === 'review' ? [] : idsOf(change.occurrences.filter(isResolved)));
  updateHomographs(change.homographs, change.totals);
  if (change.affectsHomograph) recountCollocations();
  setState(({ loaded, cursor }) => ({
    loaded: withUpdates(loaded, change.occurrences).filter(
      ({ id }, index) => index < cursor || !gone.has(id),
    ),
  }));
  events.emit('changeSaved', change);
  if (change.affectsHomograph) void refresh();
  else if (screen !== 'review') invalidateQueries();
  if (change.isStale) reassess();
}

function reassess(): void {
  void watchJobs();
  call('review.catchUp', {}).then(
    () => applyChange({ occurrences: [], homographs: [], affectsHomograph: true }),
    (error: unknown) => useApp.getState().overview && notifyOfError(error),
  );
}

export function submitWrite<Result extends Change | null>(write: Write<Result>): void {
  failedCommit = undefined;
  setState(({ pending }) => ({ pending: [...pending, write] }));
  void inOrder(async () => {
    if (!getState().pending.includes(write)) return;
    try {
      const change = await write.send();
      if (change) applyChange(change);
      setState(({ pending }) => ({ pending: pending.slice(1) }));
      write.onSaved?.(change);
    } catch (error) {
      clearUndoStack();
      // The later writes stop too: an undo among them would take back the wrong act.
      setState(({ pending }) => ({ pending: [], failure: { message: messageOf(error), writes: pending } }));
    }
  });
}

type Edit = { [Name in OperationName]: Output<Name> extends Change ? Name : never }[OperationName];

/** Sends an edit that the host may refuse, so the screen waits for it. A refusal is thrown. */
export function commitEdit<Name extends Edit>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  clearUndoStack();
  events.emit('editSubmitted');
  const request = JSON.stringify([name, input]);
  const send = failedCommit?.request === request ? failedCommit.send : prepareCall(name, input);
  failedCommit = undefined;
  return inOrder(async () => {
    const change = await send().catch((error: unknown) => {
      failedCommit = { request, send };
      throw error;
    });
    applyChange(change as Change);
    return change as Output<Name>;
  });
}

export function retryFailedWrites(): void {
  const writes = getState().failure?.writes ?? [];
  // Submits copies, since the originals' tasks may still be queued and must stay skipped.
  for (const write of writes) submitWrite({ ...write });
  setState({ failure: null });
}

/** Gives the failed writes up, and goes back to the first sentence that they concerned. */
export function discardFailedWrites(): void {
  const writes = getState().failure?.writes ?? [];
  const first = writes[0]?.before;
  setState({ failure: null });
  for (const write of writes.toReversed()) write.onDiscarded?.();
  if (first) revealOccurrence(first);
  // A write whose answer was lost is in the corpus all the same.
  void refresh();
}
