import { PARSER_INPUT_FORMATS } from '../parsers/input.ts';
import type { LabelChange } from '../review/views.ts';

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
export interface ExportReport extends Partial<ErrataSummary> {
  path: string;
  format: ExportFormat;
  sentences: number;
}

export interface ErrataSummary {
  sentences: number;
  changes: LabelChange[];
  warnings: string[];
}
