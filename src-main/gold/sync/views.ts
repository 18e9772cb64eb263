import type { Sentence } from '../../hebrew/sentence.ts';
import type { Conflict, HoldReason, SignedText } from '../rules/views.ts';

export interface PreviewLine {
  id: string;
  homograph: string;
  sentence: Sentence;
}

/** From one analysis's file to another's, by pointed form. With no `from` it enters; with no `to` it leaves.
 * With the same for both, only its text changes. */
export interface LineChange extends PreviewLine {
  from: string[];
  to: string[];
  /** The text that the line had, where that changes. */
  was?: Sentence | undefined;
}

export interface SyncPreview {
  folder: string;
  isNew: boolean;
  /** How many it holds once it is synced. */
  sentences: number;
  /** Names this very plan: a sync that is given it refuses to do anything else. */
  digest: string;
  counts: {
    moved: number;
    added: number;
    removed: number;
    rewritten: number;
    outsideEdits: number;
    conflicts: number;
  };
  /** The first lines of each kind; `counts` has the whole numbers. */
  changes: LineChange[];
  outsideEdits: LineChange[];
  conflicts: (PreviewLine & { conflicts: Conflict[]; rivalTexts: SignedText[] })[];
  heldBack: Partial<Record<HoldReason, number>>;
  /** Relative to the folder. */
  changedFiles: string[];
  missingFiles: string[];
}
