import { PARSER_INPUT_FORMATS } from '../parsers/input.ts';
import type { LabelChange } from '../review/views.ts';

/** Each has a row in writers.ts. */
export const EXPORT_FORMATS = [
  'gold',
  'csv',
  'xlsx',
  'jsonl',
  'label-studio',
  'errata',
  ...PARSER_INPUT_FORMATS,
] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** `changes` and `warnings` come with errata only. */
export interface ExportSummary extends Partial<ErrataSummary> {
  sentences: number;
}

export interface ExportReport extends ExportSummary {
  path: string;
  format: ExportFormat;
  /** `sentences` counts the words of documents. */
  countsWords?: true;
}

export interface ErrataSummary {
  sentences: number;
  changes: LabelChange[];
  warnings: string[];
}
