import type { Span } from '../annotations/offsets.ts';

export interface Row {
  /** Where the row starts in its file, from 1. */
  line: number;
  cells: string[];
  /** In a workbook, the bold or underlined span of a cell, by column. */
  emphases?: Map<number, Span>;
  /** In a workbook, the columns whose formula gives a 0 that may stand for an empty cell. They are left empty. */
  uncertainZeros?: number[];
  /** In a workbook, the columns that hold a formula. */
  formulas?: number[];
}

/** A sheet's cells, whatever kind of file held them. */
export interface Table {
  file: string;
  /** Of a sheet in a workbook. */
  name?: string;
  header: Row;
  /** The rows under the header, read afresh at each call. */
  rows(): Iterable<Row>;
}
