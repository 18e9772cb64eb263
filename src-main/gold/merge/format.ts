// What a sync needs of each format of gold: a gold folder, pointed text, or a treebank.
import type { Changeset } from '../../corpus/changesets/changeset.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { GoldFolder } from '../../corpus/stores/gold-folders.ts';
import type { ReportProgress } from '../../util/progress.ts';
import type { SyncPreview } from './views.ts';

export type Purpose = 'import' | 'sync' | 'export';

/** Which of the corpus's golds a path means. */
export interface LocatedGold {
  folder: GoldFolder;
  /** Nothing is there yet. */
  isNew: boolean;
  /** The source of the gold that this one is a copy of. Magiah's writes to the original are no votes here either. */
  original?: string | undefined;
}

export interface SourceNaming {
  /** The name that the user gave the gold's source. */
  source?: string | undefined;
  /** The golds that the same import has staged, which the corpus lists only once the import is published. */
  staged?: readonly GoldFolder[];
}

export interface SyncRequest {
  /** The gold's path, or that of a part of it. */
  folder: string;
  digest?: string | undefined;
  purpose?: 'sync' | 'export';
}

export interface SyncPlan {
  preview: SyncPreview;
  /** Stores what the gold has gained or lost since its base. */
  stageIncoming(changeset: Changeset): void;
  /** Writes the corpus's changes, once the incoming ones are published and assessed. */
  writeOutgoing(): void;
}

export interface GoldFormat {
  /** The folder that a writer of this path locks. */
  findLockFolder(corpus: Corpus, path: string): string;
  /** Makes the place for gold that is not there yet, where the format allows that. */
  prepare?(corpus: Corpus, request: SyncRequest): void;
  preview(corpus: Corpus, path: string, report: ReportProgress): SyncPreview;
  plan(corpus: Corpus, request: SyncRequest, report: ReportProgress): SyncPlan;
  /** Removes the temporary files of a sync that was killed. The caller holds the lock. */
  clearDrafts(corpus: Corpus, folder: GoldFolder): void;
}
