// Which file of a gold folder an occurrence belongs in. These rules are pure functions of the occurrence's state,
// shared by the queue and by sync. base.ts says where the line was, and texts.ts which text it should have.
import { subjectOf } from '../../concepts/acts.ts';
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import type { Deletion } from '../../corpus/stores/gold-lines.ts';
import { resolveMerged } from '../../state/analysis-merges.ts';
import { isDeleted, isDisputed, type OccurrenceState } from '../../state/occurrence-state.ts';
import { computeLabel, computeVerdict } from '../../state/review-state.ts';
import {
  computeBase,
  findVotedDigits,
  hasPendingWrite,
  haveSameDigits,
  lineStateOf,
  listStandingAdditions,
} from './base.ts';
import { findRivalTexts, lacksTextEdit } from './texts.ts';
import type { Conflict, HoldReason } from './views.ts';

export type SyncTarget = Pick<GoldFolder, 'source' | 'role'>;

interface Placement {
  digits: Digit[];
  /** Why a sentence that would belong here stays out. */
  held?: HoldReason;
}

export function computePlacement(state: OccurrenceState, folder: SyncTarget): Placement {
  const verdict = computeVerdict(state.review);
  const voted = resolveVotedDigits(state, folder.source);
  if (verdict === 'conflict') return { digits: computeBase(state, folder.source) };
  if (voted.length === 0 && lineStateOf(state, folder.source).editedAt === null)
    return computeAdmission(state, folder);
  // Only a decision that was made after seeing the folder's vote overrules that vote.
  if (
    verdict === null ||
    isEditedAgainstDecision(state, folder.source) ||
    isDeletedOnlyHere(state, folder.source)
  )
    return { digits: voted };
  return { digits: typeof verdict === 'number' ? [verdict] : [] };
}

/** The folder's vote, with each analysis that was merged away replaced by its successor. */
function resolveVotedDigits(state: OccurrenceState, source: string): Digit[] {
  const voted = findVotedDigits(state, source);
  return state.analysisMerges
    ? [...new Set(voted.map((digit) => resolveMerged(digit, state.analysisMerges)))]
    : voted;
}

/** Whether a sentence enters a folder that has never voted on it, and in which file. */
function computeAdmission(state: OccurrenceState, folder: SyncTarget): Placement {
  const { votes, review, assessment, goldLines } = state;
  const added = listAddedLines(state, folder.source);
  const isInFolder = added.length > 0;
  const isGold = votes.some(({ source }) => source.kind === 'gold');
  const belongsToAnotherFolder =
    isGold ||
    goldLines
      .values()
      .some(
        (lineState) =>
          lineState.editedAt !== null || listStandingAdditions(lineState).some(({ claims }) => claims),
      );
  if (folder.role === 'imported' && belongsToAnotherFolder && !isInFolder) return { digits: [] };

  const verdict = computeVerdict(review);
  const label = computeLabel(review, assessment.consensus);
  if (verdict === 'excluded' || (verdict === null && isDeleted(state))) return { digits: [] };
  // A model's later objection, or a conflict between other folders, does not remove a line.
  const kept = added.filter(
    ({ digit, byDecision }) => !byDecision && (digit === label || (label === null && isGold)),
  );
  if (kept.length > 0) return { digits: kept.map(({ digit }) => digit) };

  if (label === null) return { digits: [], held: 'no-label' };
  if (label === 'other') return { digits: [], held: 'other' };
  if (review.flagged && !isInFolder) return { digits: [], held: 'flagged' };
  if (verdict !== null || isGold) return { digits: [label] };
  if (isDisputed(state)) return { digits: [], held: 'disputed' };
  return votes.filter(({ answer }) => answer === label).length < 2
    ? { digits: [], held: 'one-voice' }
    : { digits: [label] };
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

/**
 * The line was deleted from this folder while undecided, and another folder has it. A later decision is meant for that
 * other folder, and does not bring the line back here.
 */
function isDeletedOnlyHere(state: OccurrenceState, source: string): boolean {
  if (isDeleted(state) || !state.deletions.some((deletion) => deletion.source === source)) return false;
  const editedAt = lineStateOf(state, source).editedAt ?? 0;
  return !state.review.entries.some(
    ({ act, position }) => subjectOf(act) === 'decision' && position <= editedAt,
  );
}

/** The deletions that the expert has not overruled. */
export function findStandingDeletions(state: OccurrenceState): Deletion[] {
  return state.deletions.filter(
    ({ source }) => computePlacement(state, { source, role: 'imported' }).digits.length === 0,
  );
}

function isEditedAgainstDecision(state: OccurrenceState, source: string): boolean {
  const { editedAt } = lineStateOf(state, source);
  const verdict = computeVerdict(state.review);
  if (editedAt === null || verdict === null) return false;
  if (state.review.decisions.some(({ position }) => position > editedAt)) return false;
  return !haveSameDigits(resolveVotedDigits(state, source), typeof verdict === 'number' ? [verdict] : []);
}

export function findConflicts(state: OccurrenceState): Conflict[] {
  const labelConflicts = findLabelConflicts(state);
  return findRivalTexts(state).length > 0 ? ['texts', ...labelConflicts] : labelConflicts;
}

function findLabelConflicts(state: OccurrenceState): Conflict[] {
  const verdict = computeVerdict(state.review);
  if (verdict === 'conflict') return ['decisions'];
  if (verdict !== null) {
    return state.goldLines.keys().some((source) => isEditedAgainstDecision(state, source))
      ? ['outside-edit']
      : [];
  }
  const answers = state.votes.filter(({ source }) => source.kind === 'gold').map(({ answer }) => answer);
  if (answers.includes('unsure')) return ['two-files'];
  return answers.some((answer) => answer !== answers[0]) ? ['folders'] : [];
}

/** The folders that changes await a sync with. Without any, that is a folder yet to be created. */
export function listSyncTargets(corpus: Corpus): SyncTarget[] {
  const folders = corpus.goldFolders.listSynced();
  return folders.length > 0 ? folders : [{ source: '', role: 'created' }];
}

export function awaitsSync(state: OccurrenceState, folders: readonly SyncTarget[]): boolean {
  return folders.some((folder) => {
    const base = computeBase(state, folder.source);
    return (
      hasPendingWrite(lineStateOf(state, folder.source)) ||
      !haveSameDigits(computePlacement(state, folder).digits, base) ||
      (base.length > 0 && lacksTextEdit(state, folder.source))
    );
  });
}
