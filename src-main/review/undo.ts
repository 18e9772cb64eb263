// Undo, redo and the history's revert. Nothing is deleted: an undo is a further entry, and a redo reverses an undo.
import type { Act } from '../concepts/acts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import type { Sentence } from '../hebrew/sentence.ts';
import { say } from '../i18n/say.ts';
import { explainIfKept } from '../state/analysis-uses.ts';
import { isCountedInAudit } from '../state/audit-judging.ts';
import { findStandingEntries } from '../state/review-state.ts';
import { recordSourceActs } from '../state/source-acts.ts';
import { isReversal, UndoIndex } from '../state/undo-index.ts';
import { UserError } from '../util/errors.ts';
import {
  undoScopeOf,
  describeAct,
  describeReversal,
  ENTRIES_DESCRIBED,
  type UndoScope,
} from './describe-acts.ts';
import { findKeys } from './queue.ts';
import { loadRelatedEntries, appendBatch } from './record.ts';
import {
  isLogEntry,
  loadRelatedTimeline,
  loadSourceActEntries,
  readTimeline,
  findOriginalActs,
  type AnyEntry,
  type TimelineItem,
} from './timeline.ts';
import type { Change } from './views.ts';

/** What an undo, a redo or a revert did. */
export interface Reversal extends Change {
  /** The act concerned, in words. */
  act: string;
  area: UndoScope;
  /** The act's first log entry. Null for a source act. */
  first: { homograph: string; act: Act; sentence: Sentence | null } | null;
  /** How many sentences it is about. */
  sentences: number;
  /** False where the act is brought back. */
  isUndone: boolean;
  /** The act and what became of it, in words. */
  text: string;
  /** What the reversal could not change, and why. */
  warnings: string[];
  /** False where the act lies outside the scopes that were asked for. Then nothing has changed. */
  isApplied: boolean;
}

const NO_CHANGE: Change = { occurrences: [], homographs: [], affectsHomograph: false };

/** A revert or a restore from the history is an act in its own right, and its entries say so. */
const FROM_HISTORY = 'history';
const isAct = (entry: AnyEntry): boolean => !isReversal(entry) || entry.how === FROM_HISTORY;

/** Takes back the author's latest act that is still in effect. With `scopes`, only if it lies in one of them. */
export function undo(corpus: Corpus, author: Author, scopes?: readonly UndoScope[]): Reversal | null {
  const select = () => findLatestBatch(corpus, author, ({ entry, isLive }) => isLive && isAct(entry));
  return withLocks(corpus, select, (entries) => reverse(corpus, author, 'undo', entries, scopes));
}

/** Takes back the author's latest undo, unless they have acted since. */
export function redo(corpus: Corpus, author: Author, scopes?: readonly UndoScope[]): Reversal | null {
  const endsSearch = ({ entry, isLive }: TimelineItem): boolean =>
    isAct(entry) || (isLive && entry.act.kind === 'undo');
  const select = () => findLatestBatch(corpus, author, endsSearch).filter((entry) => !isAct(entry));
  return withLocks(corpus, select, (entries) => reverse(corpus, author, 'redo', entries, scopes));
}

/** Reverts any one act, whoever made it and whenever, or restores it. With an `id`, for that occurrence only. */
export function revert(
  corpus: Corpus,
  author: Author,
  { batch, id, restore }: { batch: string; id?: string | undefined; restore: boolean },
): Reversal {
  const select = (): AnyEntry[] => {
    const [only] = id === undefined ? [] : findKeys(corpus, [id]);
    const entries = [...corpus.log.loadBatch(batch), ...loadSourceActEntries(corpus)].filter(
      (entry) => entry.batch === batch && !isReversal(entry) && (only ?? entry.key) === entry.key,
    );
    const relatedTo = loadRelatedTimeline(corpus, entries);
    const undosOf = (entry: AnyEntry): AnyEntry[] =>
      new UndoIndex(relatedTo(entry)).listReversalsInEffect(entry.id);
    return restore ? entries.flatMap(undosOf) : entries.filter((entry) => undosOf(entry).length === 0);
  };
  return withLocks(corpus, select, (entries) => {
    const reversal = reverse(corpus, { ...author, how: FROM_HISTORY }, restore ? 'redo' : 'undo', entries);
    if (!reversal && restore) throw new UserError(say`There is nothing in that act to restore.`);
    if (!reversal) throw new UserError(say`There is nothing in that act to revert.`);
    // A revert that changes nothing is refused. A plain undo is not, or it could never reach the earlier acts.
    if (entries.every((entry) => isLogEntry(entry) && explainIfKept(corpus, entry) !== null))
      throw new UserError([say`Nothing was reverted.`, ...reversal.warnings].join(' '));
    return reversal;
  });
}

