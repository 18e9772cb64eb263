import type { Act } from '../concepts/acts.ts';
import type { DocumentFormatName, WordPosition } from '../concepts/documents.ts';
import type { Digit, Decision, Reading, Source, Vote } from '../concepts/index.ts';
import type { RecentDecision } from '../corpus/stores/assessments.ts';
import type { Bookmark } from '../corpus/stores/bookmarks.ts';
import type { Progress } from '../corpus/stores/counts.ts';
import type { StoredPassage } from '../corpus/stores/documents.ts';
import type { Deletion } from '../corpus/stores/gold-lines.ts';
import type { ListedAnalysis } from '../corpus/stores/inventory.ts';
import type { DocumentProgress, WordAddress } from '../corpus/stores/text-order.ts';
import type { Conflict, SignedText } from '../gold/rules/views.ts';
import type { Side, Sentence } from '../hebrew/sentence.ts';
import type { ReviewState } from '../state/review-state.ts';
import type { ErrorsLeft } from '../stats/errors-left.ts';

export type { DocumentProgress, ErrorsLeft, Progress, WordAddress };

export interface SignedDecision {
  decision: Decision;
  who: string;
  /** ISO 8601. */
  at: string;
}

export interface PassageView extends Pick<StoredPassage, 'position' | 'text' | 'spans'> {
  /** The pointings that the expert chose in place of the text's, by the word's index. */
  corrections: Partial<Record<number, string>>;
}

/** Where a word stands in its document. */
export interface PlaceView extends WordPosition {
  /** `passages` are the word's own sentence and those on either side of it. `position` is its own one's. */
  context: Omit<WordAddress, 'position'> & { position: number | null; passages: PassageView[] };
}

export interface OccurrenceView extends Omit<ReviewState, 'decisions' | 'entries'> {
  id: string;
  homograph: string;
  sentence: Sentence;
  /** Only for a document's word. */
  place?: PlaceView;
  /** Null where there is none: no votes, a tie, or an exclusion. */
  label: Reading | null;
  /** What the gold folders or taggers say: the label for as long as no decision stands. */
  consensus: Reading | null;
  /** The likeliest reading, given every vote and the decisions on other sentences. */
  suggestion: Reading | null;
  /** The probability that the consensus is wrong; 1 where there is none. */
  risk: number;
  /** Some vote objects to the consensus, the learner suspects it, or there is none. */
  disputed: boolean;
  votes: Vote[];
  /** More than one only where copies of the corpus were decided apart. */
  decisions: SignedDecision[];
  conflicts: Conflict[];
  /** The edits behind a conflict of `texts`, oldest first. */
  rivalTexts: SignedText[];
  /** The gold folders from which its line was deleted, and has not been put back. */
  deletions: Deletion[];
}

/** How far the review of some occurrences has come. */
export interface ProgressSummary {
  /** Each source's estimated accuracy on them, by name. */
  reliability: Record<string, number>;
  progress: Progress;
  /** The latest decisions, newest first. */
  recent: RecentDecision[];
  /** The risks lack some votes or decisions, until `review.learn` has answered. */
  isOutdated: boolean;
}

export interface HomographView extends ProgressSummary {
  form: string;
  guideline: string | null;
  analyses: ListedAnalysis[];
}

/** All the words of a corpus of documents together. */
export interface Totals extends ProgressSummary {
  homographs: number;
}

export interface Overview {
  path: string;
  name: string;
  /** Null for a corpus of homograph sentences. */
  format: DocumentFormatName | null;
  /** All of them, alphabetically. In a corpus of documents, only those with the most errors expected. */
  homographs: HomographView[];
  /** Only for a corpus of documents. */
  totals?: Totals;
  sources: Source[];
  /** The folders that this corpus syncs with, the latest used first. */
  goldFolders: string[];
  bookmark: Bookmark | null;
  /** A parser's output was imported. It gives no votes until its parses are mapped. */
  hasParses: boolean;
  /** The set is being built in Magiah, from raw text or by tagger batches, and did not come whole. */
  isBuiltHere: boolean;
}

/** The occurrences and homographs that an act, an undo or a redo changed, in their new state. */
export interface Change {
  occurrences: OccurrenceView[];
  homographs: HomographView[];
  /** Only for a corpus of documents. */
  totals?: Totals;
  /** Analyses or sources changed, so any occurrence of these homographs may have too. */
  affectsHomograph: boolean;
  /** The act is saved, but labels and risk are not yet reassessed. */
  isStale?: true;
}

export interface Stats {
  homographs: number;
  analyses: number;
  occurrences: number;
  /** Occurrences on which a decision stands. */
  decisions: number;
  /** Occurrences with an unresolved conflict. */
  conflicts: number;
  votes: Record<string, number>;
  errorsLeft: ErrorsLeft;
}

/** A neighbouring word that goes with one analysis far more than with any other. */
export interface TypicalCollocation {
  digit: Digit;
  side: Side;
  word: string;
  /** The analysis's sentences that have it. */
  count: number;
}

/** One act: a log batch, or a source act. */
export interface HistoryItem {
  batch: string;
  who: string;
  at: string;
  how: string;
  /** The act in words. */
  text: string;
  /** An undo or a redo. The history reverts the original act instead. */
  isReversal: boolean;
  /** A gold folder's deletion of the line. It is no entry of the log, and a decision takes it back. */
  isDeletion?: true;
  /** What an undo of this act could not change, and why. */
  warnings: string[];
  /** How many entries it has, and how many of those are undone. */
  size: number;
  undone: number;
  /** Its first few log entries. An undo's `about` is the act that it took back. */
  entries: {
    homograph: string;
    act: Act;
    about: Act | null;
    occurrence: { id: string; sentence: Sentence } | null;
  }[];
}

/** How many sentences go from one label to another. Each is a pointed form or `other`. */
export interface LabelChange {
  homograph: string;
  /** Null for no label. */
  was: string | null;
  /** Null for an exclusion. */
  label: string | null;
  count: number;
}
