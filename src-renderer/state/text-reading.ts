// Reading a corpus of documents in the text's order, and stepping aside to the words around the cursor.
import type { OccurrenceView, WordAddress } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { fetchSpellings } from './homographs.ts';
import { chosenWord } from './navigation.ts';
import { moveInQueue, openScope, revealOccurrence } from './queue.ts';
import { currentOccurrence, idsOf, isResolved, useReview, withPending, type Order } from './review.ts';
import { notifyOfError } from './store.ts';
import { commitEdit } from './writes.ts';

const { getState, setState } = useReview;

const readingFilter = () => (getState().scope.filter === 'all' ? 'all' : 'disputed');

export function chooseOrder(order: Order): void {
  setState({ order });
  openScope({ homograph: chosenWord(), filter: readingFilter() });
}

/** `from` is a word's id, or null for the beginning. */
export function readFrom(from: string | null, loaded?: OccurrenceView[]): void {
  setState({ order: 'text' });
  openScope({ homograph: null, filter: readingFilter(), from }, loaded);
}

/** The word that was last shown for being next to another. */
let visited: string | undefined;

/** Shows a word at the cursor. The queue goes on afterwards from where it was. */
export function visitWord(address: WordAddress): void {
  const { scope } = getState();
  inOrder(async () => {
    const word = await call('review.word', address);
    if (!word || getState().scope !== scope) return;
    await fetchSpellings([word.homograph]);
    const current = currentOccurrence(getState());
    // Words that were only stepped over must not pile up ahead of the cursor.
    if (current && current.id === visited && !isResolved(current))
      setState(({ loaded, cursor }) => ({ loaded: loaded.toSpliced(cursor, 1) }));
    visited = idsOf(getState().loaded).includes(word.id) ? undefined : word.id;
    revealOccurrence(word, { isAside: true });
  }).catch(notifyOfError);
}

/** Goes on into the neighbouring sentence. */
export function visitNeighbour({ place }: OccurrenceView, steps: 1 | -1): void {
  if (!place) return;
  const { document, passages, ...here } = place.context;
  const words = passages.flatMap(({ position, spans }) =>
    position === null
      ? []
      : Array.from({ length: spans.length / 2 }, (_, index) => ({ document, position, index })),
  );
  const word =
    words[
      words.findIndex(({ position, index }) => position === here.position && index === here.index) + steps
    ];
  if (word) visitWord(word);
}

/** Confirms the word at the cursor and those after it in its sentence, up to the next one that is in doubt. */
export function confirmRestOfSentence(): void {
  const state = getState();
  const ahead = state.loaded.slice(state.cursor).flatMap((stored) => withPending(state, stored) ?? []);
  const here = ahead[0]?.place?.context;
  const end = ahead.findIndex(
    ({ place, disputed, conflicts }, index) =>
      place?.context.document !== here?.document ||
      place?.context.position !== here?.position ||
      (index > 0 && (disputed || conflicts.length > 0)),
  );
  const words = end < 0 ? ahead : ahead.slice(0, end);
  const ids = idsOf(words.filter((word) => !isResolved(word)));
  if (ids.length > 0) commitEdit('review.confirm', { ids }).catch(notifyOfError);
  moveInQueue(words.length);
}
