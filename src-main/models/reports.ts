export interface ModelRunReport {
  /** Those whose votes were stored. */
  models: string[];
  homographs: number;
  votes: number;
  /** Homographs that gave a model too little to work with. */
  skipped: string[];
}
