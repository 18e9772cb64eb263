import type { Source } from '../concepts/index.ts';
import type { ChangesetCounts } from '../corpus/changesets/header.ts';
import type { ChangesetSummary } from '../corpus/stores/imports.ts';
import type { LabelChange } from '../review/views.ts';

/** What a merge added. All zeros where this copy had it already. */
export interface MergeReport extends ChangesetCounts {
  /** Withdrawn or restored imports, and renamed taggers. */
  rulings: number;
  audits: number;
  /** The occurrences are words of documents. */
  countsWords?: true;
  /** How many occurrences are in conflict now, old ones included. */
  conflicts: number;
  /** Made before anything was merged. Null in a preview, and where the other is this very file. */
  backup: string | null;
  /** The two copies share no import, and hardly a sentence. */
  isUnrelated: boolean;
  /** Says if the copies are unrelated, and names each of this copy's edits that was replaced. */
  warnings: string[];
}

export interface Copies {
  conflicts: number;
  /** The latest merge of each other file, newest first. */
  merges: { id: string; other: string; who: string | null; at: string }[];
}

export interface ImportView extends Omit<ChangesetSummary, 'sources'> {
  /** The same in every copy. */
  id: string;
  at: string;
  who: string | null;
  /** The imported files, after `mine` or `sample` if they were raw text. */
  what: string;
  /** Under the names that they have now. */
  sources: Source[];
  withdrawn: { who: string; at: string } | null;
}

/** How the corpus changed: negative for what went, positive for what came back. */
export interface WithdrawalReport extends Omit<ChangesetCounts, 'logEntries'> {
  import: ImportView;
}

export interface TaggerView {
  name: string;
  votes: number;
  /** Imports may still use these names. */
  formerNames: string[];
}

export interface RenameView {
  id: string;
  from: string;
  to: string;
  who: string;
  at: string;
}

export interface Taggers {
  taggers: TaggerView[];
  /** The renames in effect, oldest first. */
  renames: RenameView[];
}

export interface RenameReport {
  from: string;
  to: string;
  /** The new name was another tagger's. */
  isMerge: boolean;
  /** Sentences that both had voted on, and that now have one vote for the two. */
  overlap: number;
}

/** What a merge does to the sentences that the corpus has. */
export interface MergeEffects {
  /** A null label is an exclusion, a conflict or a tie. */
  changes: LabelChange[];
  /** Those that go with an import that the other copy withdrew. */
  removed: number;
  newConflicts: number;
}

export type MergePreview = MergeReport & MergeEffects;
