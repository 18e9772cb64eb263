import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../../hebrew/sentence.ts';
import { toRows } from '../../../stats/matrices.ts';
import { type InferenceSession, openSession, Tensor } from '../../runtime.ts';
import { batchByShape } from '../batches.ts';
import { GRAPH, TOKENIZER, WEIGHTS, WORDS } from './files.ts';
import { SubwordTokenizer } from './tokenizer.ts';
import { type Window, WindowBuilder, type WindowSize } from './windows.ts';
import { readRows } from './word-table.ts';

const BATCH_PIECES = 256;

/** An encoder computes on the calling thread, and keeps no file open between calls. */
export interface Encoder {
  /** The mean of each target's pieces, neither centred nor scaled. */
  encode(contexts: readonly Context[]): Promise<Float32Array[]>;
  release(): Promise<void>;
}

export function openWindows(folder: string, size: WindowSize): WindowBuilder {
  const definition: unknown = JSON.parse(readFileSync(join(folder, TOKENIZER), 'utf8'));
  return new WindowBuilder(new SubwordTokenizer(definition), size);
}

export async function openEncoder(folder: string, windows: WindowBuilder): Promise<Encoder> {
  const session = await openSession(readFileSync(join(folder, GRAPH)), {
    path: WEIGHTS,
    data: readFileSync(join(folder, WEIGHTS)),
  });
  const dimensions = (session.outputMetadata[0] as InferenceSession.TensorValueMetadata).shape[1] as number;

  async function run(batch: Window[]): Promise<Float32Array[]> {
    const ids = batch.flatMap((window) => window.ids);
    const places = batch.flatMap(({ start, end }) =>
      Array.from({ length: end - start }, (_, i) => BigInt(start + i)),
    );
    const words = readRows(join(folder, WORDS), dimensions, ids);
    const { vectors } = await session.run({
      words: new Tensor(words, [batch.length, ids.length / batch.length, dimensions]),
      targets: new Tensor('int64', places, [batch.length, places.length / batch.length, 1]),
    });
    return toRows(vectors!.data as Float32Array, dimensions);
  }

  return {
    async encode(contexts) {
      const all = contexts.map((context) => windows.build(context));
      const shapes = all.map(({ ids, start, end }) => [ids.length, end - start] as const);
      const vectors = new Array<Float32Array>(all.length);
      for (const batch of batchByShape(shapes, BATCH_PIECES)) {
        const rows = await run(batch.map((index) => all[index]!));
        batch.forEach((index, row) => (vectors[index] = rows[row]!.slice()));
      }
      return vectors;
    },
    release: () => session.release(),
  };
}
