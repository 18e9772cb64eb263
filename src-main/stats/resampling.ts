// The bootstrap and the paired randomization test for F1. Sentences that got the same answers are interchangeable,
// so a resample is a draw of counts, and costs the same for a hundred sentences as for a million.
import { quantile, sum } from 'd3-array';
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

/** A stratified bootstrap: draws with replacement within each label, since a challenge set fixes each label's count. */
export function bootstrap<Cell extends { label: Reading; count: number }, Result>(
  cells: readonly Cell[],
  measure: (resample: Cell[]) => Result,
  resamples: number,
  random: Random,
): Result[] {
  const binomial = randomBinomial.source(random);
  const strata = [...Map.groupBy(cells, ({ label }) => label).values()];
  const redraw = (stratum: Cell[]): Cell[] => {
    let pool = sum(stratum, ({ count }) => count);
    let draws = pool;
    return stratum.map((cell) => {
      const count = draws === 0 ? 0 : binomial(draws, cell.count / pool)();
      pool -= cell.count;
      draws -= count;
      return { ...cell, count };
    });
  };
  return Array.from({ length: resamples }, () => measure(strata.flatMap(redraw)));
}

/** The 95% percentile interval, interpolated as NumPy's `percentile` does. There must be at least one value. */
export function percentileInterval(values: readonly number[]): Interval {
  return { low: quantile(values, 0.025)!, high: quantile(values, 0.975)! };
}

/** The second source's macro F1 less the first's. */
export function computeF1Difference(digits: readonly Digit[], cells: readonly PairedCell[]): number {
  const computeF1 = (side: 'first' | 'second'): number =>
    scoreAnalyses(
      digits,
      cells.map((cell) => ({ label: cell.label, answer: cell[side], count: cell.count })),
    ).macroF1;
  return computeF1('second') - computeF1('first');
}

/** The null distribution of the paired randomization test: a coin decides which source gave which answer. */
export function drawNullDifferences(
  digits: readonly Digit[],
  cells: readonly PairedCell[],
  resamples: number,
  random: Random,
): number[] {
  const binomial = randomBinomial.source(random);
  const swapAtRandom = (cell: PairedCell): PairedCell[] => {
    if (cell.first === cell.second) return [cell];
    const swapped = binomial(cell.count, 0.5)();
    return [
      { ...cell, count: cell.count - swapped },
      { label: cell.label, first: cell.second, second: cell.first, count: swapped },
    ];
  };
  return Array.from({ length: resamples }, () => computeF1Difference(digits, cells.flatMap(swapAtRandom)));
}

/** Rounding must not turn a tie into a win. */
const TIE = 1e-12;

/** Two-sided. The observed difference counts as one of the draws, so the p-value is never 0. */
export function pValue(observed: number, nullDifferences: readonly number[]): number {
  const asLarge = nullDifferences.filter((difference) => Math.abs(difference) >= Math.abs(observed) - TIE);
  return (asLarge.length + 1) / (nullDifferences.length + 1);
}
