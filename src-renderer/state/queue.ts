// Moving through the queue, and fetching ahead so that no key waits for the host.
import { replaceEqualDeep } from '@tanstack/react-query';
import type { AuditView, HomographView, OccurrenceView, Overview } from '../../src-main/api/types.ts';
import { call } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { events } from './events.ts';
import { fetchSpellings, updateHomographs } from './homographs.ts';
import { progressOf } from './progress.ts';
import { invalidateQueries } from './queries.ts';
import {
  currentOccurrence,
  idsOf,
  isResolved,
  useReview,
  withUpdates,
  type ReviewStore,
  type Scope,
} from './review.ts';
import { dismissPassingNotice, hasDocuments, homographOf, notifyOfError, useApp } from './store.ts';
import { recountCollocations } from './typical-collocations.ts';

/** How many of the next sentences the review screen shows. */
export const VISIBLE_AHEAD = 5;
const PAGE = 80;

const { getState, setState } = useReview;

const isInTurn = (id: string): boolean => !getState().outOfTurn.has(id);

/** Runs a task after the writes made so far, if a corpus is still open by then. */
function whileCorpusOpen(task: () => Promise<void>): Promise<void> {
  return inOrder(async () => {
    if (useApp.getState().overview) await task();
  }).catch(notifyOfError);
}

/** Keeps the occurrences that `keep` returns, and appends the queue's next page. */
async function fetchPage(scope: Scope, keep: () => OccurrenceView[], isTooLate = () => false): Promise<void> {
  if (getState().scope !== scope || scope.audit) return;
  const page = await call('review.queue', {
    homograph: scope.homograph ?? undefined,
    only: scope.filter === 'all' ? undefined : scope.filter,
    limit: PAGE,
    ...(scope.order === 'text'
      ? { order: 'text', from: idsOf(keep()).findLast(isInTurn) ?? scope.from ?? undefined }
      : { skip: idsOf(keep().filter((occurrence) => occurrence.flagged || !isResolved(occurrence))) }),
  });
  await fetchSpellings([...keep().slice(getState().cursor), ...page].map(({ homograph }) => homograph));
  if (getState().scope !== scope || isTooLate()) return;
  const kept = keep();
  const held = new Set(idsOf(kept));
  setState({ loaded: [...kept, ...page.filter(({ id }) => !held.has(id))], isComplete: page.length < PAGE });
}

function fetchAhead(): void {
  const { scope } = getState();
  void whileCorpusOpen(async () => {
    const { loaded, cursor, isComplete } = getState();
    if (!isComplete && loaded.length - cursor < PAGE / 2) await fetchPage(scope, () => getState().loaded);
  });
}

function saveBookmark(): void {
  const { scope, cursor } = getState();
  void whileCorpusOpen(async () => {
    const state = getState();
    if (state.scope !== scope || state.cursor !== cursor || scope.audit) return;
    const bookmark = {
      homograph: scope.homograph,
      occurrence: currentOccurrence(state)?.id ?? null,
      textPlace: state.textPlace,
      textFilter: scope.order && (scope.filter === 'all' ? ('all' as const) : ('disputed' as const)),
    };
    // A lost bookmark is harmless, and the next decision will report the same failure.
    await call('review.bookmark', bookmark).catch(() => undefined);
  });
}

const listSeen = (): OccurrenceView[] => getState().loaded.slice(0, getState().cursor + 1 + VISIBLE_AHEAD);

