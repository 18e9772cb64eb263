// A gold folder's base: which of its files held an occurrence when it was last imported or synced.
import type { Digit, Vote } from '../../concepts/index.ts';
import { EMPTY_LINE_STATE, type GoldLineState } from '../../corpus/stores/gold-lines.ts';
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

/** The files in which the folder had the line of its own accord. */
export function findVotedDigits({ originalVotes: cast }: OccurrenceState, source: string): Digit[] {
  return toDigits(cast.find((vote) => vote.source.name === source));
}

/** The files that a gold folder's vote puts the line in. */
export function toDigits(vote: Pick<VoteRecord, 'answer' | 'probabilities'> | undefined): Digit[] {
  return typeof vote?.answer === 'number'
    ? [vote.answer]
    : Object.keys(vote?.probabilities ?? {}).map(Number);
}

export function lineStateOf({ goldLines: traces }: OccurrenceState, source: string): GoldLineState {
  return traces.get(source) ?? EMPTY_LINE_STATE;
}

export function computeBase(state: OccurrenceState, source: string): Digit[] {
  return applyLineState(findVotedDigits(state, source), lineStateOf(state, source));
}

export function applyLineState(own: readonly Digit[], { added, removed, seen }: GoldLineState): Digit[] {
  const ever = new Set([...(seen ?? own), ...added.map(({ digit }) => digit)]);
  return [...ever].filter((digit) => !removed.some((line) => line.digit === digit));
}

/** The lines that Magiah added and has not removed since. */
export function listStandingAdditions({ added, removed }: GoldLineState): GoldLineState['added'] {
  return added.filter(({ digit }) => !removed.some((line) => line.digit === digit));
}

export function hasPendingWrite({ added, removed }: GoldLineState): boolean {
  return added.some(({ pending }) => pending) || removed.some(({ pending }) => pending);
}

/** Closes the journal: each write that was under way either reached its file or did not. */
export function resolvePendingWrites(trace: GoldLineState, isIn: (digit: Digit) => boolean): GoldLineState {
  return {
    added: trace.added
      .filter(({ digit, pending }) => !pending || isIn(digit))
      .map((line) => ({ ...line, pending: false })),
    removed: trace.removed
      .filter(({ digit, pending }) => !pending || !isIn(digit))
      .map((line) => ({ ...line, pending: false })),
    editedAt: trace.editedAt,
    seen: trace.seen,
  };
}
