// From a checkpoint to an installed encoder.
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { say } from '../../../i18n/say.ts';
import type { InstallPlan, ReadFiles, ModelSource } from '../sources.ts';
import { readJson, UnsuitableModel } from '../unsuitable.ts';
import { checkTokenizer } from './check-tokenizer.ts';
import { checkVectors } from './check-vectors.ts';
import { Checkpoint } from './checkpoint.ts';
import { parseArchitecture } from './config.ts';
import { openEncoder } from './encoder.ts';
import { CONFIG, GRAPH, SAFETENSORS, SHARD_INDEX, TOKENIZER, WEIGHTS, WORDS } from './files.ts';
import { buildGraph } from './graph.ts';
import { readSample } from './sample.ts';
import { chooseTokenizerFiles, readTokenizerDefinition } from './tokenizer-files.ts';
import { WindowBuilder } from './windows.ts';
import { packRows } from './word-table.ts';

/** The top layers serve the task that the model was trained on, and add more time than accuracy. */
const SHARE_OF_LAYERS = 0.75;
/** What is read on each side of the target, whichever is more. */
const REACH = { pieces: 12, words: 5 };
const CALIBRATION_SENTENCES_PER_ANALYSIS = 5;
const ROWS_AT_ONCE = 4096;
const OTHER_WEIGHTS = /\.(?:bin|h5|msgpack|onnx|gguf|pt|ckpt)$/;

const shardIndexSchema = z.object({ weight_map: z.record(z.string(), z.string()) });

/** Refuses all that it can before the weights are fetched. `pinnedConfig` stands for config.json. */
export async function planEncoder(
  { folder, names }: ModelSource,
  readFiles: ReadFiles,
  pinnedConfig?: object,
): Promise<InstallPlan> {
  if (!pinnedConfig) {
    if (!names.includes(CONFIG)) throw new UnsuitableModel(say`it has no ${CONFIG}`);
    await readFiles([CONFIG]);
  }
  const architecture = parseArchitecture(pinnedConfig ?? readJson(join(folder, CONFIG), z.unknown()));
  const weights = await findWeights(folder, names, readFiles);
  const tokenizerFiles = chooseTokenizerFiles(names);
  await readFiles(tokenizerFiles);
  const definition = readTokenizerDefinition(folder, tokenizerFiles);
  const sample = readSample();
  const { tokenizer, piecesPerWord } = checkTokenizer(definition, architecture, sample.flat(2));

  const { depth, positions } = architecture;
  const layers = Math.ceil(SHARE_OF_LAYERS * depth);
  const wantedReach = Math.max(REACH.pieces, Math.round(REACH.words * piecesPerWord));
  const reach = Math.min(wantedReach, Math.floor(positions / 3));
  const windows = new WindowBuilder(tokenizer, { reach, positions });

  return {
    weights,
    async prepare(draft, progress) {
      const checkpoint = new Checkpoint(architecture, folder, weights);
      writeFileSync(join(draft, TOKENIZER), JSON.stringify(definition));
      writeWords(checkpoint, join(draft, WORDS), (share) => progress(0.2 * share));
      const sentences = sample
        .flat()
        .flatMap((contexts) => contexts.slice(0, CALIBRATION_SENTENCES_PER_ANALYSIS))
        .map((context) => windows.build(context).ids);
      const append = (bytes: Uint8Array): void => appendFileSync(join(draft, WEIGHTS), bytes);
      const graph = await buildGraph(checkpoint, layers, sentences, { name: WEIGHTS, append }, (share) =>
        progress(0.2 + 0.5 * share),
      );
      writeFileSync(join(draft, GRAPH), graph);

      const encoder = await openEncoder(draft, windows);
      try {
        const sampleAccuracy = await checkVectors(encoder, sample, (share) => progress(0.7 + 0.3 * share));
        return { layers, reach, positions, sampleAccuracy };
      } finally {
        await encoder.release();
      }
    },
  };
}

async function findWeights(
  folder: string,
  names: readonly string[],
  readFiles: ReadFiles,
): Promise<string[]> {
  if (names.includes(SAFETENSORS)) return [SAFETENSORS];
  if (!names.includes(SHARD_INDEX)) {
    const other = names.find((name) => OTHER_WEIGHTS.test(name) && /model/.test(name));
    throw new UnsuitableModel(
      other
        ? say`its weights are in ${other}, and Magiah reads only ${SAFETENSORS}`
        : say`it has no ${SAFETENSORS}`,
    );
  }
  await readFiles([SHARD_INDEX]);
  const index = readJson(join(folder, SHARD_INDEX), shardIndexSchema);
  const shards = [...new Set(Object.values(index.weight_map))].sort();
  const missing = shards.find((shard) => !names.includes(shard));
  if (missing !== undefined) throw new UnsuitableModel(say`it has no ${missing}`);
  return shards;
}

function writeWords(checkpoint: Checkpoint, path: string, progress: (share: number) => void): void {
  const { vocabularySize, width } = checkpoint.architecture;
  for (let row = 0; row < vocabularySize; row += ROWS_AT_ONCE) {
    progress(row / vocabularySize);
    appendFileSync(path, packRows(checkpoint.readWordEmbeddings(row, ROWS_AT_ONCE), width));
  }
}