/** Reloads the overview and the queue after a job. Only what lies beyond the visible sentences is ranked anew. */
export function refresh(): Promise<void> {
  const { scope } = getState();
  return whileCorpusOpen(async () => {
    const overview = await call('corpus.overview', {});
    useApp.setState((old) => ({ overview: replaceEqualDeep(old.overview, overview) }));
    const { spellings, word } = useApp.getState();
    await fetchSpellings([...spellings.keys(), word ?? [], scope.homograph ?? []].flat());
    invalidateQueries();
    // A withdrawn import may have taken words and sentences with it.
    const isGone = (form: string | null): boolean => form !== null && !homographOf(useApp.getState(), form);
    if (isGone(word) && word === useApp.getState().word) useApp.setState({ word: null });
    if (isGone(scope.homograph)) {
      restartQueue({ ...scope, homograph: null });
      return;
    }
    const ids = idsOf(listSeen().slice(-PAGE));
    if (ids.length > 0) {
      const updates = await call('review.occurrences', { ids });
      const isKept = ({ id }: OccurrenceView): boolean =>
        !ids.includes(id) || updates.some((view) => view.id === id);
      setState(({ loaded, cursor }) => ({
        loaded: withUpdates(loaded.filter(isKept), updates),
        cursor: loaded.slice(0, cursor).filter(isKept).length,
      }));
    }
    await fetchPage(scope, listSeen);
  });
}

/**
 * Reloads a word's risks, or a whole text's, after learning, and returns whether it could. The current sentence stays as it is, and
 * the next few keep their places. An ended queue stays ended, or a fast typist would decide a sentence unread.
 */
export function rerank(homograph: string | undefined): Promise<boolean> {
  const { scope } = getState();
  const reranking = inOrder(async () => {
    if (!useApp.getState().overview) return false;
    const { homographs, totals } = await call('corpus.overview', { homograph });
    // A withdrawn import may have taken the word meanwhile.
    if (homographs.length === 0) return false;
    updateHomographs(homographs, totals);
    if (hasEnded() || (homograph && (scope.homograph ?? homograph) !== homograph)) return true;

    const ids = idsOf(listSeen().slice(getState().cursor + 1));
    const updates = ids.length > 0 ? await call('review.occurrences', { ids }) : [];
    const { loaded, cursor } = getState();
    const others = updates.filter(({ id }) => id !== loaded[cursor]?.id);
    setState({ loaded: withUpdates(loaded, others) });
    await fetchPage(scope, listSeen, hasEnded);
    return true;
  });
  return reranking.catch((error: unknown) => (notifyOfError(error), false));
}

function hasEnded(): boolean {
  const { loaded, cursor, isComplete } = getState();
  return isComplete && loaded.length > 0 && cursor === loaded.length;
}

function moveTo(index: number): void {
  setState(({ loaded }) => ({ cursor: Math.max(0, Math.min(index, loaded.length)), isExcluding: false }));
  const { scope, loaded, cursor } = getState();
  const id = loaded[cursor]?.id;
  if (scope.order && scope.homograph === null && id && isInTurn(id)) setState({ textPlace: id });
  fetchAhead();
  saveBookmark();
}

export function moveInQueue(steps: number): void {
  dismissPassingNotice();
  moveTo(getState().cursor + steps);
}

/** Gives the scope the order that the expert chose, and the word to read from. */
function applyOrder(scope: Scope): Pick<ReviewStore, 'scope' | 'textPlace'> {
  const { order, textPlace } = getState();
  if (order === 'risk' || scope.audit || !['disputed', 'all'].includes(scope.filter))
    return { scope, textPlace };
  if (scope.homograph !== null) return { scope: { ...scope, order }, textPlace };
  const { from = textPlace } = scope;
  return { scope: { ...scope, order, from }, textPlace: from ?? undefined };
}

/** Restarts the queue, from its top or from the occurrences given, without changing the screen. */
export function restartQueue(scope: Scope, loaded: OccurrenceView[] = []): void {
  const outOfTurn = new Set(idsOf(loaded));
  setState({ ...applyOrder(scope), loaded, outOfTurn, cursor: 0, isComplete: scope.audit !== undefined });
  recountCollocations();
  moveTo(0);
  events.emit('queueRestarted');
}

export function openScope(scope: Scope, loaded?: OccurrenceView[]): void {
  useApp.setState({ screen: 'review', backStack: [] });
  restartQueue(scope, loaded);
}

