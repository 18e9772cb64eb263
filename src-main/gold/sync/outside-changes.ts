// The folder's side of the merge: what has happened to an occurrence there since the base.
import type { Digit } from '../../concepts/index.ts';
import type { ExpectedWrite } from '../../corpus/stores/expected-writes.ts';
import { EMPTY_LINE_STATE, type GoldLineState } from '../../corpus/stores/gold-lines.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import { resolveMergedVotes, resolveMerged } from '../../state/analysis-merges.ts';
import {
  computeBase,
  toGoldVote,
  hasPendingWrite,
  findVotedDigits,
  haveSameDigits,
  resolvePendingWrites,
  lineStateOf,
} from '../rules/base.ts';
import { computePlacement } from '../rules/placement.ts';
import type { LocatedFolder } from './locate.ts';

/**
 * The case with a base that can be trusted. It is `recovered` where an interrupted write is now known to have
 * landed or not, and `inherited` where the folder is a copy of one in which Magiah wrote the line, or where
 * Magiah moved a line whose vote has since been `withdrawn`. Without that vote the line would count as Magiah's, and leave.
 */
export function withSoundBase(
  stored: OccurrenceWithState,
  located: LocatedFolder,
  inFolder: Digit[],
  withdrawn: Digit[],
): { occurrence: OccurrenceWithState; how?: 'recovered' | 'inherited' } {
  const {
    folder: { source },
    original,
  } = located;
  const settledIn = (name: string): GoldLineState =>
    resolvePendingWrites(lineStateOf(stored, name), (digit) => inFolder.includes(digit));
  // What Magiah once wrote at a new folder's place has gone.
  if (located.isNew) return { occurrence: withSay(stored, source, [], EMPTY_LINE_STATE) };
  const hasNoSay =
    findVotedDigits(stored, source).length === 0 && !stored.deletions.some((one) => one.source === source);
  if (hasNoSay && wasMovedFrom(stored, source, withdrawn)) {
    // A move that another copy's Magiah made has left no gap here.
    const seen = lineStateOf(stored, source).removed.length > 0 ? null : [];
    return {
      occurrence: withSay(stored, source, withdrawn, { ...settledIn(source), seen }),
      how: 'inherited',
    };
  }
  if (hasPendingWrite(lineStateOf(stored, source))) {
    return {
      occurrence: withSay(stored, source, findVotedDigits(stored, source), settledIn(source)),
      how: 'recovered',
    };
  }
  if (original !== undefined && isOwnWriteIn(original, stored, inFolder)) {
    return {
      occurrence: withSay(stored, source, findVotedDigits(stored, original), settledIn(original)),
      how: 'inherited',
    };
  }
  return { occurrence: stored };
}

/** Whether Magiah took the folder's own line out of these files. A line that it added on the taggers' word is no such move. */
function wasMovedFrom(occurrence: OccurrenceWithState, source: string, digits: readonly Digit[]): boolean {
  const { added, removed, seen } = lineStateOf(occurrence, source);
  // A merge may show that a line which was taken for the folder's own was another copy's write.
  const byDecision = occurrence.review.decisions.length > 0;
  const written = [...added, ...(seen ?? []).map((digit) => ({ digit, byDecision }))];
  return digits.some(
    (from) =>
      written.some(
        (line) => line.byDecision || line.digit === resolveMerged(from, occurrence.analysisMerges),
      ) ||
      (removed.some(({ digit }) => digit === from) && !added.some(({ digit }) => digit === from)),
  );
}

/** The folder's new say takes the place of its vote, and of all that Magiah did there. */
export function editedOutside(
  occurrence: OccurrenceWithState,
  source: string,
  digits: Digit[],
  logPosition: number,
): OccurrenceWithState {
  const isFirstSight = !occurrence.goldLines.has(source) && computeBase(occurrence, source).length === 0;
  // Another folder had said the same, so the expert decided in view of it.
  const isOldNews = occurrence.votes.some(
    (other) => other.source.kind === 'gold' && other.answer === toGoldVote(source, digits)?.answer,
  );
  const editedAt =
    isFirstSight && (isOldNews || occurrence.review.decisions.length === 0) ? null : logPosition;
  const others = occurrence.deletions.filter((deletion) => deletion.source !== source);
  const deletions = digits.length > 0 ? others : [...others, { source, at: new Date().toISOString() }];
  return withSay({ ...occurrence, deletions }, source, digits, { ...EMPTY_LINE_STATE, editedAt });
}

/** Whether a merge has told of the edit that put the line there. The expert may then have decided in view of it. */
export function isKnownEdit(occurrence: OccurrenceWithState, folder: GoldFolder, digits: Digit[]): boolean {
  const { seen, editedAt } = lineStateOf(occurrence, folder.source);
  if (seen === null || !haveSameDigits(digits, findVotedDigits(occurrence, folder.source))) return false;
  // Where the base is as another copy's Magiah wrote it, a return to the folder's own vote is a revert of that.
  const wasInPlace = haveSameDigits(
    computeBase(occurrence, folder.source),
    computePlacement(occurrence, folder).digits,
  );
  return !wasInPlace || (editedAt !== null && seen.some((digit) => !digits.includes(digit)));
}

/**
 * The write that explains a line in these files. None counts after an outside edit that left the folder no vote,
 * since the sync would then remove the line as Magiah's.
 */
export function findExpectedWrite(
  occurrence: OccurrenceWithState,
  source: string,
  digits: Digit[],
  moves: readonly ExpectedWrite[] = [],
): ExpectedWrite | undefined {
  const isKeptOut =
    lineStateOf(occurrence, source).editedAt !== null && findVotedDigits(occurrence, source).length === 0;
  return isKeptOut ? undefined : moves.find((write) => haveSameDigits(write.digits, digits));
}

/** The line was moved by another copy's Magiah. That is no vote. */
export function writtenElsewhere(
  occurrence: OccurrenceWithState,
  { source, role }: GoldFolder,
  { digits, byDecision }: ExpectedWrite,
): OccurrenceWithState {
  const own = findVotedDigits(occurrence, source);
  const trace: GoldLineState = {
    added: digits
      .filter((digit) => !own.includes(digit))
      .map((digit) => ({ digit, byDecision, claims: role === 'imported', pending: false })),
    removed: [],
    editedAt: lineStateOf(occurrence, source).editedAt,
    seen: haveSameDigits(own, digits) ? null : own.filter((digit) => digits.includes(digit)),
  };
  return { ...occurrence, goldLines: new Map(occurrence.goldLines).set(source, trace) };
}

function withSay(
  occurrence: OccurrenceWithState,
  source: string,
  digits: Digit[],
  trace: GoldLineState,
): OccurrenceWithState {
  const vote = toGoldVote(source, digits);
  const cast = [
    ...occurrence.originalVotes.filter((other) => other.source.name !== source),
    ...(vote ? [vote] : []),
  ];
  return {
    ...occurrence,
    originalVotes: cast,
    votes: resolveMergedVotes(cast, occurrence.analysisMerges),
    goldLines: new Map(occurrence.goldLines).set(source, trace),
  };
}

function isOwnWriteIn(source: string, occurrence: OccurrenceWithState, digits: Digit[]): boolean {
  const { added, removed } = lineStateOf(occurrence, source);
  return added.length + removed.length > 0 && haveSameDigits(computeBase(occurrence, source), digits);
}
