// Whether a label is certain enough to enter gold. Sync, publishing and tagging all ask.
import { subjectOf } from '../../concepts/acts.ts';
import type { WordObstacle } from '../../concepts/documents.ts';
import { EXPORTED_LABELS, toTaggerOfRival, type Digit } from '../../concepts/index.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { isDeleted, isDisputed, type OccurrenceState } from '../../state/occurrence-state.ts';
import { computeLabel, computeVerdict } from '../../state/review-state.ts';
import { computeBase, lineStateOf, listStandingAdditions } from './base.ts';
import type { HoldReason } from './views.ts';

export type SyncTarget = Pick<GoldFolder, 'source' | 'role'>;

export interface Placement {
  digits: Digit[];
  /** Why a sentence that would belong here stays out. */
  held?: HoldReason;
}

/** Whether a sentence enters a folder that has never voted on it, and in which file. */
export function computeAdmission(state: OccurrenceState, folder: SyncTarget): Placement {
  const { votes, review, assessment, goldLines } = state;
  const added = listAddedLines(state, folder.source);
  const isInFolder = added.length > 0;
  const hasGoldVote = votes.some(({ source }) => source.kind === 'gold');
  const belongsToAnotherFolder =
    hasGoldVote ||
    goldLines
      .values()
      .some(
        (lineState) =>
          lineState.editedAt !== null || listStandingAdditions(lineState).some(({ claims }) => claims),
      );
  // An imported folder is one part of a set, so it takes no line that another folder has.
  if (folder.role === 'imported' && belongsToAnotherFolder && !isInFolder) return { digits: [] };

  const verdict = computeVerdict(review);
  const label = computeLabel(review, assessment.consensus);
  if (verdict === 'excluded' || (verdict === null && isDeleted(state))) return { digits: [] };
  // A model's later objection, or a conflict between other folders, does not remove a line.
  const kept = added.filter(
    ({ digit, byDecision }) => !byDecision && (digit === label || (label === null && hasGoldVote)),
  );
  if (kept.length > 0) return { digits: kept.map(({ digit }) => digit) };

  if (label === null) return { digits: [], held: 'no-label' };
  if (label === 'other') return { digits: [], held: 'other' };
  if (review.flagged && !isInFolder) return { digits: [], held: 'flagged' };
  if (verdict !== null || hasGoldVote) return { digits: [label] };
  // A label from taggers alone needs a second source that agrees, a model included, and none that objects.
  if (isDisputed(state)) return { digits: [], held: 'disputed' };
  // Copies that were merged may have spelled one tagger's name in different case.
  const voices = votes.flatMap(({ source: { name }, answer }) =>
    answer === label && name !== EXPORTED_LABELS ? [toTaggerOfRival(name).toLowerCase()] : [],
  );
  return new Set(voices).size < 2 ? { digits: [], held: 'one-voice' } : { digits: [label] };
}

/**
 * The base of a sentence that the folder has no vote on consists of Magiah's own writes. A line that turned out to be
 * another copy's write may have no record of why it was added (see `adoptEchoedLines`), so the log stands in.
 */
function listAddedLines(state: OccurrenceState, source: string): { digit: Digit; byDecision: boolean }[] {
  const { added } = lineStateOf(state, source);
  const byDecision = state.review.entries.some(({ act }) => subjectOf(act) === 'decision');
  return computeBase(state, source).map(
    (digit) => added.find((line) => line.digit === digit) ?? { digit, byDecision },
  );
}

export type AdmissionRefusal = Exclude<HoldReason, 'missing-file' | 'encoding' | WordObstacle> | 'conflict';

/** A folder with no history, so that what was written to gold earlier does not affect the answer. */
const NEW_FOLDER: SyncTarget = { source: '', role: 'exported' };

/** The analysis under which an occurrence may enter gold, or the reason why it may not. */
export function checkGoldAdmission(state: OccurrenceState): Digit | AdmissionRefusal {
  const verdict = computeVerdict(state.review);
  if (verdict === 'excluded' || verdict === 'conflict') return verdict;
  const { digits, held } = computeAdmission(state, NEW_FOLDER);
  // Only the three-way merge gives the reasons that concern a folder's files.
  return digits[0] ?? (held as AdmissionRefusal);
}
