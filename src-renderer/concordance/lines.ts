// Fetching the concordance's lines, moving through them and selecting them.
import type { Change, OccurrenceView, Reading, Sort } from '../../src-main/api/types.ts';
import { BULK_LIMIT } from '../../src-main/concepts/index.ts';
import { call } from '../host/host.ts';
import { inOrder } from '../host/in-order.ts';
import { events } from '../state/events.ts';
import { chosenOrFirstWord, chosenWord, pushScreen, showScreen } from '../state/navigation.ts';
import { idsOf, useReview, withUpdates } from '../state/review.ts';
import { dismissPassingNotice, homographOf, notifyOfError, useApp } from '../state/store.ts';
import { withWord, type Filter } from './filter.ts';
import {
  EMPTY_SELECTION,
  FULL_SELECTION,
  hasSelection,
  isSelected,
  pageOf,
  useLines,
  withSelected,
  type LinesState,
  type Query,
} from './store.ts';

const FIRST_FETCH = 50;
const LATER_FETCH = 100;
const MOST_IN_A_FETCH = 500;

const { getState, setState } = useLines;
const isReading = (): boolean => useApp.getState().screen === 'reading';
const isShowing = (): boolean => isReading() || useApp.getState().screen === 'concordance';

/** Runs a fetch only while its query is still the current one, so fast typing fetches just the last. */
function whileCurrent(query: Query, task: () => Promise<Partial<LinesState>>): Promise<void> {
  const isCurrent = (): boolean => getState().query === query;
  return inOrder(async () => {
    const update = isCurrent() && (await task());
    if (update && isCurrent()) setState(update);
  }).catch(notifyOfError);
}

/** The old lines stay until the new ones arrive, so that the list does not flicker. */
function runQuery(query: Query): void {
  setState({
    query,
    isStale: true,
    total: null,
    touched: new Set(),
    unmatched: new Set(),
    selection: EMPTY_SELECTION,
    isOffer: false,
  });
  void whileCurrent(query, async () => {
    const lines = await call('concordance.page', { ...query, limit: FIRST_FETCH });
    const isComplete = lines.length < FIRST_FETCH;
    return { lines, isComplete, isStale: false, cursor: 0, total: isComplete ? lines.length : null };
  }).then(() =>
    whileCurrent(query, async () => ({
      total: getState().total ?? (await call('concordance.count', { filter: query.filter })),
    })),
  );
}

function dependsOnRisk({ sort, filter: { minRisk, maxRisk, states } }: Query): boolean {
  return sort === 'risk' || (minRisk ?? maxRisk) !== undefined || states?.includes('disputed') === true;
}

/** Fetches the next lines if `index` is near the last one loaded. */
export function fetchMoreLines(index: number): void {
  const isDue = ({ lines, isComplete, isStale } = getState()): boolean =>
    !isComplete && !isStale && index + FIRST_FETCH / 2 >= lines.length;
  const { query } = getState();
  if (!isDue()) return;
  void whileCurrent(query, async () => {
    if (!isDue()) return {};
    // Changed lines may have left the list, so the offset steps back by their number.
    // It may then repeat lines, but skips none.
    const { lines, touched } = getState();
    const held = new Set(idsOf(lines));
    // Decisions also change other lines' risks, so a list that depends on risk is fetched again from its top.
    let offset = touched.size > 0 && dependsOnRisk(query) ? 0 : lines.length - touched.size;
    for (;;) {
      const limit = Math.min(Math.max(lines.length - offset, 0) + LATER_FETCH, MOST_IN_A_FETCH);
      const page = await call('concordance.page', { ...query, offset, limit });
      const fresh = page.filter(({ id }) => !held.has(id));
      const isComplete = page.length < limit;
      if (fresh.length > 0 || isComplete) return { lines: [...lines, ...fresh], isComplete };
      offset += limit;
    }
  });
}

export function setFilter(filter: Filter): void {
  runQuery({ ...getState().query, filter });
}

export function setSort(sort: Sort): void {
  runQuery({ ...getState().query, sort });
}

/** Opens the concordance on a filter, from a link or an offer. */
export function openLines(filter: Filter, { isOffer = false } = {}): void {
  const sort = filter.neighbour?.side === 'before' ? 'after' : 'before';
  runQuery({ filter, sort: filter.neighbour ? sort : 'risk' });
  setState({ lines: [], isOffer, selection: isOffer ? FULL_SELECTION : EMPTY_SELECTION });
  pushScreen('concordance', filter.homograph ?? null);
}

function analysesOf(word: string | null | undefined): Reading[] {
  return homographOf(useApp.getState(), word)?.analyses.map(({ digit }) => digit) ?? [];
}

/** A read-through is of one analysis's undecided sentences. */
function toReadingFilter(word: string | null, label = analysesOf(word)[0]): Filter {
  return { homograph: word ?? undefined, label, states: ['undecided'] };
}

