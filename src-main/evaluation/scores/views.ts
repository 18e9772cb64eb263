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
  /** How many of the scored sentences have no other basis for their label than this vote. */
  unchecked: number;
}

export interface Scores {
  macroF1: number;
  analyses: AnalysisScore[];
}

export interface Confusion extends VoteCoverage {
  /** A null answer is no vote. Empty cells are left out. */
  cells: { label: Reading; answer: Answer | null; count: number }[];
  /** Null where the source's votes are the labels themselves. */
  scores: Scores | null;
  /** With each analysis weighted by its share in natural text. Null until the natural ratio is known. */
  natural: Scores | null;
}

export interface RunScore {
  /** Null where no sentence is labelled with an analysis. */
  macroF1: number | null;
  misses: number;
  sentences: number;
}

/** Two of the classifier's runs, each against two states of the labels. */
export type RunScores = Record<'first' | 'latest', Record<'imported' | 'corrected', RunScore>>;

/** The overall macro F1 is the mean over the homographs. */
export interface RunComparison extends RunScores {
  homographs: (RunScores & { homograph: string })[];
}

/** `balanced`: in natural text, the commonest analysis is at most three times as common as the rarest. */
export type RatioGroup = 'balanced' | 'unbalanced' | 'unknown';

export type Measure = 'precision' | 'recall' | 'f1';

/** A source against the first one that was named, on the same sentences. */
export interface Comparison {
  baseline: string;
  /** The source's score minus the baseline's. */
  difference: number;
  interval: Interval;
  p: number;
}

/** The score of one homograph, or the mean over several. Intervals are 95%. */
export interface MacroScore {
  macroF1: number;
  interval: Interval;
  /** Null for the first source. */
  comparison: Comparison | null;
  /** How many sentences are labelled, and on how many of them the source has no vote. */
  sentences: number;
  unvoted: number;
  /** Unvoted sentences whose parse is mapped to no analysis. They make a parser's score too low. */
  unmapped: number;
}

export interface HomographScore extends MacroScore {
  homograph: string;
  group: RatioGroup;
  analyses: (Omit<AnalysisScore, 'digit'> & { pointed: string; intervals: Record<Measure, Interval> })[];
}

/** One source's part of the tables. All the sources' parts have the same groups, homographs and analyses. */
export interface SourceEvaluation extends MacroScore {
  source: string;
  kind: SourceKind;
  /** Macro F1 over only the sentences on which the source voted. Null where there are none. */
  votedMacroF1: number | null;
  /** Empty groups are left out. */
  groups: (MacroScore & { group: RatioGroup })[];
  homographs: HomographScore[];
  resamples: number;
  seed: number;
}

/** The share of the labelled words that a source gets right. A word with no vote is a miss. */
export interface WordAccuracy {
  accuracy: number;
  interval: Interval;
  words: number;
  unvoted: number;
  /** Over only the words on which the source voted. Null where there are none. */
  votedAccuracy: number | null;
}

/** One source on a corpus of documents. */
export interface WordEvaluation
  extends
    WordAccuracy,
    Pick<SourceEvaluation, 'source' | 'kind' | 'comparison' | 'macroF1' | 'resamples' | 'seed'> {
  /** On the spellings that have several labels. Null where there are none. */
  ambiguous: WordAccuracy | null;
  /** The spellings with the most wrong votes. */
  mostMissed: { homograph: string; words: number; misses: number }[];
}

export type TableFormat = 'text' | 'csv' | 'markdown' | 'latex';
