// Searches in the background for sentences that may share the error of the latest decisions. Failures are ignored.
import pLimit from 'p-limit';
import type { Family, OccurrenceView } from '../../src-main/api/types.ts';
import { ENOUGH_OTHERS } from '../../src-main/concepts/index.ts';
import { call } from '../host/host.ts';
import { inOrder, waitForEarlierTasks } from '../host/in-order.ts';
import { events } from '../state/events.ts';
import { waitUntilLearnt } from '../state/learning.ts';
import { useReview } from '../state/review.ts';
import { hasDocuments, useApp } from '../state/store.ts';
import { dismiss, loadDismissals } from './dismissals.ts';
import { useFamily } from './store.ts';

/** The search starts from this many latest acts, so that an offer outlasts the next few keys. */
const RECENT_ACTS = 3;

const { getState, setState } = useFamily;

/** The occurrences of the latest acts. A search compares the array's identity to see whether it is stale. */
let recent: OccurrenceView[][] = [];
/** Incremented when the offered family is withdrawn, which invalidates the searches in flight. */
let epoch = 0;

/** Runs one search at a time, and once more if it was asked for meanwhile. */
function coalesce(search: () => Promise<void>): () => void {
  const limit = pLimit(1);
  return () => {
    if (limit.pendingCount === 0) limit(search).catch(() => undefined);
  };
}

function isInQueue(): boolean {
  const { filter, audit } = useReview.getState().scope;
  const { screen } = useApp.getState();
  return (
    (screen === 'review' || screen === 'family') && !audit && (filter === 'disputed' || filter === 'all')
  );
}

function withoutLines(family: Family | null, ids: readonly (string | undefined)[]): Family | null {
  const lines = family?.lines.filter(({ occurrence }) => !ids.includes(occurrence.id)) ?? [];
  return family && lines.length > 1 ? { ...family, lines } : null;
}

async function searchFamily(loadSkipped = loadDismissals): Promise<void> {
  const started = epoch;
  await waitForEarlierTasks();
  if (recent.length === 0 || !isInQueue()) return;
  await waitUntilLearnt(() => recent.flat().map(({ homograph }) => homograph));
  const family = await inOrder(() => {
    const { names, ids: dismissed } = loadSkipped();
    const page = useApp.getState().screen === 'family' ? getState().page : null;
    const onPage = page?.lines.map(({ occurrence }) => occurrence.id) ?? [];
    const skip = { names, ids: [...dismissed, ...onPage] };
    const homograph = useReview.getState().scope.homograph ?? undefined;
    return call('family.find', { ids: recent.flat().map(({ id }) => id), homograph, skip });
  });
  const unsaved = useReview.getState().pending.map(({ after }) => after?.id);
  if (epoch === started && isInQueue()) setState({ offer: withoutLines(family, unsaved) });
}

async function searchUnlisted(): Promise<void> {
  const started = recent;
  const homograph = recent.flat().findLast(({ label }) => label === 'other')?.homograph;
  if (homograph === undefined || !isInQueue() || loadDismissals().names.includes(homograph)) return;
  if (hasDocuments()) return;
  const count = await call('concordance.count', {
    filter: { homograph, label: 'other', states: ['decided'] },
  });
  const unlisted = count < ENOUGH_OTHERS ? null : await call('family.unlisted', { homograph });
  const isBeingAdded = useApp.getState().screen === 'family' && getState().page?.reading === 'new';
  if (recent === started && !isBeingAdded && !loadDismissals().names.includes(homograph))
    setState({ unlisted });
}

export const refreshFamily = coalesce(() => searchFamily());
const refreshUnlisted = coalesce(searchUnlisted);

/** Searches again after an act has been saved. */
export function offerAfter(decided: OccurrenceView[]): void {
  if (recent.push(decided) > RECENT_ACTS) recent.shift();
  refreshFamily();
  if (decided.some(({ label }) => label === 'other')) refreshUnlisted();
}

/** A search that the expert asked for also covers the dismissed families. */
export function searchOnRequest(): Promise<void> {
  return searchFamily(() => ({ names: [], ids: [] }));
}

/** A sentence that the expert has just acted on is no longer on offer. */
function dropFromOffers(id: string): void {
  const { offer, unlisted } = getState();
  if (offer?.lines.some(({ occurrence }) => occurrence.id === id))
    setState({ offer: withoutLines(offer, [id]) });
  if (unlisted && [...unlisted.alike, ...unlisted.unlike].some((line) => line.id === id))
    setState({ unlisted: null });
}

export function hasOffers(): boolean {
  const { offer, unlisted } = getState();
  return offer !== null || unlisted !== null;
}

/** Stops the searches that are under way, and takes the family on offer off the screen. */
export function withdrawFamilyOffer(): void {
  epoch++;
  if (getState().offer) setState({ offer: null });
}

/** Withdraws all offers, since the labels that they rest on may have changed. */
export function withdrawOffers(): void {
  recent = [];
  withdrawFamilyOffer();
  if (hasOffers()) setState({ unlisted: null });
}

export function dismissOffers(): void {
  const { offer, unlisted } = getState();
  for (const subject of [offer, unlisted]) if (subject) dismiss(subject);
  withdrawFamilyOffer();
  setState({ unlisted: null });
}

events.on('actSubmitted', dropFromOffers);
events.on('decisionSaved', (occurrence) => offerAfter([occurrence]));
events.on('editSubmitted', withdrawOffers);
events.on('queueRestarted', withdrawOffers);
events.on('reviewLeft', withdrawOffers);
