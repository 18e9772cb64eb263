import type { Digit, Traits } from '../concepts/index.ts';
import type { TextMatch, MiningMethod } from '../concepts/mining.ts';
import type { TextReadSummary } from '../formats/raw-text/read.ts';
import type { Sentence } from '../hebrew/sentence.ts';

export type { TextMatch, MiningMethod };

export interface NaturalRatio {
  /** `stated`: the analyses' own natural shares, which have no interval. */
  basis: 'sample' | 'stated';
  /** How many of the sample's labels the estimate rests on. */
  labelled: number;
  /** With 95% intervals. They sum to less than 1 where some sentences have another reading. */
  shares: { digit: Digit; share: number; low: number; high: number }[];
}

/** All, or nearly all, of a reading's examples are there only because one model chose them. */
export interface SelectionBiasWarning {
  digit: Digit;
  pointed: string;
  model: Exclude<MiningMethod, 'telltale'>;
  chosen: number;
  examples: number;
  message: string;
}

export interface SuggestedReading {
  pointed: string;
  /** A rough guess at its share in the text. */
  share: number;
  /** How often the pointed text has it. */
  pointedCount: number;
  from: ('diacritizer' | 'pointed text' | 'lexicon')[];
  traits: Pick<Traits, 'lemmas' | 'partsOfSpeech' | 'features' | 'telltales'>;
}

export interface SuggestedWord {
  word: string;
  count: number;
  /** Likeliest first. */
  readings: SuggestedReading[];
  /** What a lexicon without points knows of it. */
  unpointed: { lemma: string; partOfSpeech: string }[];
}

export interface WordsReport extends TextReadSummary {
  /** Most frequent first. */
  words: SuggestedWord[];
}

export interface WordSample {
  homograph: string;
  /** How often the text has the word, counting copies. */
  matches: number;
  sampled: number;
  /** How many of the sampled sentences were new to the corpus. */
  added: number;
  analyses: string[];
}

export interface SampleReport extends TextReadSummary {
  seed: string;
  samples: WordSample[];
}

export interface MineReport extends TextReadSummary {
  homograph: string;
  /** How often the text has the word or a telltale spelling, counting copies. */
  matches: number;
  /** Sentences that were passed over because the corpus has them, or nearly. */
  known: number;
  added: number;
  bias: SelectionBiasWarning[];
  /** A candidate that two methods found counts under both. */
  sought: { pointed: string; telltales: string[]; added: number; by: Record<MiningMethod, number> }[];
}

export interface MinedCounts {
  found: number;
  labelled: number;
  /** Labelled with the analysis that was sought. */
  confirmed: number;
}

export interface MiningStatus {
  homograph: string;
  analyses: {
    digit: Digit;
    pointed: string;
    /** Counted over all of the homograph's sentences, however they entered the corpus. */
    labelled: number;
    /** The analysis's own, or else those that the rules of spelling propose. */
    telltales: string[];
  }[];
  /** `open` counts the sentences that have no label and are not excluded. */
  sample: { size: number; labelled: number; open: number; genres: { genre: string | null; count: number }[] };
  /** A sentence that two methods found counts once in `all`. */
  mined: Record<MiningMethod | 'all', MinedCounts>;
  /** Two analyses have enough labels for the classifier to mine. */
  canClassify: boolean;
  ratio: NaturalRatio | null;
  warnings: SelectionBiasWarning[];
}

export interface MatchedSentence {
  id: string;
  homograph: string;
  sentence: Sentence;
  finds: TextMatch[];
}
