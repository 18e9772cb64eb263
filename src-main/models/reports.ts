export const CLASSIFIERS = ['lexical'] as const;
export type ClassifierName = (typeof CLASSIFIERS)[number];

export interface ModelRunReport {
  model: string;
  homographs: number;
  votes: number;
  /** Homographs that gave the model too little to work with. */
  skipped: string[];
}
