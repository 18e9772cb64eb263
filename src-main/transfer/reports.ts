export const EXPORT_FORMATS = ['gold', 'csv', 'jsonl'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** What an import added. All zeros where the corpus had it already. */
export interface ImportReport {
  homographs: number;
  analyses: number;
  occurrences: number;
  votes: number;
  logEntries: number;
  sources: string[];
  warnings: string[];
}

export interface ExportReport {
  path: string;
  format: ExportFormat;
  sentences: number;
}
