/** A stream of a text's bytes, or a list of its pieces. */
export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface PredictOptions {
  /** A word whose likeliest analysis has a lower probability is left as it is. From 0, the default, to 1. */
  minConfidence?: number | undefined;
  /** Whether to correct for the natural ratio where it is known. True by default. */
  ratio?: boolean | undefined;
  /** Also point a homograph after ו, ש and כש, where the corpus has no sentences to show that this is right. */
  prefixes?: boolean | undefined;
}

export interface Prediction {
  /** The whole word's place, with its prefix. `end` is past its last character. */
  start: number;
  end: number;
  /** As the text has it. */
  word: string;
  /** As the pointed text has it. */
  pointed: string;
  homograph: string;
  /** The likeliest analysis's pointed form, or `other`. Null where it is not likely enough. */
  analysis: string | null;
  /** The likeliest analysis's probability. */
  confidence: number;
  probabilities: Record<string, number>;
}

/** Its `start` and `end` count Unicode code points from the start of its line. */
export interface LinePrediction extends Prediction {
  /** From 1. */
  line: number;
}

/** The start of a text, as much as a screen can show. */
export interface Preview {
  text: string;
  /** In UTF-16 units of `text`. */
  predictions: Prediction[];
  isWhole: boolean;
  /** Homographs of the text that have no classifier. */
  skipped: string[];
}

export interface PredictReport {
  path: string;
  pointed: number;
  leftBare: number;
}

export interface ClassifiersReport {
  path: string;
  homographs: number;
  /** The number of homographs with a natural ratio. */
  corrected: number;
  bytes: number;
  /** Homographs without labelled sentences of two analyses. */
  skipped: string[];
}

/** The built-in model's vectors beside the words, or the words alone, which is quicker and less accurate. */
export const PIPELINE_MODELS = ['built-in', 'lexical'] as const;
export type PipelineModel = (typeof PIPELINE_MODELS)[number];
