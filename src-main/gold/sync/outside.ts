// The folder's side of the merge: what has happened to an occurrence there since the base.
import type { Digit } from '../../concepts/index.ts';
import type { ExpectedWrite } from '../../corpus/stores/expected-writes.ts';
import { NO_TRACE, type GoldFolder, type GoldLineState } from '../../corpus/stores/gold.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import { resolveMergedVotes, resolveMerged } from '../../state/analysis-merges.ts';
import { baseOf, goldVote, isPending, ownDigits, sameDigits, settled, traceOf } from '../rules/base.ts';
import { placementOf } from '../rules/placement.ts';
import type { LocatedFolder } from './locate.ts';

/**
 * The case with a base that can be trusted. It is `recovered` where an interrupted write is now known to have
 * landed or not, and `inherited` where the folder is a copy of one in which Magiah wrote the line, or where
 * Magiah moved a line whose vote has since been `withdrawn`. Without that vote the line would count as Magiah's, and leave.
 */
export function withSoundBase(
  stored: OccurrenceWithState,
  site: LocatedFolder,
  inFolder: Digit[],
  withdrawn: Digit[],
): { found: OccurrenceWithState; how?: 'recovered' | 'inherited' } {
  const {
    folder: { source },
    original,
  } = site;
  const settledIn = (name: string): GoldLineState =>
    settled(traceOf(stored, name), (digit) => inFolder.includes(digit));
  // What Magiah once wrote at a new folder's place has gone.
  if (site.isNew) return { found: withSay(stored, source, [], NO_TRACE) };
  const hasNoSay =
    ownDigits(stored, source).length === 0 && !stored.deletions.some((one) => one.source === source);
  if (hasNoSay && wasMovedFrom(stored, source, withdrawn)) {
    // A move that another copy's Magiah made has left no gap here.
    const seen = traceOf(stored, source).removed.length > 0 ? null : [];
    return { found: withSay(stored, source, withdrawn, { ...settledIn(source), seen }), how: 'inherited' };
  }
  if (isPending(traceOf(stored, source))) {
    return { found: withSay(stored, source, ownDigits(stored, source), settledIn(source)), how: 'recovered' };
  }
  if (original !== undefined && isOwnWriteIn(original, stored, inFolder)) {
    return {
      found: withSay(stored, source, ownDigits(stored, original), settledIn(original)),
      how: 'inherited',
    };
  }
  return { found: stored };
}

/** Whether Magiah took the folder's own line out of these files. A line that it added on the taggers' word is no such move. */
function wasMovedFrom(found: OccurrenceWithState, source: string, digits: readonly Digit[]): boolean {
  const { added, removed, seen } = traceOf(found, source);
  // A merge may show that a line which was taken for the folder's own was another copy's write.
  const byDecision = found.review.decisions.length > 0;
  const written = [...added, ...(seen ?? []).map((digit) => ({ digit, byDecision }))];
  return digits.some(
    (from) =>
      written.some((line) => line.byDecision || line.digit === resolveMerged(from, found.analysisMerges)) ||
      (removed.some(({ digit }) => digit === from) && !added.some(({ digit }) => digit === from)),
  );
}

/** The folder's new say takes the place of its vote, and of all that Magiah did there. */
export function editedOutside(
  found: OccurrenceWithState,
  source: string,
  digits: Digit[],
  logPosition: number,
): OccurrenceWithState {
  const isFirstSight = !found.goldLines.has(source) && baseOf(found, source).length === 0;
  // Another folder had said the same, so the expert decided in view of it.
  const isOldNews = found.votes.some(
    (other) => other.source.kind === 'gold' && other.answer === goldVote(source, digits)?.answer,
  );
  const editedAt = isFirstSight && (isOldNews || found.review.decisions.length === 0) ? null : logPosition;
  const others = found.deletions.filter((deletion) => deletion.source !== source);
  const deletions = digits.length > 0 ? others : [...others, { source, at: new Date().toISOString() }];
  return withSay({ ...found, deletions }, source, digits, { ...NO_TRACE, editedAt });
}

/** Whether a merge has told of the edit that put the line there. The expert may then have decided in view of it. */
export function isKnownEdit(found: OccurrenceWithState, folder: GoldFolder, digits: Digit[]): boolean {
  const { seen, editedAt } = traceOf(found, folder.source);
  if (seen === null || !sameDigits(digits, ownDigits(found, folder.source))) return false;
  // Where the base is as another copy's Magiah wrote it, a return to the folder's own vote is a revert of that.
  const wasInPlace = sameDigits(baseOf(found, folder.source), placementOf(found, folder).digits);
  return !wasInPlace || (editedAt !== null && seen.some((digit) => !digits.includes(digit)));
}

/**
 * The write that explains a line in these files. None counts after an outside edit that left the folder no vote,
 * since the sync would then remove the line as Magiah's.
 */
export function findExpectedWrite(
  found: OccurrenceWithState,
  source: string,
  digits: Digit[],
  writes: readonly ExpectedWrite[] = [],
): ExpectedWrite | undefined {
  const isKeptOut = traceOf(found, source).editedAt !== null && ownDigits(found, source).length === 0;
  return isKeptOut ? undefined : writes.find((write) => sameDigits(write.digits, digits));
}

/** The line was moved by another copy's Magiah. That is no vote. */
export function writtenElsewhere(
  found: OccurrenceWithState,
  { source, role }: GoldFolder,
  { digits, byDecision }: ExpectedWrite,
): OccurrenceWithState {
  const own = ownDigits(found, source);
  const trace: GoldLineState = {
    added: digits
      .filter((digit) => !own.includes(digit))
      .map((digit) => ({ digit, byDecision, claims: role === 'imported', pending: false })),
    removed: [],
    editedAt: traceOf(found, source).editedAt,
    seen: sameDigits(own, digits) ? null : own.filter((digit) => digits.includes(digit)),
  };
  return { ...found, goldLines: new Map(found.goldLines).set(source, trace) };
}

function withSay(
  found: OccurrenceWithState,
  source: string,
  digits: Digit[],
  trace: GoldLineState,
): OccurrenceWithState {
  const vote = goldVote(source, digits);
  const cast = [
    ...found.originalVotes.filter((other) => other.source.name !== source),
    ...(vote ? [vote] : []),
  ];
  return {
    ...found,
    originalVotes: cast,
    votes: resolveMergedVotes(cast, found.analysisMerges),
    goldLines: new Map(found.goldLines).set(source, trace),
  };
}

function isOwnWriteIn(source: string, found: OccurrenceWithState, digits: Digit[]): boolean {
  const { added, removed } = traceOf(found, source);
  return added.length + removed.length > 0 && sameDigits(baseOf(found, source), digits);
}
