// Which file of a gold folder an occurrence belongs in. These rules are pure functions of the occurrence's state,
// shared by the queue and by sync. admission.ts says whether a new line may enter, base.ts where the line was, and
// texts.ts which text it should have.
import { subjectOf } from '../../concepts/acts.ts';
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { Deletion } from '../../corpus/stores/gold-lines.ts';
import { resolveMerged } from '../../state/analysis-merges.ts';
import { isDeleted, type OccurrenceState } from '../../state/occurrence-state.ts';
import { computeVerdict } from '../../state/review-state.ts';
import { computeAdmission, type Placement, type SyncTarget } from './admission.ts';
import { computeBase, findVotedDigits, hasPendingWrite, haveSameDigits, lineStateOf } from './base.ts';
import { findRivalTexts, needsTextRewrite } from './texts.ts';
import type { Conflict } from './views.ts';

export function computePlacement(state: OccurrenceState, folder: SyncTarget): Placement {
  return state.isWord ? placeWord(state, folder) : placeLine(state, folder);
}

/** A document's word is placed as a line is, except that Magiah neither adds it to a text nor takes it out. */
function placeWord(state: OccurrenceState, folder: SyncTarget): Placement {
  const base = computeBase(state, folder.source);
  if (base.length === 0) return { digits: [] };
  const { digits } = placeLine(state, folder);
  if (digits.length > 0) return { digits };
  const voted = resolveVotedDigits(state, folder.source);
  const verdict = computeVerdict(state.review);
  return {
    digits: voted.length > 0 ? voted : base,
    ...((verdict === 'other' || verdict === 'excluded') && { held: verdict }),
  };
}

function placeLine(state: OccurrenceState, folder: SyncTarget): Placement {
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
  const voted = resolveVotedDigits(state, source);
  // Cutting a text takes along many words that were only confirmed, and that loses no correction.
  if (state.isWord && voted.length === 0)
    return state.review.decisions.some(({ act }) => act.kind === 'choose');
  return !haveSameDigits(voted, typeof verdict === 'number' ? [verdict] : []);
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

/** The folders that decisions are to be synced to. */
export function listSyncTargets(corpus: Corpus): SyncTarget[] {
  const folders = corpus.goldFolders.listSynced();
  if (folders.length > 0) return folders;
  // Documents that came with a merge are synced to a copy of their files, and never to a new folder.
  const sources = corpus.documents.listSources();
  return sources.length > 0
    ? sources.map((source) => ({ source, role: 'imported' }))
    : [{ source: '', role: 'created' }];
}

export function awaitsSync(state: OccurrenceState, folders: readonly SyncTarget[]): boolean {
  return folders.some((folder) => {
    const base = computeBase(state, folder.source);
    return (
      hasPendingWrite(lineStateOf(state, folder.source)) ||
      !haveSameDigits(computePlacement(state, folder).digits, base) ||
      (base.length > 0 && needsTextRewrite(state, folder.source))
    );
  });
}
