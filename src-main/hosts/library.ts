// What another program imports as `magiah`. It needs neither a corpus, SQLite nor Electron.
import { openFileSource } from '../predict/file-source.ts';
import { pruneLattices } from '../predict/lattice.ts';
import { applyPredictions, Predictor } from '../predict/predictor.ts';
import { pointBytes, predictBytes, predictText } from '../predict/streams.ts';
import type { Bytes, LinePrediction, Prediction, PredictOptions } from '../predict/views.ts';

export { UserError } from '../util/errors.ts';
export type { Bytes, LinePrediction, Prediction, PredictOptions };

export interface KnownHomograph {
  homograph: string;
  analyses: { pointed: string; gloss: string | null }[];
  hasNaturalRatio: boolean;
}

/** The work is done on the calling thread. */
export interface Classifiers {
  readonly homographs: readonly KnownHomograph[];
  /** The text with its homographs pointed, and nothing else changed. */
  point(text: string, options?: PredictOptions): Promise<string>;
  /** Each homograph of the text. `text.slice(start, end)` is its word. */
  predict(text: string, options?: PredictOptions): Promise<Prediction[]>;
  /** As `point`, in constant memory and in the input's own encoding. */
  pointStream(input: Bytes, options?: PredictOptions): AsyncIterable<Uint8Array>;
  /** As `predict`, in constant memory, with places as `magiah predict --json` gives them. */
  predictStream(input: Bytes, options?: PredictOptions): AsyncIterable<LinePrediction>;
  /** A YAP lattice file, less the lines that contradict the chosen analyses. */
  pruneLattices(input: Bytes, options?: PredictOptions): AsyncIterable<Uint8Array>;
  /** Frees the built-in model. */
  close(): Promise<void>;
}

const INPUT = 'input';

/**
 * Loads what `magiah export-classifiers` wrote, from its path or its bytes. Rejects with a `UserError` if it is
 * damaged, of another kind, or from a Magiah that this one does not match.
 */
export async function loadClassifiers(file: string | Uint8Array): Promise<Classifiers> {
  const source = await openFileSource(file);
  const predictor = new Predictor(source);
  const predict: Classifiers['predict'] = async (text, options) =>
    predictText(predictor.withOptions(options), text);
  return {
    homographs: source.all.map(({ homograph, analyses, naturalShares }) => ({
      homograph,
      analyses: analyses.map(({ pointed, gloss }) => ({ pointed, gloss })),
      hasNaturalRatio: naturalShares !== null,
    })),
    predict,
    point: async (text, options) => applyPredictions(text, await predict(text, options)),
    pointStream: (input, options) => pointBytes(predictor.withOptions(options), input, INPUT),
    async *predictStream(input, options) {
      for await (const predictions of predictBytes(predictor.withOptions(options), input, INPUT))
        yield* predictions;
    },
    pruneLattices: (input, options) =>
      pruneLattices(
        { read: predictor.withOptions(options), classifierOf: predictor.classifierOf },
        input,
        INPUT,
      ),
    close: () => predictor.close(),
  };
}
