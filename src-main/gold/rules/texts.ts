// Compares the edits of a sentence's text with the text that a gold folder has.
import type { TextBase } from '../../corpus/stores/gold-lines.ts';
import type { Entry } from '../../corpus/stores/log.ts';
import { haveSameWords, type Sentence } from '../../hebrew/sentence.ts';
import { computeEditHistory, type EditHistory } from '../../state/edits.ts';
import type { OccurrenceState } from '../../state/occurrence-state.ts';
import type { SignedText } from './views.ts';

/** Null for a sentence whose text was never edited. */
export function findTextEdits(entries: readonly Entry[]): (EditHistory<'text'> & { now: Sentence }) | null {
  if (!entries.some(({ act }) => act.kind === 'text')) return null;
  const history = computeEditHistory(entries, 'text');
  return history.now ? { ...history, now: history.now } : null;
}

/** The standing edits that disagree, oldest first. Empty where there is no such conflict. */
export function findRivalTexts({ review }: OccurrenceState): SignedText[] {
  const edits = findTextEdits(review.entries)?.standing ?? [];
  const distinct = edits.filter(
    ({ act }, index) => !edits.slice(0, index).some((other) => haveSameWords(other.act.value, act.value)),
  );
  return distinct.length < 2 ? [] : distinct.map(({ act, who, at }) => ({ sentence: act.value, who, at }));
}

/** The text that the folder last had. Undefined for a sentence whose text was never edited. */
export function findTextBase({ review, textBases }: OccurrenceState, source: string): TextBase | undefined {
  const first = review.entries.map(({ act }) => act).find((act) => act.kind === 'text');
  return (
    first && (textBases.get(source) ?? { before: first.was.before, after: first.was.after, position: 0 })
  );
}

/** Whether the folder's line is due to be rewritten. Two rival texts wait for the expert. */
export function needsTextRewrite(state: OccurrenceState, source: string): boolean {
  const base = findTextBase(state, source);
  const now = findTextEdits(state.review.entries)?.now;
  if (!base || !now || findRivalTexts(state).length > 0) return false;
  return base.before !== now.before || base.after !== now.after;
}
