import { create } from 'zustand';
import type { ScoreSummary, HomographView } from '../../src-main/api/types.ts';

/** The sentences that an analysis needs, to train and test on. */
export const GOAL = 400;

export interface Row extends HomographView {
  /** In the order of the analyses. */
  counts: number[];
  others: number;
  labelled: number;
  scores: ReadonlyMap<string, ScoreSummary['scores'][number]>;
}

export type Column =
  'word' | 'analyses' | 'occurrences' | 'disputesLeft' | 'errorsLeft' | 'unsynced' | { source: string };

export interface Order {
  column: Column;
  isRising: boolean;
}

export const useOrder = create<Order>(() => ({ column: 'word', isRising: true }));

export function isSameColumn(a: Column, b: Column): boolean {
  return typeof a === 'string' || typeof b === 'string' ? a === b : a.source === b.source;
}

/** A column first sorts so that the weakest words come first. */
export function sortBy(column: Column): void {
  const { column: current, isRising } = useOrder.getState();
  const startsRising = column !== 'disputesLeft' && column !== 'errorsLeft' && column !== 'unsynced';
  useOrder.setState({ column, isRising: isSameColumn(column, current) ? !isRising : startsRising });
}

export const countLabelled = (labels: readonly { count: number }[]): number =>
  labels.reduce((total, { count }) => total + count, 0);

export function rowsOf(
  homographs: HomographView[],
  census: ScoreSummary[],
  { column, isRising }: Order,
): Row[] {
  const byWord = new Map(census.map((entry) => [entry.homograph, entry]));
  const rows = homographs.map((homograph): Row => {
    const { labels = [], scores = [] } = byWord.get(homograph.form) ?? {};
    const countOf = (wanted: number | 'other'): number =>
      labels.find(({ label }) => label === wanted)?.count ?? 0;
    return {
      ...homograph,
      counts: homograph.analyses.map(({ digit }) => countOf(digit)),
      others: countOf('other'),
      labelled: countLabelled(labels),
      scores: new Map(scores.map((score) => [score.source, score])),
    };
  });
  const sign = isRising ? 1 : -1;
  if (column === 'word') return rows.sort((a, b) => sign * a.form.localeCompare(b.form, 'he'));

  const valueOf = (row: Row): number | undefined => {
    if (typeof column !== 'string') return row.scores.get(column.source)?.macroF1;
    return column === 'analyses' ? Math.min(...row.counts, Number.MAX_VALUE) : row.progress[column];
  };
  // A word that a source has not voted on goes last, whichever the direction.
  const rankOf = (row: Row): number => sign * (valueOf(row) ?? sign * Number.MAX_VALUE);
  return rows.sort((a, b) => rankOf(a) - rankOf(b));
}
