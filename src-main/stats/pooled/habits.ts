// How regularly a source writes otherwise than the text, by kind of difference.
import { nameChange, type Change, type Comparison, type Difference } from './comparison.ts';

/** By the name of a change: the share of its opportunities that the source takes, and 1 for a habit. Rare ones are left out. */
export type Habits = Record<string, number>;

/** A change that is no more regular than this is a plain disagreement. */
const CHANCE = 0.01;
/** One that is as regular as this is the source's way of writing the same reading. */
const HABIT = 0.4;
/** Opportunities that are added to the count, so that a few cases make no habit. */
const PRIOR_OPPORTUNITIES = 3;

/** Each pair of a label and the source's answer must come once, or one frequent word would pass for a habit. */
export function learnHabits(comparison: Comparison, pairs: Iterable<readonly [string, string]>): Habits {
  const [inText, inSource] = [new Map<string | null, number>(), new Map<string | null, number>()];
  const changes = new Map<string, { change: Change; count: number }>();
  for (const [label, answer] of pairs) {
    for (const trait of comparison.listTraits(label)) inText.set(trait, (inText.get(trait) ?? 0) + 1);
    for (const trait of comparison.listTraits(answer)) inSource.set(trait, (inSource.get(trait) ?? 0) + 1);
    if (label === answer) continue;
    for (const change of comparison.listDifferences(label, answer).flat())
      changes.set(nameChange(change), { change, count: (changes.get(nameChange(change))?.count ?? 0) + 1 });
  }
  const habits: Habits = {};
  for (const [name, { change, count }] of changes) {
    // A habit may be either side's: the source never writes the one trait, or the text never writes the other.
    const [from, to] = change;
    const written = Math.max(inSource.get(to) ?? Infinity, count + (inText.get(to) ?? 0));
    const opportunities = Math.min(inText.get(from) ?? Infinity, written);
    // A lower bound, since among hundreds of kinds some look regular by chance.
    const rate = (count - Math.sqrt(count)) / (opportunities + PRIOR_OPPORTUNITIES);
    if (rate > CHANCE) habits[name] = rate >= HABIT ? 1 : rate;
  }
  return habits;
}

/** How likely the source is to write all of these differences where the text is right. */
export function computeRegularity(habits: Habits, differences: readonly Difference[]): number {
  const rate = (difference: Difference): number =>
    Math.max(...difference.map((change) => habits[nameChange(change)] ?? 0));
  return differences.reduce((product, difference) => product * rate(difference), 1);
}

/** A regularity on the scale of a vote's evidence: 1 for the same answer, and 0 for a plain disagreement. */
export function toCloseness(regularity: number): number {
  return Math.max(0, 1 - Math.log(regularity) / Math.log(CHANCE));
}
