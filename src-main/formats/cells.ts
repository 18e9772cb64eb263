import { stripInvisibles } from '../hebrew/points.ts';
import { TARGET_MARK } from '../hebrew/sentence.ts';
import { InputError } from '../util/errors.ts';

const EXCERPT_WORDS = 4;

/** An error in a row, thrown by code that does not know the line. `withLineNumber` adds the place. */
export class RowError extends Error {}

export function withLineNumber<T>(file: string, line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RowError ? new InputError(file, line, error.message) : error;
  }
}

export function catchRowError<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RowError) return undefined;
    throw error;
  }
}

/** A cell as it looks on the screen: no direction marks, no stray spaces. */
export function normalizeCell(cell: string | undefined): string {
  return cell ? stripInvisibles(cell).replace(/\s+/g, ' ').trim().normalize('NFC') : '';
}

/** Whether the cell is how R, pandas, SQL, a spreadsheet or a person writes that there is no value. */
export function isNoAnswer(cell: string): boolean {
  return /^(NA|<NA>|[Nn]\/[Aa]|NaN|nan|NULL|null|\\N|[-–—]+|#N\/A)$/.test(cell) || isSpreadsheetError(cell);
}

/** `#REF!`, `#NAME?` and their like, in any language. */
export const isSpreadsheetError = (cell: string): boolean => /^#[\p{L}\d/ ]+[!?]$|^#לא.זמין$/u.test(cell);

/** A spreadsheet may save 3 as 3.0, 3,00 or 3E+00. */
export function parseWholeNumber(cell: string): number | null {
  const number = /^\+?\d/.test(cell) ? Number(cell.replace(/,(?=0{1,2}$)/, '.')) : NaN;
  return Number.isInteger(number) ? number : null;
}

/** A sentence for an example: a few words on each side of its marked target, or else its start. */
export function toExcerpt(sentence: string): string {
  const words = normalizeCell(sentence).split(' ');
  const target = words.findIndex((word) => word.includes(TARGET_MARK));
  const start = Math.max(0, target - EXCERPT_WORDS);
  const end = start + 2 * EXCERPT_WORDS + 1;
  return `${start > 0 ? '…' : ''}${words.slice(start, end).join(' ').slice(0, 200)}${end < words.length ? '…' : ''}`;
}

/** Quotes and shortens a cell for a message. */
export function quoteCell(cell: string): string {
  return `"${cell.length > 60 ? `${cell.slice(0, 60)}…` : cell}"`;
}
