// Whether a label is certain enough for gold. Publishing takes the occurrences that pass; tagging resends those that fail.
import type { Digit } from '../../concepts/index.ts';
import type { OccurrenceState } from '../../state/occurrence-state.ts';
import { computeVerdict } from '../../state/review-state.ts';
import { computePlacement, type SyncTarget } from './placement.ts';
import type { HoldReason } from './views.ts';

export type AdmissionRefusal = Exclude<HoldReason, 'missing-file' | 'encoding'> | 'excluded' | 'conflict';

/** A folder with no history, so that what was written to gold earlier does not affect the answer. */
const NEW_FOLDER: SyncTarget = { source: '', role: 'exported' };

/** The analysis under which an occurrence may enter gold, or the reason why it may not. */
export function checkGoldAdmission(state: OccurrenceState): Digit | AdmissionRefusal {
  const verdict = computeVerdict(state.review);
  if (verdict === 'excluded' || verdict === 'conflict') return verdict;
  const { digits, held } = computePlacement(state, NEW_FOLDER);
  // Only the three-way merge gives the reasons that concern a folder's files.
  return digits[0] ?? (held as AdmissionRefusal);
}
