// Where a request's overrides apply.
import { resolve } from 'node:path';
import { isNoAnswer, normalizeCell } from '../cells.ts';
import type { ImportOverrides } from './interpretation.ts';

/** An override that names no file applies to every file. */
export function appliesToFile({ file }: { file?: string | undefined }, path: string): boolean {
  return file === undefined || resolve(file) === resolve(path);
}

/** Returns a function that normalizes a cell. `NA` and its like become empty, unless an override gives them a meaning. */
export function createValueReader({ labels }: ImportOverrides): (cell: string) => string {
  const overridden = new Set(labels?.map(({ label }) => normalizeCell(label)));
  return (cell) => {
    const value = normalizeCell(cell);
    return isNoAnswer(value) && !overridden.has(value) ? '' : value;
  };
}
