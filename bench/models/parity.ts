// Compares the installed models with their Python references, on real sentences.
// Usage: node bench/models/parity.ts CHECKPOINT [ENCODER] [--sentences N]
// CHECKPOINT is the folder of the hub's files. Token ids are compared on N sentences, or on all.

import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { unpoint } from '../../src-main/hebrew/points.ts';
import { openWindows } from '../../src-main/models/pretrained/encoder/encoder.ts';
import { GRAPH } from '../../src-main/models/pretrained/encoder/files.ts';
import type { Window } from '../../src-main/models/pretrained/encoder/windows.ts';
import { loadDiacritizer, loadEncoder } from '../../src-main/models/pretrained/index.ts';
import { readManifest } from '../../src-main/models/pretrained/manifest.ts';
import { isInstalled, modelFolder } from '../../src-main/models/pretrained/store.ts';
import { CHALLENGE_SETS, readChallengeSet } from '../data.ts';
import { median, quantile } from '../speed/support.ts';
import { askPeer, spread } from './support.ts';

const HOMOGRAPHS = 8;
const VECTORS_EACH = 25;
const POINTINGS_EACH = 8;

type Vector = Float32Array | number[];
const dot = (a: Vector, b: Vector) => [...a].reduce((sum, value, i) => sum + value * (b[i] ?? NaN), 0);
const cosine = (a: Vector, b: Vector) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
const minus = (a: Vector, b: Vector = []) => Array.from(a, (value, i) => value - (b[i] ?? NaN));
const meanOf = (rows: number[][]) =>
  rows.reduce((sum, row) => sum.map((value, i) => value + (row[i] ?? NaN))).map((sum) => sum / rows.length);
const largest = (differences: number[]) => Math.max(...differences.map(Math.abs));
const summary = (values: number[]) =>
  `median ${median(values).toFixed(4)}, least ${quantile(values, 0).toFixed(4)}`;

const { values, positionals } = parseArgs({
  options: { sentences: { type: 'string', default: 'Infinity' } },
  allowPositionals: true,
});
const [checkpoint, id = 'xlm-roberta-base'] = positionals;
if (!checkpoint) throw new Error('Usage: parity.ts CHECKPOINT [ENCODER]');
const encoder = await loadEncoder(id);
const settings = readManifest(modelFolder(id))?.encoder;
if (!settings) throw new Error(`${id} has no manifest. Remove it and install it again.`);
const hasNakdimon = isInstalled('nakdimon');

const homographs = CHALLENGE_SETS.flatMap(readChallengeSet).map(({ form, pointed, examples }) => ({
  // Nakdimon's own code can only score a form that has the word's letters.
  forms: pointed.filter((one) => unpoint(one) === form),
  contexts: examples.map(({ context }) => context),
}));
const everyContext = spread(
  homographs.flatMap(({ contexts }) => contexts),
  Number(values.sentences),
);
const chosen = spread(homographs, HOMOGRAPHS);
const toEncode = chosen.map(({ contexts }) => spread(contexts, VECTORS_EACH));
const toPoint = (hasNakdimon ? chosen : []).map(({ forms, contexts }) => ({
  forms,
  contexts: spread(contexts, POINTINGS_EACH),
}));

const reference = askPeer('parity_peer.py', {
  checkpoint,
  ...settings,
  nakdimon: hasNakdimon && join(modelFolder('nakdimon'), GRAPH),
  everyContext,
  toEncode,
  toPoint,
}) as { windows: Window[]; vectors: number[][][]; scores: number[][][] };

const windows = openWindows(modelFolder(id), settings);
const equal = everyContext.filter((context, i) =>
  isDeepStrictEqual(windows.build(context), reference.windows[i]),
);
console.log(`Equal token ids and target pieces: ${equal.length} of ${everyContext.length} sentences`);

const [plain, centred, batchEffects, scoreErrors]: [number[], number[], number[], number[]] = [
  [],
  [],
  [],
  [],
];
for (const [word, contexts] of toEncode.entries()) {
  const theirs = reference.vectors[word] ?? [];
  const ours = await encoder.encode(contexts);
  const mean = meanOf(theirs);
  plain.push(...ours.map((vector, i) => cosine(vector, theirs[i] ?? [])));
  centred.push(...ours.map((vector, i) => cosine(minus(vector, mean), minus(theirs[i] ?? [], mean))));
  const [alone = []] = await encoder.encode(contexts.slice(0, 1));
  batchEffects.push(largest(minus(alone, ours[0])));
}
console.log(`Cosine with Transformers' 32-bit vectors, ${plain.length} sentences: ${summary(plain)}`);
console.log(`The same, less each homograph's mean vector: ${summary(centred)}`);
console.log(`Largest difference between a vector alone and in a batch: ${largest(batchEffects)}`);

if (hasNakdimon) {
  const diacritizer = await loadDiacritizer('nakdimon');
  for (const [word, { contexts, forms }] of toPoint.entries()) {
    const ours = await diacritizer.scorePointings(contexts, forms);
    scoreErrors.push(...minus(ours.flat(), reference.scores[word]?.flat()));
  }
  console.log(
    `Largest difference in ${scoreErrors.length} log scores of Nakdimon: ${largest(scoreErrors).toPrecision(2)}`,
  );
}
