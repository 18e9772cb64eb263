// Which file of a gold folder an occurrence belongs in.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { Deletion, GoldFolder } from '../../corpus/gold.ts';
import { isDeleted, isDisputed, type Dossier } from '../../state/occurrence-state.ts';
import { successorOf } from '../../state/analysis-merges.ts';
import { labelOf, subjectOf, verdictOf } from '../../state/review-state.ts';
import { findRivalTexts, lacksTextEdit } from './texts.ts';
import type { Conflict, HoldReason } from '../../review/views.ts';
import { baseOf, isPending, ownDigits, sameDigits, standingAdditions, traceOf } from './base.ts';

export type Folder = Pick<GoldFolder, 'source' | 'role'>;

export interface Placement {
  digits: Digit[];
  /** Why a sentence that would belong here stays out. */
  held?: HoldReason;
}

export function placementOf(dossier: Dossier, folder: Folder): Placement {
  const verdict = verdictOf(dossier.standing);
  const own = sayOf(dossier, folder.source);
  if (verdict === 'conflict') return { digits: baseOf(dossier, folder.source) };
  if (own.length === 0 && traceOf(dossier, folder.source).editedAt === null)
    return admissionOf(dossier, folder);
  // Where the folder has had its own say, only a decision made in view of that overrules it.
  if (
    verdict === null ||
    isEditedAgainstDecision(dossier, folder.source) ||
    isLeftToOthers(dossier, folder.source)
  )
    return { digits: own };
  return { digits: typeof verdict === 'number' ? [verdict] : [] };
}

/** Where the folder's own lines belong, given that analyses may have been merged since. */
function sayOf(dossier: Dossier, source: string): Digit[] {
  const own = ownDigits(dossier, source);
  return dossier.merges ? [...new Set(own.map((digit) => successorOf(digit, dossier.merges)))] : own;
}

/** For a sentence that the folder has never had a say on. */
function admissionOf(dossier: Dossier, folder: Folder): Placement {
  const { votes, standing, assessment, traces } = dossier;
  const added = findAdditions(dossier, folder.source);
  const isIn = added.length > 0;
  const isGold = votes.some(({ source }) => source.kind === 'gold');
  const isAnotherFolders =
    isGold ||
    traces
      .values()
      .some((trace) => trace.editedAt !== null || standingAdditions(trace).some(({ claims }) => claims));
  if (folder.role === 'imported' && isAnotherFolders && !isIn) return { digits: [] };

  const verdict = verdictOf(standing);
  const label = labelOf(standing, assessment.consensus);
  if (verdict === 'excluded' || (verdict === null && isDeleted(dossier))) return { digits: [] };
  // A model's later objection, or a quarrel between other folders, does not pull a line out.
  const undisturbed = added.filter(
    ({ digit, byDecision }) => !byDecision && (digit === label || (label === null && isGold)),
  );
  if (undisturbed.length > 0) return { digits: undisturbed.map(({ digit }) => digit) };

  if (label === null) return { digits: [], held: 'no-label' };
  if (label === 'other') return { digits: [], held: 'other' };
  if (standing.flagged && !isIn) return { digits: [], held: 'flagged' };
  if (verdict !== null || isGold) return { digits: [label] };
  if (isDisputed(dossier)) return { digits: [], held: 'disputed' };
  return votes.filter(({ answer }) => answer === label).length < 2
    ? { digits: [], held: 'one-voice' }
    : { digits: [label] };
}

/** The lines that Magiah added, here or in a copy whose writes a merge has told of. The folder has had no say. */
function findAdditions(dossier: Dossier, source: string): { digit: Digit; byDecision: boolean }[] {
  const { added } = traceOf(dossier, source);
  const byDecision = dossier.standing.entries.some(({ act }) => subjectOf(act) === 'decision');
  return baseOf(dossier, source).map(
    (digit) => added.find((line) => line.digit === digit) ?? { digit, byDecision },
  );
}

/** The line was deleted here while undecided, and another folder has it. Reviewing it for that one does not bring it back. */
function isLeftToOthers(dossier: Dossier, source: string): boolean {
  if (isDeleted(dossier) || !dossier.deletions.some((deletion) => deletion.source === source)) return false;
  const editedAt = traceOf(dossier, source).editedAt ?? 0;
  return !dossier.standing.entries.some(
    ({ act, position }) => subjectOf(act) === 'decision' && position <= editedAt,
  );
}

/** The deletions that the expert has not overruled. */
export function findStandingDeletions(dossier: Dossier): Deletion[] {
  return dossier.deletions.filter(
    ({ source }) => placementOf(dossier, { source, role: 'imported' }).digits.length === 0,
  );
}

function isEditedAgainstDecision(dossier: Dossier, source: string): boolean {
  const { editedAt } = traceOf(dossier, source);
  const verdict = verdictOf(dossier.standing);
  if (editedAt === null || verdict === null) return false;
  if (dossier.standing.decisions.some(({ position }) => position > editedAt)) return false;
  return !sameDigits(sayOf(dossier, source), typeof verdict === 'number' ? [verdict] : []);
}

export function conflictsOf(dossier: Dossier): Conflict[] {
  const ofLabel = findLabelConflicts(dossier);
  return findRivalTexts(dossier).length > 0 ? ['texts', ...ofLabel] : ofLabel;
}

function findLabelConflicts(dossier: Dossier): Conflict[] {
  const verdict = verdictOf(dossier.standing);
  if (verdict === 'conflict') return ['decisions'];
  if (verdict !== null) {
    return dossier.traces.keys().some((source) => isEditedAgainstDecision(dossier, source))
      ? ['outside-edit']
      : [];
  }
  const answers = dossier.votes.filter(({ source }) => source.kind === 'gold').map(({ answer }) => answer);
  if (answers.includes('unsure')) return ['two-files'];
  return answers.some((answer) => answer !== answers[0]) ? ['folders'] : [];
}

/** The folders that changes are waiting for. With none, they wait for a new one. */
export function syncedFolders(corpus: Corpus): Folder[] {
  const folders = corpus.gold.awaited();
  return folders.length > 0 ? folders : [{ source: '', role: 'created' }];
}

export function awaitsSync(dossier: Dossier, folders: readonly Folder[]): boolean {
  return folders.some((folder) => {
    const base = baseOf(dossier, folder.source);
    return (
      isPending(traceOf(dossier, folder.source)) ||
      !sameDigits(placementOf(dossier, folder).digits, base) ||
      (base.length > 0 && lacksTextEdit(dossier, folder.source))
    );
  });
}
