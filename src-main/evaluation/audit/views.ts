import type { Answer, Reading } from '../../concepts/index.ts';
import type { Audit } from '../../corpus/stores/audits.ts';
import type { Context } from '../../hebrew/sentence.ts';
import type { OccurrenceView } from '../../review/views.ts';
import type { ErrorsLeft } from '../../stats/errors-left.ts';
import type { Interval } from '../../stats/intervals.ts';

export interface ErrorCurve {
  /** Errors found after so many sentences read, from (0, 0). */
  found: { read: number; errors: number }[];
  /** The same continued down the queue, as the risks foretell it. */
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
  /** Of the labels as they were frozen, with an exact 95% interval. */
  rate: Interval & { estimate: number };
  /** How many are still wrong, now that the audit's own finds are mended. */
  errorsLeft: Interval;
}

export interface AuditSummary extends Omit<Audit, 'isOpened' | 'errors'> {
  size: number;
  answered: number;
  stage: 'blind' | 'judging' | 'done';
  result: AuditResult | null;
}

export interface AuditView extends AuditSummary {
  /** While blind: no id, no label, no vote and no points. */
  blind: { place: number; homograph: string; context: Context; answer: Answer | null }[];
  /** Once open. Each is judged by an ordinary decision. */
  mismatches: { occurrence: OccurrenceView; frozenLabel: Reading; blindAnswer: Answer; isJudged: boolean }[];
}
