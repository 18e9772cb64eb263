// Log entries and source acts as one sequence, which undo walks back and the history lists.
import type { Corpus } from '../corpus/corpus.ts';
import { isSignedBy, type Person } from '../corpus/person.ts';
import type { SourceAct } from '../corpus/stores/imports.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { toReversible } from '../state/source-acts.ts';
import { isEmptiedStray } from '../state/stray-homographs.ts';
import { isReversal, UndoIndex } from '../state/undo-index.ts';
import { memoize } from '../util/memoize.ts';
import { loadRelatedEntries } from './record.ts';

/** A source act in the shape of a log entry. */
export interface SourceActEntry extends Omit<Entry, 'homograph' | 'key' | 'act' | 'position'> {
  homograph: null;
  key: null;
  act: Pick<SourceAct, 'subject' | 'object'> & { kind: SourceAct['act'] };
  follows: SourceAct['follows'];
}

export type AnyEntry = Entry | SourceActEntry;

export interface TimelineItem<Kind extends AnyEntry = AnyEntry> {
  entry: Kind;
  /** Not undone. */
  isLive: boolean;
}

export const isLogEntry = (entry: AnyEntry): entry is Entry => entry.homograph !== null;

/** Oldest first. Source acts without a batch cannot be undone, and are left out. */
export function loadSourceActEntries(corpus: Corpus): SourceActEntry[] {
  return corpus.imports.listSourceActs().flatMap((sourceAct) => {
    const { who, whoId, at, batch, how = '', act: kind, subject, object, follows } = sourceAct;
    if (batch === undefined) return [];
    const signature = { who, whoId, at, batch, how, follows };
    const act = { kind, subject, object };
    return { ...toReversible(sourceAct), ...signature, homograph: null, key: null, act };
  });
}

/** A reversal is logged after the entry that it names, so each entry is judged without reading the older ones. */
export function* markUndone<Kind extends AnyEntry>(
  newestFirst: Iterable<Kind>,
): Generator<TimelineItem<Kind>> {
  const undos = new UndoIndex<Kind>();
  for (const entry of newestFirst) {
    undos.add(entry);
    yield { entry, isLive: !undos.isUndone(entry.id) };
  }
}

/** Newest first: everyone's acts, or one person's. One person's acts are ordered by `follows`, never by the clock. */
export function* readTimeline(corpus: Corpus, person?: Person): Generator<TimelineItem> {
  const isWanted = ({ entry }: TimelineItem): boolean => !person || isSignedBy(person, entry);
  const isStray = memoize((homograph) => isEmptiedStray(corpus, homograph));
  let sourceActs = markUndone(loadSourceActEntries(corpus).reverse()).filter(isWanted).toArray();
  for (const item of markUndone(corpus.log.iterateNewestFirst()).filter(isWanted)) {
    const { id, whoId, at } = item.entry;
    const isLater = ({ entry }: TimelineItem<SourceActEntry>): boolean =>
      entry.follows === id || (entry.whoId !== whoId && entry.at > at);
    yield* sourceActs.filter(isLater);
    sourceActs = sourceActs.filter((sourceAct) => !isLater(sourceAct));
    // A stray homograph's acts are listed where they were carried.
    if (!isStray(item.entry.homograph)) yield item;
  }
  yield* sourceActs;
}

/** Returns a lookup of every entry that could supersede or reverse one of `entries`. */
export function loadRelatedTimeline(
  corpus: Corpus,
  entries: readonly AnyEntry[],
): (entry: AnyEntry) => AnyEntry[] {
  const relatedTo = loadRelatedEntries(corpus, entries.filter(isLogEntry));
  return (entry) => (isLogEntry(entry) ? relatedTo(entry) : loadSourceActEntries(corpus));
}

interface OriginalAct {
  entry: AnyEntry;
  origin: AnyEntry;
  /** Whether the chain undoes `origin`. */
  isUndone: boolean;
}

/** Follows each entry's chain of undos and redos to the act at its start. */
export function findOriginalActs(corpus: Corpus, entries: readonly AnyEntry[]): OriginalAct[] {
  const relatedTo = loadRelatedTimeline(corpus, entries);
  return entries.map((entry) => followReversals(entry, relatedTo(entry)));
}

function followReversals(entry: AnyEntry, relatives: readonly AnyEntry[]): OriginalAct {
  const reversed = isReversal(entry) && relatives.find(({ id }) => id === entry.supersedes[0]);
  if (!reversed) return { entry, origin: entry, isUndone: false };
  const unvisited = relatives.filter((other) => other !== reversed);
  const { origin, isUndone } = followReversals(reversed, unvisited);
  return { entry, origin, isUndone: !isUndone };
}
