import { create } from 'zustand';
import type { OccurrenceView, Sort } from '../../src-main/api/types.ts';
import type { Filter } from './filter.ts';

export interface Query {
  filter: Filter;
  sort: Sort;
}

/** With `isAll`, every line that matches, fetched or not, and `ids` are the exceptions. */
export interface Selection {
  isAll: boolean;
  ids: ReadonlySet<string>;
}

export interface LinesState {
  query: Query;
  /** The lines loaded so far. A line keeps its place when a decision makes it stop matching. */
  lines: OccurrenceView[];
  /** The lines still answer an earlier query, so no key acts on them. */
  isStale: boolean;
  isComplete: boolean;
  /** The number of matches, plus the listed lines that no longer match. Null until counted. */
  total: number | null;
  /** The lines changed since the query ran, any of which may have stopped matching. */
  touched: ReadonlySet<string>;
  /** The lines that are known to match no longer. Only a line's own tick selects one of them. */
  unmatched: ReadonlySet<string>;
  cursor: number;
  /** In a read-through, the selected lines are those marked as odd. */
  selection: Selection;
  /** Opened with all selected, for one decision, after which the expert goes back. */
  isOffer: boolean;
  /** How many lines the window has room for. */
  pageSize: number;
}

export const EMPTY_SELECTION: Selection = { isAll: false, ids: new Set() };
export const FULL_SELECTION: Selection = { isAll: true, ids: new Set() };

export const useLines = create<LinesState>(() => ({
  query: { filter: {}, sort: 'risk' },
  lines: [],
  isStale: true,
  isComplete: false,
  total: null,
  touched: new Set(),
  unmatched: new Set(),
  cursor: 0,
  selection: EMPTY_SELECTION,
  isOffer: false,
  pageSize: 12,
}));

export function currentLine({ lines, cursor, isStale }: LinesState): OccurrenceView | undefined {
  return isStale ? undefined : lines[cursor];
}

export function isSelected({ isAll, ids }: Selection, id: string): boolean {
  return isAll !== ids.has(id);
}

export function withSelected(selection: Selection, ids: ReadonlySet<string>, isOn: boolean): Selection {
  return {
    ...selection,
    ids: isOn === selection.isAll ? selection.ids.difference(ids) : selection.ids.union(ids),
  };
}

export function selectedCount({ selection, total, lines }: LinesState): number {
  return selection.isAll ? (total ?? lines.length) - selection.ids.size : selection.ids.size;
}

export function hasSelection(state: LinesState): boolean {
  return selectedCount(state) > 0 || (state.selection.isAll && state.isStale);
}

/** Where the cursor's page starts and ends. Past the last line it is empty. */
export function pageOf({ cursor, pageSize, lines }: LinesState): [start: number, end: number] {
  const start = cursor < lines.length ? cursor - (cursor % pageSize) : cursor;
  return [start, Math.min(start + pageSize, lines.length)];
}
