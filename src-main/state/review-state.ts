import { subjectOf } from '../concepts/acts.ts';
import type { Decision, Reading } from '../concepts/index.ts';
import { FROM_GOLD_FOLDER } from '../corpus/stores/gold-lines.ts';
import type { Entry } from '../corpus/stores/log.ts';
import { haveSameWords } from '../hebrew/sentence.ts';
import { isReversal, UndoIndex } from './undo-index.ts';

export type DecisionEntry = Entry & { act: Decision };

export interface SignedNote {
  who: string;
  text: string;
}

/** What the expert's standing acts say about one occurrence. */
export interface ReviewState {
  decisions: DecisionEntry[];
  flagged: boolean;
  /** More than one only where copies of the corpus were given notes independently. */
  notes: SignedNote[];
  /** The notes' texts, joined. */
  note: string | null;
  /** Marked as a hard case, and the label is unchanged since. */
  isHard: boolean;
  /** The whole log that this follows from, oldest first. */
  entries: readonly Entry[];
}

/** Shared by the occurrences that have no log, which are most of them. */
const UNTOUCHED = computeReviewState([]);

/** The entries that are neither undone nor superseded. The result does not depend on their order. */
export function findStandingEntries(entries: readonly Entry[]): Entry[] {
  const undos = new UndoIndex(entries);
  const live = entries.filter((entry) => !isReversal(entry) && !undos.isUndone(entry.id));

  // Undoing the middle of a chain must not bring back its start.
  const replaced = findAncestors(live, entries);
  const standing = live.filter(({ id }) => !replaced.has(id));
  return standing.filter(
    (entry) => entry.how !== FROM_GOLD_FOLDER || !isStaleRepeat(entry, standing, entries),
  );
}

/** The ids of every entry that `some` supersede, directly or through others. */
function findAncestors(some: readonly Entry[], entries: readonly Entry[]): Set<string> {
  const ancestors = new Set(some.flatMap((entry) => entry.supersedes));
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  // A set visits what is added during the loop.
  for (const id of ancestors) byId.get(id)?.supersedes.forEach((earlier) => ancestors.add(earlier));
  return ancestors;
}

/**
 * Each copy logs its own entry for a text edit that it finds in a gold folder, so a merged log can repeat one edit.
 * Once any of the repeats is undone or superseded, none of them stands.
 */
function isStaleRepeat({ act }: Entry, standing: readonly Entry[], entries: readonly Entry[]): boolean {
  const isSameEdit = (other: Entry): boolean =>
    act.kind === 'text' && other.act.kind === 'text' && haveSameWords(act.value, other.act.value);
  const inForce = standing.filter(isSameEdit);
  const known = findAncestors(inForce, entries);
  // A later edit that supersedes a repeat, as resolving a conflict does, is not itself a repeat.
  const isLater = (other: Entry): boolean =>
    inForce.some(({ id }) => findAncestors([other], entries).has(id));
  return entries.some(
    (other) => isSameEdit(other) && !inForce.includes(other) && !known.has(other.id) && !isLater(other),
  );
}

export function computeReviewState(entries: readonly Entry[] | undefined): ReviewState {
  if (!entries) return UNTOUCHED;
  const standing = findStandingEntries(entries);
  const notes = standing.flatMap(({ act, who }) =>
    act.kind === 'note' && act.text ? [{ who, text: act.text }] : [],
  );
  const decisions = standing.filter((entry): entry is DecisionEntry => subjectOf(entry.act) === 'decision');
  const noteTexts = notes.map(({ text }) => text).sort();
  const upholdsVerdict = (mark: Entry): boolean =>
    entries.some(
      ({ batch, act }) =>
        batch === mark.batch && 'reading' in act && act.reading === computeVerdict({ decisions }),
    );
  return {
    decisions,
    flagged: standing.some(({ act }) => act.kind === 'flag'),
    note: noteTexts.join('\n') || null,
    notes,
    isHard: standing.some((entry) => entry.act.kind === 'hard' && upholdsVerdict(entry)),
    entries,
  };
}

/** What the standing decisions say: `null` with none, `conflict` where they disagree. */
export function computeVerdict({
  decisions,
}: Pick<ReviewState, 'decisions'>): Reading | 'excluded' | 'conflict' | null {
  const [first = null, ...rest] = decisions.map(({ act }) =>
    act.kind === 'exclude' ? 'excluded' : act.reading,
  );
  return rest.every((outcome) => outcome === first) ? first : 'conflict';
}

/** The standing decision, else the consensus. */
export function computeLabel(review: ReviewState, consensus: Reading | null): Reading | null {
  const verdict = computeVerdict(review);
  return verdict === 'excluded' || verdict === 'conflict' ? null : (verdict ?? consensus);
}