export function showLines(screen: 'concordance' | 'reading'): void {
  const word = screen === 'reading' ? chosenOrFirstWord() : chosenWord();
  const { label, homograph } = getState().query.filter;
  const kept = isShowing() && homograph === word && typeof label === 'number' ? label : undefined;
  runQuery(
    screen === 'reading'
      ? { filter: toReadingFilter(word, kept), sort: 'before' }
      : { filter: { homograph: word ?? undefined }, sort: 'risk' },
  );
  setState({ lines: [] });
  showScreen(screen, word);
}

function followWord(word: string | null): void {
  if (!isShowing()) return;
  if (!isReading()) setFilter(withWord(getState().query.filter, word));
  else if (word === null) showLines('concordance');
  else setFilter(toReadingFilter(word));
}

/** Cycles through the analyses, and in the concordance through "all" too. */
export function stepLabel(steps: number): void {
  const { filter } = getState().query;
  const labels: Filter['label'][] = [...(isReading() ? [] : [undefined]), ...analysesOf(filter.homograph)];
  setFilter({ ...filter, label: labels.at((labels.indexOf(filter.label) + steps) % labels.length) });
}

export function moveLineTo(index: number): void {
  useReview.setState({ isExcluding: false });
  // A read-through has a place past its last line, where it says that it is over.
  setState(({ lines }) => ({ cursor: Math.max(0, Math.min(index, lines.length - (isReading() ? 0 : 1))) }));
  fetchMoreLines(getState().cursor + getState().pageSize);
}

/** In a read-through the cursor stays on its page, so that a page is not left by accident. */
export function moveLineBy(steps: number): void {
  const index = getState().cursor + steps;
  const [start, end] = pageOf(getState());
  dismissPassingNotice();
  moveLineTo(isReading() && end > start ? Math.max(start, Math.min(index, end - 1)) : index);
}

export function turnPage(pages: number): void {
  const { cursor, pageSize } = getState();
  const from = isReading() ? pageOf(getState())[0] : cursor;
  moveLineTo(from + pages * pageSize);
}

/** Asks which of these lines no longer match the filter, and deselects those that have newly stopped matching. */
function pruneUnmatched(lines: readonly OccurrenceView[]): Promise<void> {
  const { query } = getState();
  const ids = idsOf(lines.slice(0, BULK_LIMIT));
  return whileCurrent(query, async () => {
    const matching = await call('concordance.labels', { filter: { ...query.filter, ids } });
    const { unmatched, selection } = getState();
    const checked = new Set(ids);
    const gone = checked.difference(new Set(idsOf(matching)));
    return {
      unmatched: unmatched.difference(checked).union(gone),
      selection: withSelected(selection, gone.difference(unmatched), false),
    };
  });
}

/** A job or the learner may have changed lines that no act has touched. */
export function pruneAllUnmatched(): Promise<void> {
  const { lines, isStale } = getState();
  return pruneUnmatched(isStale ? [] : lines);
}

/** Selects the lines between two places, both included, that still match. */
export function select(from: number, to: number): void {
  const { lines, selection, unmatched } = getState();
  const range = lines.slice(Math.max(0, Math.min(from, to)), Math.max(from, to) + 1);
  const ids = new Set(idsOf(range));
  setState({ selection: withSelected(selection, isReading() ? ids : ids.difference(unmatched), true) });
}

export function toggleLine(index: number): void {
  const { lines, selection } = getState();
  const id = lines[index]?.id;
  if (id !== undefined)
    setState({ selection: withSelected(selection, new Set([id]), !isSelected(selection, id)) });
}

export function clearSelection(): void {
  setState({ selection: EMPTY_SELECTION });
}

/** Selects all the lines that match now, which may be fewer than are listed, or clears such a selection. */
export function toggleAll(): void {
  const state = getState();
  const { query, selection, unmatched } = state;
  if (selection.isAll && hasSelection(state) && selection.ids.isSubsetOf(unmatched)) {
    clearSelection();
    return;
  }
  setState({ selection: withSelected(FULL_SELECTION, unmatched, false) });
  void pruneAllUnmatched();
  void whileCurrent(query, async () => ({
    total: (await call('concordance.count', { filter: query.filter })) + getState().unmatched.size,
  }));
}

/** Runs the query again, for a change that may reach beyond the loaded lines. */
function reload(): void {
  runQuery({ ...getState().query });
}

export function updateLines({ occurrences, affectsHomograph }: Change): void {
  const { lines, touched } = getState();
  const changed = new Set(idsOf(occurrences));
  const held = lines.filter(({ id }) => changed.has(id));
  if (affectsHomograph && isShowing()) reload();
  else if (held.length > 0) {
    setState({ lines: withUpdates(lines, occurrences), touched: touched.union(new Set(idsOf(held))) });
    if (useApp.getState().screen === 'concordance' && !getState().isStale) void pruneUnmatched(held);
  }
}

/** Moves the cursor to an undone occurrence. If none is listed, reloads, since the undo may have brought some back. */
export function focusLines(occurrences: OccurrenceView[]): void {
  if (!isShowing()) return;
  const ids = new Set(idsOf(occurrences));
  const index = getState().lines.findIndex(({ id }) => ids.has(id));
  if (index >= 0) moveLineTo(index);
  else if (ids.size > 0) reload();
}

events.on('changeSaved', updateLines);
events.on('wordChosen', followWord);