/** Oldest first. */
function findLatestBatch(
  corpus: Corpus,
  author: Author,
  isWanted: (item: TimelineItem) => boolean,
): AnyEntry[] {
  const batch: AnyEntry[] = [];
  for (const item of readTimeline(corpus, author)) {
    if (batch[0] && item.entry.batch !== batch[0].batch) break;
    if (isWanted(item)) batch.push(item.entry);
  }
  return batch.reverse();
}

/** Selects and reverses in one transaction. Source acts also need the job lock, since a running job relies on them. */
function withLocks<Result>(
  corpus: Corpus,
  select: () => AnyEntry[],
  work: (entries: AnyEntry[]) => Result,
): Result {
  const refuseToWait = (): never => {
    throw new UserError(
      say`A job is changing the corpus. Imports and taggers can be changed when it has finished.`,
    );
  };
  const write = (): Result => corpus.write(() => work(select()));
  return corpus.read(select).every(isLogEntry) ? write() : corpus.withJobLock(refuseToWait, write);
}

function reverse(
  corpus: Corpus,
  author: Author,
  kind: 'undo' | 'redo',
  entries: readonly AnyEntry[],
  scopes?: readonly UndoScope[],
): Reversal | null {
  const originals = findOriginalActs(corpus, entries);
  if (!originals[0]) return null;
  const origins = originals.map(({ origin }) => origin);
  const isUndone = !originals[0].isUndone;
  const summary = summarize(corpus, [originals[0].origin, ...origins.slice(1)], isUndone);
  if (scopes && !origins.some((origin) => scopes.includes(undoScopeOf(origin))))
    return { ...summary, ...NO_CHANGE, warnings: [], isApplied: false };

  const wasReplaced = isUndone && areAllReplaced(corpus, origins);
  const change = recordReversals(corpus, author, kind, entries);
  const warnings = isUndone
    ? origins.filter(isLogEntry).flatMap((origin) => explainIfKept(corpus, origin) ?? [])
    : [];
  if (warnings.length === 0 && (isUndone ? wasReplaced : areAllReplaced(corpus, origins)))
    warnings.push(say`A later act has replaced it, and still stands.`);
  if (isUndone && isCountedInAudit(corpus, origins))
    warnings.push(say`It was part of an audit that is finished, whose result stays as it is.`);
  return { ...summary, ...change, warnings, isApplied: true };
}

function summarize(
  corpus: Corpus,
  entries: readonly [AnyEntry, ...AnyEntry[]],
  isUndone: boolean,
): Omit<Reversal, keyof Change | 'warnings' | 'isApplied'> {
  const [first] = entries;
  const act = describeAct(corpus, entries.slice(0, ENTRIES_DESCRIBED));
  const keys = [...new Set(entries.flatMap(({ key }) => key ?? []))];
  const [occurrence] = corpus.occurrences.load({ keys: keys.slice(0, 1) });
  return {
    act,
    area: undoScopeOf(first),
    first: isLogEntry(first)
      ? { homograph: first.homograph, act: first.act, sentence: occurrence?.sentence ?? null }
      : null,
    sentences: keys.length,
    isUndone,
    text: describeReversal(act, isUndone),
  };
}

function areAllReplaced(corpus: Corpus, entries: readonly AnyEntry[]): boolean {
  if (!entries.every(isLogEntry)) return false;
  const relatedTo = loadRelatedEntries(corpus, entries);
  return entries.every((entry) => !findStandingEntries(relatedTo(entry)).some(({ id }) => id === entry.id));
}

function recordReversals(
  corpus: Corpus,
  author: Author,
  kind: 'undo' | 'redo',
  entries: readonly AnyEntry[],
): Change {
  if (entries.every(isLogEntry)) {
    const act = { kind };
    const planned = entries.map(({ id, homograph, key }) => ({ homograph, key, act, supersedes: [id] }));
    return appendBatch(corpus, author, planned);
  }
  const sourceActs = entries.map(({ id }) => ({ act: kind, subject: id, object: null }));
  recordSourceActs(corpus, author, sourceActs);
  return { ...NO_CHANGE, affectsHomograph: true };
}
