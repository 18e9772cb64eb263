// How far one column's cells agree with another's. A tagger follows the other taggers, and a confidence does not.
import { rollup, sum } from 'd3-array';
import type { Inventory } from '../../concepts/index.ts';
import { parseWholeNumber } from '../cells.ts';
import type { Column } from './columns.ts';

export interface Agreement {
  /** The rows that both columns fill. */
  rows: number;
  /** The share of those on which they agree. */
  share: number;
  /** Whether they agree far more than they would by chance, as Cohen's kappa measures it. */
  isBeyondChance: boolean;
}

const LEAST_KAPPA = 0.6;

/** Returns a function that compares two columns. A digit agrees with the pointed form of an analysis that has it. */
export function createAgreementMeasure(inventory: Inventory): (a: Column, b: Column) => Agreement {
  const analyses = Map.groupBy([...inventory.values()].flat(), ({ pointed }) => pointed);
  const hasDigit = (form: string, cell: string) =>
    analyses.get(form)?.some(({ digit }) => digit === parseWholeNumber(cell)) ?? false;
  const agree = (a: string, b: string) => Number(a === b || hasDigit(a, b) || hasDigit(b, a));

  return (a, b) => {
    const lines = [...a.sample.keys()].filter((line) => b.sample.has(line));
    const [ours = [], theirs = []] = [a, b].map(({ sample }) => lines.map((line) => sample.get(line) ?? ''));
    const rows = lines.length;
    const share = sum(ours, (cell, index) => agree(cell, theirs[index] ?? '')) / Math.max(1, rows);
    // Kappa is at most the share, and says nothing of one row.
    if (share < LEAST_KAPPA || rows === 1) return { rows, share, isBeyondChance: share === 1 };
    const [ourCounts = [], theirCounts = []] = [ours, theirs].map((cells) => [
      ...rollup(
        cells,
        ({ length }) => length,
        (cell) => cell,
      ),
    ]);
    const chance = sum(ourCounts, ([x, m]) => sum(theirCounts, ([y, n]) => m * n * agree(x, y))) / rows ** 2;
    return { rows, share, isBeyondChance: (share - chance) / (1 - chance) >= LEAST_KAPPA };
  };
}
