// Sentences into arrays of a few fixed shapes, since the network is compiled once for each shape.
import { chunks } from '../../util/chunks.ts';
import type { Side } from '../../hebrew/sentence.ts';
import type { Random } from '../../stats/resampling.ts';
import type { PaperModel } from './models.ts';
import type { Table, Words } from './tables.ts';

export const BATCH_SIZE = 64;

/** How many words a batch may have on each side. The last is how far the reader reaches. */
const LENGTHS = { concat: [3], bilstm: [8, 12, 16, 24, 36, 64] };

export interface Batch {
  /** Places in the list of sentences. A batch with fewer than `BATCH_SIZE` is filled up with empty sentences. */
  rows: number[];
  length: number;
}

/** Sentences of like length go together. Those that are equally long keep their order. */
export function buildBatches(
  rows: readonly number[],
  sentences: readonly Words[],
  { reader }: PaperModel,
): Batch[] {
  const lengths = LENGTHS[reader];
  const lengthOf = (row: number): number => {
    const { before, after } = sentences[row]!;
    return lengths.find((length) => length >= Math.max(before.length, after.length)) ?? lengths.at(-1)!;
  };
  const longestFirst = rows.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  return chunks(longestFirst, BATCH_SIZE).map((some) => ({ rows: some, length: lengthOf(some[0]!) }));
}

/** For each step from the sentence's edge to its target, each sentence's word, or -1 before its first. */
export function toTimeSteps({ rows, length }: Batch, sentences: readonly Words[], side: Side): Int32Array[] {
  return Array.from({ length }, (_, step) => {
    const words = new Int32Array(BATCH_SIZE).fill(-1);
    rows.forEach((row, place) => (words[place] = sentences[row]![side][length - 1 - step] ?? -1));
    return words;
  });
}

export const DROPOUT = 0.3;
const DROPOUT_PATTERNS = 4096;

/** Gives factors that blank some of a row's numbers. They are cut from one long run, which is quicker. */
export function buildDropout(random: Random, widest: number): (width: number) => Float32Array {
  const factors = Float32Array.from({ length: DROPOUT_PATTERNS + widest }, () =>
    random() < DROPOUT ? 0 : 1 / (1 - DROPOUT),
  );
  return (width) => {
    const start = Math.floor(random() * DROPOUT_PATTERNS);
    return factors.subarray(start, start + width);
  };
}

/** The words' rows, one after another. */
export function lookUp(
  { width, values }: Table,
  words: Int32Array,
  dropout?: (width: number) => Float32Array,
): Float32Array<ArrayBuffer> {
  const found = new Float32Array(words.length * width);
  words.forEach((word, place) => {
    if (word < 0) return;
    found.set(values.subarray(word * width, (word + 1) * width), place * width);
    const factors = dropout?.(width);
    if (factors) for (let i = 0; i < width; i++) found[place * width + i]! *= factors[i]!;
  });
  return found;
}

export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}
