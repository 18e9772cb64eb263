import { hash } from 'node:crypto';
import type { Context } from '../../hebrew/sentence.ts';
import { toRows } from '../../stats/matrices.ts';
import { chunks } from '../../util/chunks.ts';
import { bundledPath } from '../../util/paths.ts';
import { openSession, type InferenceSession, type Tensor } from '../runtime.ts';
import { contextVectorOf } from './encoding.ts';
import { listFormFeatures } from './features.ts';
import { computeFingerprint, readManifest, readModelFiles } from './files.ts';
import { InputBuilder } from './inputs.ts';
import { FeatureTable } from './table.ts';
import { EDGE, toWindow, type Window } from './tokens.ts';

/** The model that ships with the app (training/model-card.md). It computes on the calling thread. */
export interface BuiltInModel {
  /** One forward pass, from which vectors and the scores of pointings both derive: see `encoding.ts`. */
  computeEncodings(contexts: readonly Context[]): Promise<Float32Array[]>;
  /** The same for windows that are cut already. Those that start alike should be neighbours. */
  encodeWindows(windows: readonly Window[]): Promise<Float32Array[]>;
  /** One vector for each target. A word's vectors lie at a distance of about 1 from their mean. */
  encode(contexts: readonly Context[]): Promise<Float32Array[]>;
  /** A vector for each form, which may be spelled plene or not. */
  embedForms(pointedForms: readonly string[]): Float32Array[];
  /** Each word's static embedding, without context. */
  embedWords(words: readonly string[]): Promise<Float32Array[]>;
  release(): Promise<void>;
}

const FOLDER = bundledPath('models', 'built-in');

/** A larger inference batch shares more tokens and prefixes, until a level's states outgrow the processor's cache. */
const BATCH_SIZE = 256;

/** Reads only the manifest, since a refit from cached vectors never needs the model itself. */
export async function readBuiltInFingerprint(): Promise<string> {
  return computeFingerprint(await readManifest(FOLDER));
}

/** Changes with anything that could change a vector's last bits: a key for cached results. */
export async function readBuiltInCacheKey(): Promise<string> {
  return hash('sha256', JSON.stringify(await readManifest(FOLDER))).slice(0, 16);
}

/** Throws a `UserError` when a file is missing or damaged. Each part is set up at its first use. */
export async function loadBuiltInModel(folder = FOLDER): Promise<BuiltInModel> {
  const { graph, weights, tables } = await readModelFiles(folder);
  let inputs: InputBuilder | undefined;
  let formTable: FeatureTable | undefined;
  let session: Promise<InferenceSession> | undefined;

  async function run(output: string, feed: (inputs: InputBuilder) => Record<string, Tensor>) {
    const opened = await (session ??= openSession(graph, weights));
    inputs ??= new InputBuilder(new FeatureTable(tables.tokens));
    const results = await opened.run(feed(inputs), [output]);
    return toRows(results[output]!.data as Float32Array, results[output]!.dims[1]!);
  }

  async function encodeWindows(windows: readonly Window[]): Promise<Float32Array[]> {
    const batches = [];
    for (const batch of chunks(windows, BATCH_SIZE))
      batches.push(await run('encodings', (inputs) => inputs.fromWindows(batch)));
    return batches.flat();
  }

  const computeEncodings = (contexts: readonly Context[]) => encodeWindows(contexts.map(toWindow));

  return {
    computeEncodings,
    encodeWindows,
    encode: async (contexts) => (await computeEncodings(contexts)).map(contextVectorOf),
    embedForms(forms) {
      const table = (formTable ??= new FeatureTable(tables.forms));
      return forms.map((form) => table.sum(listFormFeatures(form), new Float32Array(table.width)));
    },
    // The graph needs a sentence even when only the token vectors are wanted.
    embedWords: async (words) =>
      words.length === 0
        ? []
        : run('token_vectors', (inputs) => ({
            ...inputs.fromWindows([{ before: [EDGE], target: EDGE, after: [EDGE] }]),
            ...inputs.fromTokens(words),
          })),
    release: async () => (await session)?.release(),
  };
}