export function openMismatches(audit: AuditView): void {
  const waiting = audit.mismatches.filter(({ isJudged }) => !isJudged).map(({ occurrence }) => occurrence);
  openScope({ homograph: audit.homograph, filter: 'disputed', audit }, waiting);
}

export function openWord(homograph: string | null): void {
  // Most of a text's spellings have no dispute, and are opened to see their places.
  const isUndisputed =
    hasDocuments() && homographOf(useApp.getState(), homograph)?.progress.disputesLeft === 0;
  openScope({ homograph, filter: isUndisputed ? 'all' : 'disputed' });
}

/** Conflicts come first in a queue by risk, so the expert stays with the current word unless another has some. */
export function openConflicts(): void {
  const { homograph, filter, order, audit } = getState().scope;
  const app = useApp.getState();
  const areHere = progressOf(app, homograph).conflicts === progressOf(app, null).conflicts;
  if (areHere && filter !== 'flagged' && !order && !audit) openScope({ homograph, filter });
  else openScope({ homograph: null, filter: 'conflicted' });
}

/**
 * Shows an occurrence on the review screen, leaving the rest of the queue in its order. One that `isAside` leaves the
 * queue with its homograph too, and passes over nothing.
 */
export function revealOccurrence(occurrence: OccurrenceView, { isAside = false } = {}): void {
  const { scope, loaded, cursor, outOfTurn } = getState();
  useApp.setState({ screen: 'review' });
  const index = loaded.findIndex(({ id }) => id === occurrence.id);
  if (!isAside && index < 0 && scope.homograph !== null && scope.homograph !== occurrence.homograph) {
    restartQueue({ homograph: occurrence.homograph, filter: scope.filter }, [occurrence]);
    return;
  }
  if (index >= 0 && (isAside ? Math.abs(index - cursor) <= 1 : index <= cursor + VISIBLE_AHEAD)) {
    moveTo(index);
    return;
  }
  // Jumping far ahead would pass over unread sentences, so the occurrence moves to the cursor instead.
  const place = index >= 0 && index < cursor ? cursor - 1 : cursor;
  setState({
    loaded: loaded.filter(({ id }) => id !== occurrence.id).toSpliced(place, 0, occurrence),
    outOfTurn: new Set(outOfTurn).add(occurrence.id),
  });
  moveTo(place);
}

/** Restarts the queue at the bookmark, or else at the first word with a dispute, without changing the screen. */
export function resumeQueue({ bookmark, homographs, totals }: Overview): void {
  const { textPlace, textFilter, occurrence: id } = bookmark ?? {};
  const findWord = (): string | null => {
    if (bookmark && (bookmark.homograph === null || homographOf(useApp.getState(), bookmark.homograph)))
      return bookmark.homograph;
    return totals ? null : (homographs.find(hasDisputes)?.form ?? null);
  };
  const fromTop = (): void => restartQueue({ homograph: findWord(), filter: textFilter ?? 'disputed' });
  setState({ order: textFilter ? 'text' : 'risk', textPlace });
  if (!id) {
    fromTop();
    return;
  }
  setState({ scope: { homograph: findWord(), filter: 'disputed' } });
  inOrder(async () => {
    const [first] = await call('review.occurrences', { ids: [id] });
    await fetchSpellings([first?.homograph ?? [], bookmark?.homograph ?? []].flat());
    const homograph = findWord();
    const wasReadingOn =
      first && !first.disputed && progressOf(useApp.getState(), homograph).disputesLeft === 0;
    restartQueue({ homograph, filter: textFilter ?? (wasReadingOn ? 'all' : 'disputed') }, first && [first]);
  }).catch(fromTop);
}

function hasDisputes({ progress }: HomographView): boolean {
  return progress.disputesLeft > 0;
}

/** The next word that has disputes, going round the list. */
export function findNextDisputedWord(homographs: HomographView[], after: string | null): string | undefined {
  const index = homographs.findIndex(({ form }) => form === after);
  return [...homographs.slice(index + 1), ...homographs.slice(0, Math.max(index, 0))].find(hasDisputes)?.form;
}
