/** One of the makers' files that a model was installed from. */
export interface SourceFile {
  name: string;
  bytes: number;
  sha256: string;
}

export interface ModelListing {
  id: string;
  title: string;
  role: 'encoder' | 'diacritizer';
  /** Null until the hub has stated it. */
  licence: string | null;
  origin: string;
  /** Whether Magiah's own benchmarks have run it. */
  isTested: boolean;
  downloadBytes: number;
  /** Above zero where a download stopped partway. Installing resumes it, and removing discards it. */
  downloadedBytes: number;
  installed: boolean;
  /** The hub's commit. Null for a model that is not installed, or that came from a folder which does not say. */
  revision: string | null;
  /** Empty unless it is installed. */
  files: SourceFile[];
}

export interface InstallReport {
  id: string;
  revision: string | null;
  /** False where the same files were installed already. */
  isNew: boolean;
}
