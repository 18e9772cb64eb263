import type { WordObstacle } from '../../concepts/documents.ts';
import type { Sentence } from '../../hebrew/sentence.ts';

/** Something that only the expert's next decision can resolve. */
export type Conflict =
  /** Two standing decisions disagree. */
  | 'decisions'
  /** Two gold folders disagree. */
  | 'folders'
  /** A gold folder holds the line in two files. */
  | 'two-files'
  /** A gold folder was edited against the decision. */
  | 'outside-edit'
  /** The text was edited in two ways. Only a further edit resolves this one. */
  | 'texts';

export interface SignedText {
  sentence: Sentence;
  /** An expert, or a gold folder. */
  who: string;
  /** ISO 8601. */
  at: string;
}

/** Why a sentence stays out of gold, or a document's word stays as it is. */
export type HoldReason =
  | 'one-voice'
  | 'disputed'
  | 'no-label'
  | 'other'
  | 'flagged'
  | 'missing-file'
  /** The file's encoding cannot hold the sentence. */
  | 'encoding'
  /** A word cannot leave its text. */
  | 'excluded'
  | WordObstacle;
