import type { Answer, Reading } from '../../concepts/index.ts';
import type { Audit } from '../../corpus/stores/audits.ts';
import type { Context } from '../../hebrew/sentence.ts';
import type { OccurrenceView } from '../../review/views.ts';
import type { ErrorsLeft } from '../../stats/errors-left.ts';
import type { Interval } from '../../stats/intervals.ts';

export interface ErrorCurve {
  /** Errors found after so many sentences read, from (0, 0). */
  found: { read: number; errors: number }[];
  /** The curve's continuation down the queue, predicted from the risks. */
  forecast: { read: number; errors: number }[];
  errorsLeft: ErrorsLeft;
  occurrences: number;
}

export interface AuditPlan {
  population: number;
  /** How many sentences show that the error rate is under `bound`, if the audit finds 0, 1 or 2 errors. */
  options: { bound: number; sizes: number[] }[];
}

export interface AuditResult {
  errors: number;
  /** The error rate of the labels as they were at the audit's start, with an exact 95% interval. */
  rate: Interval & { estimate: number };
  /** How many labels are still wrong, after the errors that the audit found were corrected. */
  errorsLeft: Interval;
}

export interface AuditSummary extends Omit<Audit, 'isOpened' | 'errors'> {
  size: number;
  answered: number;
  stage: 'blind' | 'judging' | 'done';
  result: AuditResult | null;
}

export interface AuditView extends AuditSummary {
  /** The sentences to read, with no id, label, vote or points. Empty once the labels are shown. */
  blind: { place: number; homograph: string; context: Context; answer: Answer | null }[];
  /** The blind answers that differ from their label, once the labels are shown. An ordinary decision judges each. */
  mismatches: { occurrence: OccurrenceView; frozenLabel: Reading; blindAnswer: Answer; isJudged: boolean }[];
}
