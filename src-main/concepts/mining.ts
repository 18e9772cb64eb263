export const MINING_METHODS = ['diacritizer', 'telltale', 'classifier'] as const;
export type MiningMethod = (typeof MINING_METHODS)[number];

/** Where in the raw text a sentence stood. */
export interface TextOrigin {
  document: string;
  genre: string | null;
  /** The target as the text had it, where that was not the homograph's own spelling. */
  spelling: string | null;
}

export interface SampledMatch extends TextOrigin {
  method: 'sample';
  /** The share of the text's sentences with the word that were drawn. */
  rate: number;
  /** The corpus had the sentence already, from outside any sample. */
  wasKnown: boolean;
}

export interface MinedMatch extends TextOrigin {
  method: MiningMethod;
  /** The pointed form of the analysis that was mined for. It is no label. */
  sought: string;
}

/** One way in which an occurrence was found in raw text. It means the same in every copy of a corpus. */
export type TextMatch = SampledMatch | MinedMatch;
