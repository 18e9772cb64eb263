import type { LabelInterpretation, SheetInterpretation } from '../formats/annotations/interpretation.ts';
import type { Question } from '../formats/annotations/questions.ts';
import type { MergeEffects } from '../replication/views.ts';
import type { LabelChange } from '../review/views.ts';
import type { ImportSource } from './sources.ts';

export type {
  ColumnUse,
  LabelInterpretation,
  SheetInterpretation,
} from '../formats/annotations/interpretation.ts';
export type { Question } from '../formats/annotations/questions.ts';
export type { Limits } from '../formats/limits.ts';

/** What an import added. All zeros where the corpus had it already. */
export interface ImportCounts {
  homographs: number;
  analyses: number;
  occurrences: number;
  votes: number;
  logEntries: number;
  sources: string[];
  /** Withdrawals and renames that came with another copy's JSONL. Absent where there are none. */
  rulings?: number | undefined;
  /** Files of a model's output that are kept until their gold comes. Absent where there are none. */
  keptFiles?: number | undefined;
}

export interface ImportReport extends ImportCounts {
  warnings: string[];
  /** Made before another copy's work came in, from JSONL or with its decisions. */
  backup: string | null;
}

export interface FilePreview {
  path: string;
  format: ImportSource['format'];
  sheets: SheetInterpretation[];
  labels: LabelInterpretation[];
}

export interface ImportPreview {
  files: FilePreview[];
  /** The import is refused until the request answers each of these that is not remembered. */
  questions: Question[];
  /** What is new, and how many of the new votes supersede one. Null where there is a problem. */
  counts: (ImportCounts & { superseded: number }) | null;
  /** Null unless a file holds another copy's work. */
  effects: MergeEffects | null;
  /** Why the import would be refused: the first cause in each file, and then the open questions. */
  problems: string[];
  warnings: string[];
}

/** What a file of decisions comes to, in sentences. */
export interface DecisionsReport {
  /** The counts are of the words of documents. */
  countsWords?: true;
  confirmed: number;
  corrected: number;
  /** Those that had no label. */
  labelled: number;
  excluded: number;
  /** Those of the corrected and excluded that had been decided otherwise. */
  overruled: number;
  notes: number;
  /** Rows with neither a label nor an exclusion. */
  skipped: number;
  newAnalyses: { homograph: string; pointed: string }[];
  changes: LabelChange[];
}
