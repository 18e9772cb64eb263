import type { DocumentFormatName, WordPosition } from '../../concepts/documents.ts';
import type { Sentence } from '../../hebrew/sentence.ts';
import type { Conflict, HoldReason, SignedText } from '../rules/views.ts';

export interface PreviewLine {
  id: string;
  homograph: string;
  sentence: Sentence;
  /** Only for a word that its document has. */
  position?: WordPosition | undefined;
}

/**
 * A line's move between files, which are named by pointed form. An added line has no `from`, and a removed one no `to`.
 * Where the two are equal, only the text changes. A document's word moves from one analysis to another.
 */
export interface LineChange extends PreviewLine {
  from: string[];
  to: string[];
  /** The text that the line had, where that changes. */
  was?: Sentence | undefined;
}

export interface SyncPreview {
  folder: string;
  /** Null for a gold folder. */
  format: DocumentFormatName | null;
  isNew: boolean;
  /** How many sentences the folder holds after the sync. */
  sentences: number;
  /** A hash of the planned changes. A sync that is given it refuses to make any others. */
  digest: string;
  counts: Record<'moved' | 'added' | 'removed' | 'rewritten' | 'outsideEdits' | 'conflicts', number>;
  /** The first lines of each kind; `counts` has the whole numbers. */
  changes: LineChange[];
  outsideEdits: LineChange[];
  conflicts: (PreviewLine & { conflicts: Conflict[]; rivalTexts: SignedText[] })[];
  heldBack: Partial<Record<HoldReason, number>>;
  /** Relative to the folder. */
  changedFiles: string[];
  missingFiles: string[];
  /** The deleted stray copies whose analysis or homograph leaves the corpus. */
  strayCopies: string[];
  /** Of new files whose names may be spellings of analyses that the corpus has. */
  warnings: string[];
}
