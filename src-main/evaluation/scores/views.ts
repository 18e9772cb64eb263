import type { Answer, Reading, SourceKind } from '../../concepts/index.ts';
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
  analyses: (Omit<AnalysisScore, 'digit'> & {
    pointed: string;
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
