// What a model thread is given of a document: passages whose words have their analyses and labels.
import type { Passage } from '../../concepts/documents.ts';
import type { Digit } from '../../concepts/index.ts';
import { FOLDS } from '../linear/folds.ts';

export interface Spelling {
  form: string;
  /** Its analyses, in the same order in both lists. */
  digits: Digit[];
  names: string[];
  /** How many words have each analysis as their label, at `analysis * FOLDS + fold`. Empty where there is only one. */
  counts: number[];
}

export const hasChoice = ({ names }: Spelling): boolean => names.length > 1;

export interface LabelledWord {
  spelling: Spelling;
  /** An index into the spelling's analyses, or -1 where the word has none of them. */
  label: number;
  /** Whether the run votes on it. */
  isTarget: boolean;
}

export interface LabelledPassage extends Pick<Passage, 'text' | 'spans' | 'annotation'> {
  documentId: number;
  /** Its place in the document, from 0. */
  position: number;
  fold: number;
  /** Null for a word that was withdrawn, or that belongs to another copy of the document. */
  words: (LabelledWord | null)[];
}

/** A probability for each analysis of each target, one target after another. The rest, up to 1, is for "other". */
export type TargetProbabilities = Float32Array;

/** The analysis's labels outside one fold, or two. A word's own label is in its passage's fold. */
export function countOutside(
  { counts }: Pick<Spelling, 'counts'>,
  analysis: number,
  fold: number,
  otherFold = fold,
): number {
  let count = 0;
  for (let at = 0; at < FOLDS; at++)
    if (at !== fold && at !== otherFold) count += counts[analysis * FOLDS + at]!;
  return count;
}
