// Which file of a gold folder an occurrence belongs in.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { Deletion } from '../../corpus/stores/gold-lines.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import { isDeleted, isDisputed, type OccurrenceState } from '../../state/occurrence-state.ts';
import { resolveMerged } from '../../state/analysis-merges.ts';
import { computeLabel, computeVerdict } from '../../state/review-state.ts';
import { subjectOf } from '../../concepts/acts.ts';
import { findRivalTexts, lacksTextEdit } from './texts.ts';
import type { Conflict, HoldReason } from './views.ts';
import {
  computeBase,
  hasPendingWrite,
  findVotedDigits,
  haveSameDigits,
  listStandingAdditions,
  lineStateOf,
} from './base.ts';

export type SyncTarget = Pick<GoldFolder, 'source' | 'role'>;

export interface Placement {
  digits: Digit[];
  /** Why a sentence that would belong here stays out. */
  held?: HoldReason;
}

export function computePlacement(state: OccurrenceState, folder: SyncTarget): Placement {
  const verdict = computeVerdict(state.review);
  const own = sayOf(state, folder.source);
  if (verdict === 'conflict') return { digits: computeBase(state, folder.source) };
  if (own.length === 0 && lineStateOf(state, folder.source).editedAt === null)
    return admissionOf(state, folder);
  // Where the folder has had its own say, only a decision made in view of that overrules it.
  if (
    verdict === null ||
    isEditedAgainstDecision(state, folder.source) ||
    isLeftToOthers(state, folder.source)
  )
    return { digits: own };
  return { digits: typeof verdict === 'number' ? [verdict] : [] };
}

/** Where the folder's own lines belong, given that analyses may have been merged since. */
function sayOf(state: OccurrenceState, source: string): Digit[] {
  const own = findVotedDigits(state, source);
  return state.analysisMerges
    ? [...new Set(own.map((digit) => resolveMerged(digit, state.analysisMerges)))]
    : own;
}

/** For a sentence that the folder has never had a say on. */
function admissionOf(state: OccurrenceState, folder: SyncTarget): Placement {
  const { votes, review: standing, assessment, goldLines: traces } = state;
  const added = findAdditions(state, folder.source);
  const isIn = added.length > 0;
  const isGold = votes.some(({ source }) => source.kind === 'gold');
  const isAnotherFolders =
    isGold ||
    traces
      .values()
      .some((trace) => trace.editedAt !== null || listStandingAdditions(trace).some(({ claims }) => claims));
  if (folder.role === 'imported' && isAnotherFolders && !isIn) return { digits: [] };

  const verdict = computeVerdict(standing);
  const label = computeLabel(standing, assessment.consensus);
  if (verdict === 'excluded' || (verdict === null && isDeleted(state))) return { digits: [] };
  // A model's later objection, or a quarrel between other folders, does not pull a line out.
  const undisturbed = added.filter(
    ({ digit, byDecision }) => !byDecision && (digit === label || (label === null && isGold)),
  );
  if (undisturbed.length > 0) return { digits: undisturbed.map(({ digit }) => digit) };

  if (label === null) return { digits: [], held: 'no-label' };
  if (label === 'other') return { digits: [], held: 'other' };
  if (standing.flagged && !isIn) return { digits: [], held: 'flagged' };
  if (verdict !== null || isGold) return { digits: [label] };
  if (isDisputed(state)) return { digits: [], held: 'disputed' };
  return votes.filter(({ answer }) => answer === label).length < 2
    ? { digits: [], held: 'one-voice' }
    : { digits: [label] };
}

/** The lines that Magiah added, here or in a copy whose writes a merge has told of. The folder has had no say. */
function findAdditions(state: OccurrenceState, source: string): { digit: Digit; byDecision: boolean }[] {
  const { added } = lineStateOf(state, source);
  const byDecision = state.review.entries.some(({ act }) => subjectOf(act) === 'decision');
  return computeBase(state, source).map(
    (digit) => added.find((line) => line.digit === digit) ?? { digit, byDecision },
  );
}

/** The line was deleted here while undecided, and another folder has it. Reviewing it for that one does not bring it back. */
function isLeftToOthers(state: OccurrenceState, source: string): boolean {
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
  return !haveSameDigits(sayOf(state, source), typeof verdict === 'number' ? [verdict] : []);
}

export function findConflicts(state: OccurrenceState): Conflict[] {
  const ofLabel = findLabelConflicts(state);
  return findRivalTexts(state).length > 0 ? ['texts', ...ofLabel] : ofLabel;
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

/** The folders that changes are waiting for. With none, they wait for a new one. */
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
