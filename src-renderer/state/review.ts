import { create } from 'zustand';
import type { AuditView, Change, OccurrenceView } from '../../src-main/api/types.ts';

export const FILTERS = ['disputed', 'all', 'flagged', 'conflicted'] as const;

export type Order = 'risk' | 'text';

export interface Scope {
  /** Null for all words together. */
  homograph: string | null;
  filter: (typeof FILTERS)[number];
  /** `restartQueue` sets it where the queue follows the text. */
  order?: 'text' | undefined;
  /** The id of the word that the text is read from, or null for its beginning. By default, where reading stopped. */
  from?: string | null | undefined;
  /** While an audit's mismatches are judged, they are the whole queue. */
  audit?: AuditView;
}

export interface Write<Result extends Change | null = Change | null> {
  /** Must be idempotent, since it is called again after a lost answer. */
  send: () => Promise<Result>;
  /** The occurrence before and after the write. Both are missing where only the host knows which it is. */
  before?: OccurrenceView;
  after?: OccurrenceView;
  onSaved?(change: Result): void;
  /** Rolls the write back on a screen that does not render from the pending writes. */
  onDiscarded?(): void;
}

export interface ReviewStore {
  scope: Scope;
  /** The order that the expert chose. Flags and conflicts are listed by risk all the same. */
  order: Order;
  /** The id of the word at which reading through the text stopped. */
  textPlace: string | undefined;
  /** The ids that came into `loaded` out of their turn, and so say nothing of how far the text has been read. */
  outOfTurn: ReadonlySet<string>;
  /** The occurrences passed, showing and prefetched, as the corpus holds them. They keep their order. */
  loaded: OccurrenceView[];
  /** An index into `loaded`. One past its end when no sentence is showing. */
  cursor: number;
  /** The queue has nothing beyond `loaded`. */
  isComplete: boolean;
  /** Unanswered writes, oldest first. Screens render them optimistically, so dropping one rolls it back. */
  pending: Write[];
  failure: { message: string; writes: Write[] } | null;
  /** X was pressed, so the digits now give reasons. */
  isExcluding: boolean;
}

export const useReview = create<ReviewStore>(() => ({
  scope: { homograph: null, filter: 'disputed' },
  order: 'risk',
  textPlace: undefined,
  outOfTurn: new Set(),
  loaded: [],
  cursor: 0,
  isComplete: false,
  pending: [],
  failure: null,
  isExcluding: false,
}));

/** An occurrence with the writes that are still on their way. */
export function withPending(
  { pending }: ReviewStore,
  stored: OccurrenceView | undefined,
): OccurrenceView | undefined {
  return stored && (pending.findLast(({ after }) => after?.id === stored.id)?.after ?? stored);
}

export function occurrenceAt(state: ReviewStore, index: number): OccurrenceView | undefined {
  return withPending(state, state.loaded[index]);
}

export function currentOccurrence(state: ReviewStore): OccurrenceView | undefined {
  return occurrenceAt(state, state.cursor);
}

export function isReadingEveryWord({ scope }: ReviewStore): boolean {
  return scope.order === 'text' && scope.filter === 'all' && scope.homograph === null;
}

export function idsOf(occurrences: readonly { id: string }[]): string[] {
  return occurrences.map(({ id }) => id);
}

export function isResolved({ decisions, conflicts }: OccurrenceView): boolean {
  return decisions.length > 0 && conflicts.length === 0;
}

export function hasUnsavedWrites({ pending, failure }: ReviewStore): boolean {
  return pending.length > 0 || failure !== null;
}

export function withUpdates(loaded: OccurrenceView[], updates: OccurrenceView[]): OccurrenceView[] {
  const byId = new Map(updates.map((occurrence) => [occurrence.id, occurrence]));
  return loaded.map((occurrence) => byId.get(occurrence.id) ?? occurrence);
}
