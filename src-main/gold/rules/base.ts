// The base of the three-way merge: which of a gold folder's files held an occurrence at the last import or sync. It is
// the folder's vote, plus the lines that Magiah added, less those that it removed. A file is identified by its
// analysis's digit. In a document, correcting a word removes one analysis and adds another.
import type { Digit, Vote } from '../../concepts/index.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import {
  EMPTY_LINE_STATE,
  type AddedLine,
  type GoldLineState,
  type RemovedLine,
} from '../../corpus/stores/gold-lines.ts';
import type { VoteRecord } from '../../corpus/stores/votes.ts';
import type { OccurrenceState } from '../../state/occurrence-state.ts';

export function haveSameDigits(a: readonly Digit[], b: readonly Digit[]): boolean {
  return a.length === b.length && a.every((digit) => b.includes(digit));
}

/** A line in two files is an unsure vote, split between the two. */
export function toGoldVote(source: string, digits: readonly Digit[]): Vote | null {
  const [answer] = digits;
  if (answer === undefined) return null;
  const voter = { name: source, kind: 'gold' } as const;
  if (digits.length === 1) return { source: voter, answer, probabilities: null };
  return {
    source: voter,
    answer: 'unsure',
    probabilities: Object.fromEntries(digits.map((digit) => [digit, 1 / digits.length])),
  };
}

/** The files in which the folder has the line, apart from Magiah's own writes. */
export function findVotedDigits({ originalVotes }: OccurrenceState, source: string): Digit[] {
  return toDigits(originalVotes.find((vote) => vote.source.name === source));
}

/** The files that a gold folder's vote puts the line in. */
export function toDigits(vote: Pick<VoteRecord, 'answer' | 'probabilities'> | undefined): Digit[] {
  return typeof vote?.answer === 'number'
    ? [vote.answer]
    : Object.keys(vote?.probabilities ?? {}).map(Number);
}

export function lineStateOf({ goldLines }: OccurrenceState, source: string): GoldLineState {
  return goldLines.get(source) ?? EMPTY_LINE_STATE;
}

export function computeBase(state: OccurrenceState, source: string): Digit[] {
  return applyLineState(findVotedDigits(state, source), lineStateOf(state, source));
}

export function applyLineState(voted: readonly Digit[], { added, removed, seen }: GoldLineState): Digit[] {
  const everHeld = new Set([...(seen ?? voted), ...added.map(({ digit }) => digit)]);
  return [...everHeld].filter((digit) => !removed.some((line) => line.digit === digit));
}

/** The lines that Magiah added and has not removed since. */
export function listStandingAdditions({ added, removed }: GoldLineState): AddedLine[] {
  return added.filter(({ digit }) => !removed.some((line) => line.digit === digit));
}

/** Records a pending write that adds the line, or puts back one that Magiah removed. */
export function markAdding(
  lineState: GoldLineState,
  digit: Digit,
  byDecision: boolean,
  { role }: Pick<GoldFolder, 'role'>,
): GoldLineState {
  const { added, removed } = lineState;
  const others = added.filter((line) => line.digit !== digit);
  const isRestored = removed.some((line) => line.digit === digit);
  const isGoldsOwn = isRestored && others.length === added.length;
  const addition = { digit, byDecision, claims: role === 'imported', pending: !isRestored };
  return {
    ...lineState,
    added: isGoldsOwn ? added : [...others, addition],
    removed: removed.map((line) => ({ ...line, pending: line.digit === digit })),
  };
}

/** Records a pending write that removes these lines. */
export function markRemoving(
  lineState: GoldLineState,
  digit: Digit,
  lines: readonly RemovedLine[],
): GoldLineState {
  const removals = lines.map((line) => ({ ...line, digit, pending: true }));
  return { ...lineState, removed: [...lineState.removed, ...removals] };
}

export function hasPendingWrite({ added, removed }: GoldLineState): boolean {
  return added.some(({ pending }) => pending) || removed.some(({ pending }) => pending);
}

/** Keeps each pending write that reached its file, and drops the others. */
export function resolvePendingWrites(
  lineState: GoldLineState,
  isInFile: (digit: Digit) => boolean,
): GoldLineState {
  return {
    ...lineState,
    added: lineState.added
      .filter(({ digit, pending }) => !pending || isInFile(digit))
      .map((line) => ({ ...line, pending: false })),
    removed: lineState.removed
      .filter(({ digit, pending }) => !pending || !isInFile(digit))
      .map((line) => ({ ...line, pending: false })),
  };
}
