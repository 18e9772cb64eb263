// The pooled classifier has a weight for each pair of an analysis's part and a feature of the word's context.
import { hashText } from '../../linear/hash.ts';
import type { LabelledPassage } from '../passages.ts';

export interface AnalysisParts {
  /** The analysis without its letters: its tags, or its pattern of vowels. */
  shape: string;
  /** The parts that follow from the shape, and that many spellings therefore share. */
  general: string[];
  lexical: string[];
}

/** What the classifier needs of a format. */
export interface FeatureExtractor {
  /** Whether words with one analysis are trained on too, against the shapes that theirs alternates with elsewhere. */
  usesNegativeSamples: boolean;
  /** Of the log of how often the spelling has an analysis elsewhere. The analysis's own weights learn the rest. */
  priorWeight: number;
  listParts(analysis: string): AnalysisParts;
  /** Returns what lists a word's context. That may use the other words' labels, but never the word's own. */
  readContexts(passage: LabelledPassage): (index: number) => string[];
}

/** Bounds each cache of what is derived from an analysis's name. */
export const CACHED_ANALYSES = 30_000;

export const hashAll = (texts: readonly string[]): number[] => texts.map((text) => hashText(text));
