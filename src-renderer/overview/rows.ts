import { create } from 'zustand';
import type { ScoreSummary, HomographView } from '../../src-main/api/types.ts';

/** The goal: enough to train and test a classifier on. */
export const SENTENCES_PER_ANALYSIS = 400;

export interface Row extends HomographView {
  /** In the order of the analyses. */
  counts: number[];
  others: number;
  labelled: number;
  scores: ReadonlyMap<string, ScoreSummary['scores'][number]>;
}

export type Column =
  'word' | 'analyses' | 'occurrences' | 'disputesLeft' | 'errorsLeft' | 'unsynced' | { source: string };

export interface SortOrder {
  column: Column;
  isAscending: boolean;
}

export const useSortOrder = create<SortOrder>(() => ({ column: 'word', isAscending: true }));

export function isSameColumn(a: Column, b: Column): boolean {
  return typeof a === 'string' || typeof b === 'string' ? a === b : a.source === b.source;
}

/** A column first sorts so that the weakest words come first. */
export function sortBy(column: Column): void {
  const { column: current, isAscending } = useSortOrder.getState();
  const startsAscending = column !== 'disputesLeft' && column !== 'errorsLeft' && column !== 'unsynced';
  useSortOrder.setState({
    column,
    isAscending: isSameColumn(column, current) ? !isAscending : startsAscending,
  });
}

export const countLabelled = (labels: readonly { count: number }[]): number =>
  labels.reduce((total, { count }) => total + count, 0);

export function buildRows(
  homographs: HomographView[],
  census: ScoreSummary[],
  { column, isAscending }: SortOrder,
): Row[] {
  const byWord = new Map(census.map((entry) => [entry.homograph, entry]));
  const rows = homographs.map((homograph): Row => {
    const { labels = [], scores = [] } = byWord.get(homograph.form) ?? {};
    const countLabel = (wanted: number | 'other'): number =>
      labels.find(({ label }) => label === wanted)?.count ?? 0;
    return {
      ...homograph,
      counts: homograph.analyses.map(({ digit }) => countLabel(digit)),
      others: countLabel('other'),
      labelled: countLabelled(labels),
      scores: new Map(scores.map((score) => [score.source, score])),
    };
  });
  const sign = isAscending ? 1 : -1;
  if (column === 'word') return rows.sort((a, b) => sign * a.form.localeCompare(b.form, 'he'));

  const valueOf = (row: Row): number | undefined => {
    if (typeof column !== 'string') return row.scores.get(column.source)?.macroF1;
    return column === 'analyses' ? Math.min(...row.counts, Number.MAX_VALUE) : row.progress[column];
  };
  // A word that a source has not voted on goes last, whichever the direction.
  const computeRank = (row: Row): number => sign * (valueOf(row) ?? sign * Number.MAX_VALUE);
  return rows.sort((a, b) => computeRank(a) - computeRank(b));
}
