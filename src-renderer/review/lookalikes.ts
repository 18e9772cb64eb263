// "More like this": a mistake that was made once beside some word has often been made again.
import { create } from 'zustand';
import type { Lookalikes, OccurrenceView } from '../../src-main/api/types.ts';
import { openLines } from '../concordance/lines.ts';
import { call } from '../host/host.ts';

/** It stands until the next decision. */
export const useOffer = create<{ after: OccurrenceView | null; offers: Lookalikes[] }>(() => ({
  after: null,
  offers: [],
}));

export function withdrawOffer(): void {
  if (useOffer.getState().after) useOffer.setState(useOffer.getInitialState());
}

export function offerLookalikes(decided: OccurrenceView): void {
  withdrawOffer();
  if (decided.label === null || decided.consensus === null || decided.label === decided.consensus) return;
  useOffer.setState({ after: decided });
  call('concordance.lookalikes', { id: decided.id }).then(
    (offers) => useOffer.getState().after === decided && useOffer.setState({ offers }),
    // An offer that is not made costs nothing.
    () => undefined,
  );
}

export function takeOffer(index: number): void {
  const { after, offers } = useOffer.getState();
  const offer = offers[index];
  if (!after || !offer) return;
  const { side, word, label } = offer;
  openLines(
    { homograph: after.homograph, neighbour: { side, word }, label, states: ['undecided'] },
    { isOffer: true },
  );
}
