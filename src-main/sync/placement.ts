// Which file of a gold folder an occurrence belongs in.
import type { Digit } from '../concepts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { GoldFolder } from '../corpus/gold.ts';
import type { Dossier } from '../review/dossier.ts';
import { labelOf, verdictOf } from '../review/standing.ts';
import type { Conflict } from '../review/views.ts';
import { baseOf, isPending, ownDigits, sameDigits, traceOf } from './base.ts';
import type { HoldReason } from './preview.ts';

export type Folder = Pick<GoldFolder, 'source' | 'role'>;

export interface Placement {
  digits: Digit[];
  /** Why a sentence that would belong here stays out. */
  held?: HoldReason;
}

export function placementOf(dossier: Dossier, folder: Folder): Placement {
  const verdict = verdictOf(dossier.standing);
  const own = ownDigits(dossier, folder.source);
  if (verdict === 'conflict') return { digits: baseOf(dossier, folder.source) };
  if (own.length === 0 && traceOf(dossier, folder.source).editedAt === null)
    return admissionOf(dossier, folder);
  // Where the folder has had its own say, only a decision made in view of that overrules it.
  if (verdict === null || isEditedAgainstDecision(dossier, folder.source)) return { digits: own };
  return { digits: typeof verdict === 'number' ? [verdict] : [] };
}

/** For a sentence that the folder has never had a say on. */
function admissionOf(dossier: Dossier, folder: Folder): Placement {
  const { votes, standing, assessment, traces } = dossier;
  const { added } = traceOf(dossier, folder.source);
  const isIn = added.length > 0;
  const isGold = votes.some(({ source }) => source.kind === 'gold');
  const isAnotherFolders = isGold || traces.values().some(({ editedAt }) => editedAt !== null);
  if (folder.role === 'imported' && isAnotherFolders && !isIn) return { digits: [] };

  const verdict = verdictOf(standing);
  const label = labelOf(standing, assessment.consensus);
  if (verdict === 'excluded') return { digits: [] };
  // A model's later objection, or a quarrel between other folders, does not pull a line out.
  const undisturbed = added.filter(
    ({ digit, byDecision }) => !byDecision && (digit === label || (label === null && isGold)),
  );
  if (undisturbed.length > 0) return { digits: undisturbed.map(({ digit }) => digit) };

  if (label === null) return { digits: [], held: 'no-label' };
  if (label === 'other') return { digits: [], held: 'other' };
  if (standing.flagged && !isIn) return { digits: [], held: 'flagged' };
  if (verdict !== null || isGold) return { digits: [label] };
  const answers = votes.filter(({ answer }) => answer !== 'unsure');
  if (answers.some(({ answer }) => answer !== label)) return { digits: [], held: 'disputed' };
  return answers.length < 2 ? { digits: [], held: 'one-voice' } : { digits: [label] };
}

function isEditedAgainstDecision(dossier: Dossier, source: string): boolean {
  const { editedAt } = traceOf(dossier, source);
  const verdict = verdictOf(dossier.standing);
  if (editedAt === null || verdict === null) return false;
  if (dossier.standing.decisions.some(({ position }) => position > editedAt)) return false;
  return !sameDigits(ownDigits(dossier, source), typeof verdict === 'number' ? [verdict] : []);
}

export function conflictsOf(dossier: Dossier): Conflict[] {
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
  const folders = corpus.gold.folders().filter(({ role }) => role !== 'exported');
  return folders.length > 0 ? folders : [{ source: '', role: 'created' }];
}

export function awaitsSync(dossier: Dossier, folders: readonly Folder[]): boolean {
  return folders.some(
    (folder) =>
      isPending(traceOf(dossier, folder.source)) ||
      !sameDigits(placementOf(dossier, folder).digits, baseOf(dossier, folder.source)),
  );
}
