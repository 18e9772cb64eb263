// A label that the expert upholds against the classifier joins the hard set. The mark is logged with the decision,
// so that it is undone and merged along with it, and no later fit of the classifier changes it.
import type { Act } from '../concepts/acts.ts';
import { CLASSIFIER } from '../concepts/index.ts';
import type { OccurrenceState } from '../state/occurrence-state.ts';

export function withHardMark(state: OccurrenceState, acts: readonly Act[]): readonly Act[] {
  const isNew = !state.review.isHard && !acts.some(({ kind }) => kind === 'hard');
  return isNew && acts.some((act) => upholdsAgainstClassifier(state, act))
    ? [...acts, { kind: 'hard' }]
    : acts;
}

function upholdsAgainstClassifier({ votes, assessment }: OccurrenceState, act: Act): boolean {
  // An unlisted reading is no fault of a classifier that was asked to choose among the listed ones.
  if (!('reading' in act) || act.reading !== assessment.consensus || act.reading === 'other') return false;
  const vote =
    votes.find(({ source }) => source.name === CLASSIFIER.name) ??
    votes.find(({ source }) => source.kind === CLASSIFIER.kind);
  return vote !== undefined && vote.answer !== act.reading && vote.answer !== 'unsure';
}
