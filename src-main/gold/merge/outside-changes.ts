// Tells a person's edit of a gold folder from Magiah's own writes, and applies each to an occurrence's state in memory.
import type { Digit } from '../../concepts/index.ts';
import type { ExpectedWrite } from '../../corpus/stores/expected-writes.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { EMPTY_LINE_STATE, type GoldLineState } from '../../corpus/stores/gold-lines.ts';
import { resolveMerged, resolveMergedVotes } from '../../state/analysis-merges.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import {
  computeBase,
  findVotedDigits,
  hasPendingWrite,
  haveSameDigits,
  lineStateOf,
  resolvePendingWrites,
  toGoldVote,
} from '../rules/base.ts';
import { computePlacement } from '../rules/placement.ts';
import type { LocatedGold } from './format.ts';

/**
 * Corrects the stored base where it is known to be wrong.
 * - `recovered`: an interrupted write is now known to have reached its file or not.
 * - `inherited`: the folder is a copy of one in which Magiah wrote the line, and takes over the original's vote. Or
 *   Magiah moved a line whose vote was since withdrawn, and the folder takes that vote back. Without it the line would
 *   count as Magiah's addition, and be removed.
 */
export function repairBase(
  stored: OccurrenceWithState,
  located: LocatedGold,
  inFolder: Digit[],
  withdrawnVote: Digit[],
): { occurrence: OccurrenceWithState; repair?: 'recovered' | 'inherited' } {
  const { source } = located.folder;
  const { original } = located;
  const resolveLineState = (name: string): GoldLineState =>
    resolvePendingWrites(lineStateOf(stored, name), (digit) => inFolder.includes(digit));
  // Whatever Magiah once wrote at a new folder's path has gone.
  if (located.isNew) return { occurrence: withFolderVote(stored, source, [], EMPTY_LINE_STATE) };
  const hasNeverVoted =
    findVotedDigits(stored, source).length === 0 && !stored.deletions.some((one) => one.source === source);
  if (hasNeverVoted && wasMovedFrom(stored, source, withdrawnVote)) {
    // A move that was made in another copy has no removal on record here.
    const seen = lineStateOf(stored, source).removed.length > 0 ? null : [];
    const lineState = { ...resolveLineState(source), seen };
    return { occurrence: withFolderVote(stored, source, withdrawnVote, lineState), repair: 'inherited' };
  }
  const copyBaseFrom = (name: string): OccurrenceWithState =>
    withFolderVote(stored, source, findVotedDigits(stored, name), resolveLineState(name));
  if (hasPendingWrite(lineStateOf(stored, source)))
    return { occurrence: copyBaseFrom(source), repair: 'recovered' };
  if (original !== undefined && matchesOwnWrite(original, stored, inFolder))
    return { occurrence: copyBaseFrom(original), repair: 'inherited' };
  return { occurrence: stored };
}

/** Whether Magiah moved the folder's own line out of these files. Adding a line for the taggers' votes is no move. */
function wasMovedFrom(occurrence: OccurrenceWithState, source: string, digits: readonly Digit[]): boolean {
  const { added, removed, seen } = lineStateOf(occurrence, source);
  // Merging a copy may have shown that a line which passed for the folder's own was that copy's write.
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

/** An outside edit replaces the folder's vote, and the record of Magiah's writes. */
export function applyOutsideEdit(
  occurrence: OccurrenceWithState,
  source: string,
  digits: Digit[],
  logPosition: number,
): OccurrenceWithState {
  const isFirstSeen = !occurrence.goldLines.has(source) && computeBase(occurrence, source).length === 0;
  // The expert has already seen this answer from another folder, so it does not challenge a decision.
  const matchesAnotherFolder = occurrence.votes.some(
    (other) => other.source.kind === 'gold' && other.answer === toGoldVote(source, digits)?.answer,
  );
  const editedAt =
    isFirstSeen && (matchesAnotherFolder || occurrence.review.decisions.length === 0) ? null : logPosition;
  const others = occurrence.deletions.filter((deletion) => deletion.source !== source);
  const deletions = digits.length > 0 ? others : [...others, { source, at: new Date().toISOString() }];
  return withFolderVote({ ...occurrence, deletions }, source, digits, { ...EMPTY_LINE_STATE, editedAt });
}

/** Whether a merged copy has already reported the outside edit that put the line in these files. */
export function isKnownEdit(occurrence: OccurrenceWithState, folder: GoldFolder, digits: Digit[]): boolean {
  const { seen, editedAt } = lineStateOf(occurrence, folder.source);
  if (seen === null || !haveSameDigits(digits, findVotedDigits(occurrence, folder.source))) return false;
  // If the base is as another copy's sync wrote it, a return to the folder's own vote is a new edit: a revert.
  const base = computeBase(occurrence, folder.source);
  const wasInPlace = haveSameDigits(base, computePlacement(occurrence, folder).digits);
  return !wasInPlace || (editedAt !== null && seen.some((digit) => !digits.includes(digit)));
}

/**
 * The expected write that explains a line in these files. None applies after an outside deletion, since the sync would
 * then take the line for Magiah's, and remove it.
 */
export function findExpectedWrite(
  occurrence: OccurrenceWithState,
  source: string,
  digits: Digit[],
  writes: readonly ExpectedWrite[] = [],
): ExpectedWrite | undefined {
  const isKeptOut =
    lineStateOf(occurrence, source).editedAt !== null && findVotedDigits(occurrence, source).length === 0;
  return isKeptOut ? undefined : writes.find((write) => haveSameDigits(write.digits, digits));
}

/** Moves the base to these files without a vote, since the change is no new opinion of the folder's. */
export function adoptWrite(
  occurrence: OccurrenceWithState,
  { source, role }: GoldFolder,
  { digits, byDecision }: ExpectedWrite,
): OccurrenceWithState {
  const voted = findVotedDigits(occurrence, source);
  const lineState: GoldLineState = {
    added: digits
      .filter((digit) => !voted.includes(digit))
      .map((digit) => ({ digit, byDecision, claims: role === 'imported', pending: false })),
    removed: [],
    editedAt: lineStateOf(occurrence, source).editedAt,
    seen: haveSameDigits(voted, digits) ? null : voted.filter((digit) => digits.includes(digit)),
  };
  return { ...occurrence, goldLines: new Map(occurrence.goldLines).set(source, lineState) };
}

export function withFolderVote(
  occurrence: OccurrenceWithState,
  source: string,
  digits: Digit[],
  lineState: GoldLineState,
): OccurrenceWithState {
  const vote = toGoldVote(source, digits);
  const others = occurrence.originalVotes.filter((other) => other.source.name !== source);
  const originalVotes = vote ? [...others, vote] : others;
  return {
    ...occurrence,
    originalVotes,
    votes: resolveMergedVotes(originalVotes, occurrence.analysisMerges),
    goldLines: new Map(occurrence.goldLines).set(source, lineState),
  };
}

function matchesOwnWrite(source: string, occurrence: OccurrenceWithState, digits: Digit[]): boolean {
  const { added, removed } = lineStateOf(occurrence, source);
  return added.length + removed.length > 0 && haveSameDigits(computeBase(occurrence, source), digits);
}
