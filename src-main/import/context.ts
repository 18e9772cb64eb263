import type { SourceKind } from '../concepts/index.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { GoldFolder } from '../corpus/stores/gold-folders.ts';
import type { ImportOverrides } from '../formats/annotations/interpretation.ts';
import type { Questions } from '../formats/annotations/questions.ts';
import type { TaggerNames } from '../formats/annotations/tagger-names.ts';
import type { ReportProgress } from '../util/progress.ts';

export interface ImportRequest extends ImportOverrides {
  paths: readonly string[];
  as?: SourceKind | undefined;
  /** The name that the votes come in under. */
  source?: string | undefined;
}

/** All that an import and its preview do differently while they stage. */
export interface StagingOptions {
  /** A preview has a count for superseded votes, and needs no warning of them. */
  warnsOfSuperseded: boolean;
  /** Called before another copy's work is staged, between two of the import's transactions. */
  beforeMergingCopy: () => void;
  /** Called before one of the corpus's own gold folders is read, even if it was moved or copied. */
  beforeReadingKnownGold: () => void;
  /** Called when a file fails. If it returns, the import goes on with the next file. */
  onError: (error: unknown) => void;
}

/** What the importers of one import share. */
export interface ImportContext extends StagingOptions {
  corpus: Corpus;
  changeset: Changeset;
  request: ImportRequest;
  report: ReportProgress;
  /** The sources that the corpus had before this import. */
  earlierSources: ReadonlySet<string>;
  /** The names under which votes were staged. */
  sources: Set<string>;
  /** The folders that were staged. The corpus lists them only once they are published. */
  goldFolders: GoldFolder[];
  /** How many earlier votes the staged ones supersede. */
  superseded: number;
  sourceActs: number;
  keptFiles: number;
  questions: Questions;
  taggers: TaggerNames;
  warnings: string[];
}
