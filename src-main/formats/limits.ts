// Every limit on what Magiah reads. Each is well above what users bring, and docs/formats.md states them.
import { say } from '../i18n/say.ts';
import { InputError } from '../util/errors.ts';

export const MEGABYTE = 1_000_000;

export const LIMITS = {
  /** A file that is read whole. The longest string that JavaScript holds is little longer. */
  fileMegabytes: 500,
  /** A file that is read row by row: CSV, and other tools' JSON. */
  streamedMegabytes: 2000,
  /** All that a ZIP archive holds. */
  unpackedMegabytes: 1000,
  /** A workbook, unpacked. The library that reads it takes several times as much memory. */
  workbookMegabytes: 200,
  /** Up to each sheet's farthest cell, empty ones included. */
  workbookCells: 20_000_000,
  /** One import's pointed text, every word of which is indexed in memory. */
  pointedTextMegabytes: 200,
  /** One gold's pointed text or treebanks, whose words are held in memory while they are compared. */
  documentMegabytes: 150,
  /** Text packs about 4 to 1 and a workbook 15 to 1. An archive may pack tighter only while it is small. */
  packingRatio: 100,
  smallArchiveMegabytes: 50,
  archiveEntries: 50_000,
  /** A sentence with its marks still fits a cell of Excel's. */
  sentenceCharacters: 30_000,
  /** A row of a sheet. */
  lineCharacters: 1_000_000,
  /** One task or line of a JSON file. */
  recordCharacters: 10_000_000,
  /** One homograph's lines, rows or tasks in one file. A homograph is worked on whole, in memory. */
  homographLines: 500_000,
  columns: 1000,
  /** Different labels for one homograph in one file, where each is compared with all the others. */
  labels: 200,
  /** Of JSON, and of folders in an archive. */
  nesting: 64,
  /** A request to the browser host, which carries a dropped file in base64. */
  requestMegabytes: 100,
} as const;
export type Limits = typeof LIMITS;

type Limit = Exclude<keyof Limits, 'smallArchiveMegabytes' | 'requestMegabytes'>;

const MESSAGES: Record<Limit, (limit: string) => string> = {
  fileMegabytes: (limit) => say`the file is over the limit of ${limit} MB`,
  streamedMegabytes: (limit) => say`the file is over the limit of ${limit} MB`,
  unpackedMegabytes: (limit) => say`unpacked, the file is over the limit of ${limit} MB`,
  workbookMegabytes: (limit) => say`unpacked, the workbook is over the limit of ${limit} MB; save it as CSV`,
  pointedTextMegabytes: (limit) => say`the pointed text is over the limit of ${limit} MB; import it in parts`,
  documentMegabytes: (limit) => say`the gold is over the limit of ${limit} MB; import its folders one by one`,
  workbookCells: (limit) =>
    say`the workbook spans over ${limit} cells, which is the limit; delete its empty rows and columns, or save it as CSV`,
  packingRatio: (limit) => say`the file unpacks to over ${limit} times its size, which is the limit`,
  archiveEntries: (limit) => say`the archive is over the limit of ${limit} entries`,
  sentenceCharacters: (limit) => say`the sentence is over the limit of ${limit} characters`,
  lineCharacters: (limit) => say`the line is over the limit of ${limit} characters`,
  recordCharacters: (limit) => say`the record is over the limit of ${limit} characters`,
  homographLines: (limit) => say`one homograph is over the limit of ${limit} lines`,
  columns: (limit) => say`the sheet is over the limit of ${limit} columns`,
  labels: (limit) => say`one homograph is over the limit of ${limit} different labels`,
  nesting: (limit) => say`the nesting is over the limit of ${limit} levels`,
};

/** The cause to give for input that is past a limit. */
export function describeExceededLimit(limit: Limit): string {
  return MESSAGES[limit](LIMITS[limit].toLocaleString('en'));
}

export function checkLimit(limit: Limit, amount: number, file: string, line: number | null = null): void {
  if (amount > LIMITS[limit]) throw new InputError(file, line, describeExceededLimit(limit));
}

export function checkSize(limit: Limit & `${string}Megabytes`, bytes: number, file: string): void {
  checkLimit(limit, bytes / MEGABYTE, file);
}
