import { join } from 'node:path';
import { say } from '../../../i18n/say.ts';
import { UnsuitableModel } from '../unsuitable.ts';
import type { Architecture } from './config.ts';
import type { Linear } from './quantize.ts';
import { Safetensors } from './safetensors.ts';

const WORD_EMBEDDINGS = 'embeddings.word_embeddings.weight';

/** An encoder's tensors by their names in a bare `BertModel`, whichever shard has them. Task heads are never read. */
export class Checkpoint {
  readonly architecture: Architecture;
  readonly #shards = new Map<string, Safetensors>();
  readonly #prefix: string;

  constructor(architecture: Architecture, folder: string, files: readonly string[]) {
    this.architecture = architecture;
    for (const shard of files.map((file) => new Safetensors(join(folder, file))))
      for (const name of shard.tensors.keys()) this.#shards.set(name, shard);
    // A model with a head puts a name of its own, such as "bert.", before the encoder's tensors.
    const [words = WORD_EMBEDDINGS] = [...this.#shards.keys()]
      .filter((name) => name.endsWith(WORD_EMBEDDINGS))
      .sort((a, b) => a.length - b.length);
    this.#prefix = words.slice(0, -WORD_EMBEDDINGS.length);
  }

  /** The embeddings of `count` pieces, from the id `first` on. */
  readWordEmbeddings(first: number, count: number): Float32Array {
    const { vocabularySize, width } = this.architecture;
    return this.readFloats(WORD_EMBEDDINGS, [vocabularySize, width], first, count);
  }

  readLinear(name: string, inputs: number, outputs: number): Linear {
    return {
      weights: this.readFloats(`${name}.weight`, [outputs, inputs]),
      bias: this.readFloats(`${name}.bias`, [outputs]),
    };
  }

  /** Refuses a tensor that is missing, is not of that shape, or is not finite. A null takes any size above zero. */
  readFloats(
    name: string,
    shape: readonly (number | null)[],
    firstRow?: number,
    rowCount?: number,
  ): Float32Array {
    const current = this.#prefix + name;
    const older = current
      .replace(/LayerNorm\.weight$/, 'LayerNorm.gamma')
      .replace(/LayerNorm\.bias$/, 'LayerNorm.beta');
    const stored = this.#shards.has(older) ? older : current;
    const shard = this.#shards.get(stored);
    if (!shard) throw new UnsuitableModel(say`its weights lack ${current}`);
    const actual = shard.tensors.get(stored)!.shape;
    const expected = shape.map((size, axis) => size ?? (actual[axis] || 1));
    if (actual.join() !== expected.join()) {
      throw new UnsuitableModel(
        say`its weights do not fit its config.json: ${stored} is ${actual.join('×')}, not ${expected.join('×')}`,
      );
    }
    const values = shard.readFloats(stored, firstRow, rowCount);
    for (let i = 0; i < values.length; i++)
      if (!Number.isFinite(values[i])) throw new UnsuitableModel(say`${stored} holds NaN or infinity`);
    return values;
  }
}
