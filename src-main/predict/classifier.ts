import type { Analysis, Traits } from '../concepts/index.ts';
import type { TrainedClassifier } from '../models/trained-classifier.ts';
import type { Mappings } from '../parsers/match.ts';

/** The class of the sentences whose reading is not listed. No analysis has this digit. */
export const OTHER = 0;

/** All that prediction needs to know of one homograph. */
export interface Classifier {
  homograph: string;
  analyses: (Analysis & { traits: Traits })[];
  trained: TrainedClassifier;
  /** In the order of `trained.digits`. Null where the natural ratio is not known. */
  naturalShares: number[] | null;
  /** The prefixes that the labelled sentences attach to the homograph. */
  prefixes: string[];
  /** The expert's mappings of parses to analyses, for pruning lattices. */
  mappings: Mappings;
}

/** An exported file, or a corpus, which trains a homograph's classifier only when a text first needs it. */
export interface ClassifierSource {
  homographs: readonly string[];
  /** Leaves out the homographs that have no classifier. */
  loadClassifiers(homographs: readonly string[]): Promise<Classifier[]>;
}
