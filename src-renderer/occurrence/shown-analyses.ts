// Which of a word's analyses get a card.
import type { Analysis, OccurrenceView } from '../../src-main/api/types.ts';
import { useApp } from '../state/store.ts';

/** The commonest analyses, which have the lowest digits, fill the row up to so many cards. */
const ROW = { 'pointed-text': 4, treebank: 3 };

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

/** A homograph shows all of its analyses. A text's spelling may have dozens. */
export function selectShown(occurrence: OccurrenceView, analyses: Analysis[]): Analysis[] {
  const format = useApp.getState().overview?.format;
  if (!format) return analyses;
  const contenders = findContenders(occurrence, analyses);
  const shown = [...new Set([...contenders, ...analyses])].slice(0, Math.max(ROW[format], contenders.length));
  return analyses.filter((analysis) => shown.includes(analysis));
}

export function countHidden(occurrence: OccurrenceView, analyses: Analysis[]): number {
  return analyses.length - selectShown(occurrence, analyses).length;
}
