// The screen runs ahead of the disk. This is where the two are kept honest.
import { updateHomographs } from '../app/store.ts';
import { messageOf } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { reveal } from './queue.ts';
import { useReview, withUpdates, type Write } from './store.ts';
import { forgetTrail } from './trail.ts';

const { getState, setState } = useReview;

export function submit(write: Write): void {
  setState(({ pending }) => ({ pending: [...pending, write] }));
  void inOrder(async () => {
    if (!getState().pending.includes(write)) return;
    try {
      const change = await write.send();
      if (change) updateHomographs(change.homographs);
      setState(({ run, pending }) => ({
        run: withUpdates(run, change?.occurrences ?? []),
        pending: pending.slice(1),
      }));
      write.onSaved?.(change);
    } catch (error) {
      forgetTrail();
      // The writes behind it stop too: an undo among them would take back the wrong act.
      setState(({ pending }) => ({ pending: [], failure: { message: messageOf(error), writes: pending } }));
    }
  });
}

export function retryFailedWrites(): void {
  const writes = getState().failure?.writes ?? [];
  // Copies, since the originals' turns may still be waiting.
  for (const write of writes) submit({ ...write });
  setState({ failure: null });
}

/** Gives the failed writes up, and goes back to the first sentence that they concerned. */
export function discardFailedWrites(): void {
  const first = getState().failure?.writes[0]?.before;
  setState({ failure: null });
  if (first) reveal(first);
}
