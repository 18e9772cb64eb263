import type { Answer, Reading, SourceKind } from '../../concepts/index.ts';
import type { Audit } from '../../corpus/stores/audits.ts';
import type { Context } from '../../hebrew/sentence.ts';
import type { OccurrenceView } from '../../review/views.ts';
import type { PairAgreement } from '../../stats/agreement.ts';
import type { ErrorsLeft } from '../../stats/errors-left.ts';
import type { AnalysisScore } from '../../stats/f1.ts';
import type { Interval } from '../../stats/intervals.ts';

export type { AnalysisScore, Interval };

/** What the overview shows of a homograph, beside its `HomographView`. */
export interface ScoreSummary {
  homograph: string;
  labels: { label: Reading; count: number }[];
  scores: (VoteCoverage & { source: string; macroF1: number })[];
}

/** A source is scored on the labelled sentences where it voted. */
export interface VoteCoverage {
  scored: number;
  /** Those of them whose label is this vote and nothing else. */
  unchecked: number;
}

export interface Scores {
  macroF1: number;
  analyses: AnalysisScore[];
}

export interface Confusion extends VoteCoverage {
  /** A null answer is no vote. Empty cells are left out. */
  cells: { label: Reading; answer: Answer | null; count: number }[];
  /** Null where its votes are just the labels. */
  scores: Scores | null;
  /** With each analysis weighted by its share in natural text. Null until the natural ratio is known. */
  natural: Scores | null;
}

export interface RunScore {
  /** Null where no analysis labels anything. */
  macroF1: number | null;
  misses: number;
  sentences: number;
}

/** Two of the classifier's runs, each against two states of the labels. */
export type RunScores = Record<'first' | 'latest', Record<'imported' | 'corrected', RunScore>>;

/** Its own macro F1 is the mean of the homographs'. */
export interface RunComparison extends RunScores {
  homographs: (RunScores & { homograph: string })[];
}

export interface Evaluation {
  source: string;
  macroF1: number;
  homographs: {
    homograph: string;
    macroF1: number;
    analyses: (Omit<AnalysisScore, 'digit'> & { pointed: string })[];
  }[];
}

export interface TaggerStats {
  source: string;
  votes: number;
  /** Its votes that differ from the label. */
  overruled: number;
  /** Estimated from all the votes and decisions, with a 95% interval. Null with no vote to judge by. */
  accuracy: (Interval & { estimate: number }) | null;
}

export interface Agreement {
  /** Null where it is undefined: no sentence has two votes, or all votes are alike. */
  krippendorffAlpha: number | null;
  /** The sentences that alpha rests on, and those that it left out for having one vote only. */
  sentences: { used: number; leftOut: number };
  pairs: PairAgreement[];
  sources: TaggerStats[];
}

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

/** `balanced`: in natural text, the commonest analysis is at most three times as common as the rarest. */
export type RatioGroup = 'balanced' | 'unbalanced' | 'unknown';

export type Measure = 'precision' | 'recall' | 'f1';

/** A source against the first one that was named, on the same sentences. */
export interface Comparison {
  baseline: string;
  /** Its macro F1 less the baseline's. */
  difference: number;
  interval: Interval;
  p: number;
}

/** Of one homograph, or the mean of several. Intervals are 95%. */
export interface MacroScore {
  macroF1: number;
  interval: Interval;
  /** Null for the first source. */
  comparison: Comparison | null;
  /** The labelled sentences, and those of them on which the source has no vote. */
  sentences: number;
  unvoted: number;
  /** Those of the unvoted whose parse waits for a mapping. While there are any, the score is not the parser's. */
  unmapped: number;
}

export interface HomographScore extends MacroScore {
  homograph: string;
  group: RatioGroup;
  analyses: (Evaluation['homographs'][number]['analyses'][number] & {
    intervals: Record<Measure, Interval>;
  })[];
}

/** One source's part of the tables. All the sources' parts have the same groups, homographs and analyses. */
export interface SourceEvaluation extends MacroScore {
  source: string;
  kind: SourceKind;
  /** Of only the sentences on which it voted. Null where there are none. */
  votedMacroF1: number | null;
  /** Those that have a homograph. */
  groups: (MacroScore & { group: RatioGroup })[];
  homographs: HomographScore[];
  resamples: number;
  seed: number;
}

export type TableFormat = 'text' | 'csv' | 'markdown' | 'latex';
