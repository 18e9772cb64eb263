// The bootstrap and the paired randomization test for F1. Sentences that got the same answers are interchangeable,
// so a resample is a draw of counts, and costs the same for a hundred sentences as for a million.
import { sum } from 'd3-array';
import { randomBinomial } from 'd3-random';
import type { Answer, Digit, Reading } from '../concepts/index.ts';
import { scoreAnalyses } from './f1.ts';
import type { Interval } from './intervals.ts';

/** Uniform in [0, 1). */
export type Random = () => number;

/** So many sentences have this label and got these answers from two sources. */
export interface PairedCell {
  label: Reading;
  first: Answer | null;
  second: Answer | null;
  count: number;
}

/** Draws sentences with replacement within each label, since a challenge set fixes how many each label has. */
export function bootstrap<Cell extends { label: Reading; count: number }, Result>(
  cells: readonly Cell[],
  measure: (resample: Cell[]) => Result,
  resamples: number,
  random: Random,
): Result[] {
  const binomial = randomBinomial.source(random);
  const strata = [...Map.groupBy(cells, ({ label }) => label).values()];
  const redrawn = (stratum: Cell[]): Cell[] => {
    let pool = sum(stratum.map(({ count }) => count));
    let draws = pool;
    return stratum.map((cell) => {
      const count = draws === 0 ? 0 : binomial(draws, cell.count / pool)();
      pool -= cell.count;
      draws -= count;
      return { ...cell, count };
    });
  };
  return Array.from({ length: resamples }, () => measure(strata.flatMap(redrawn)));
}

/** The middle 95% of the values, interpolated as NumPy's `percentile` does. */
export function percentileInterval(values: readonly number[]): Interval {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number): number => {
    const place = share * (sorted.length - 1);
    const below = sorted[Math.floor(place)]!;
    return below + (place % 1) * (sorted[Math.ceil(place)]! - below);
  };
  return { low: at(0.025), high: at(0.975) };
}

/** The second source's macro F1 less the first's. */
export function computeF1Difference(digits: readonly Digit[], cells: readonly PairedCell[]): number {
  const scoreOf = (side: 'first' | 'second'): number =>
    scoreAnalyses(
      digits,
      cells.map((cell) => ({ label: cell.label, answer: cell[side], count: cell.count })),
    ).macroF1;
  return scoreOf('second') - scoreOf('first');
}

/** What the difference would be if a coin decided, for each sentence, which source gave which answer. */
export function drawNullDifferences(
  digits: readonly Digit[],
  cells: readonly PairedCell[],
  resamples: number,
  random: Random,
): number[] {
  const binomial = randomBinomial.source(random);
  const shuffled = (cell: PairedCell): PairedCell[] => {
    if (cell.first === cell.second) return [cell];
    const swapped = binomial(cell.count, 0.5)();
    return [
      { ...cell, count: cell.count - swapped },
      { label: cell.label, first: cell.second, second: cell.first, count: swapped },
    ];
  };
  return Array.from({ length: resamples }, () => computeF1Difference(digits, cells.flatMap(shuffled)));
}

/** Rounding must not turn a tie into a win. */
const TIE = 1e-12;

/** Two-sided. The observed difference counts as one of the draws, so it is never 0. */
export function pValue(observed: number, byChance: readonly number[]): number {
  const asLarge = byChance.filter((difference) => Math.abs(difference) >= Math.abs(observed) - TIE);
  return (asLarge.length + 1) / (byChance.length + 1);
}
