import type { Analysis, OccurrenceView } from '../../src-main/api/types.ts';

/** The analyses that something speaks for: the label, the suggestion, a vote or a decision. */
export function findContenders(occurrence: OccurrenceView, analyses: Analysis[]): Analysis[] {
  const { label, suggestion, votes, decisions } = occurrence;
  const supported = new Set([
    label,
    // The suggestion is no longer shown once a decision stands.
    decisions.length === 0 ? suggestion : null,
    ...votes.map(({ answer }) => answer),
    ...decisions.map(({ decision }) => ('reading' in decision ? decision.reading : null)),
  ]);
  return analyses.filter(({ digit }) => supported.has(digit));
}
