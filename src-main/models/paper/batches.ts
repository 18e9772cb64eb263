// Pads sentences into mini-batches of a few fixed shapes, since the network is compiled once for each shape.
import { sort } from 'd3-array';
import type { Side } from '../../hebrew/sentence.ts';
import type { Random } from '../../stats/resampling.ts';
import { chunks } from '../../util/chunks.ts';
import type { PaperArchitecture } from './models.ts';
import type { Table, Words } from './tables.ts';

export const BATCH_SIZE = 64;

/** How many words a batch may have on each side. The last is how far the reader reaches. */
const LENGTHS = { concat: [3], bilstm: [8, 12, 16, 24, 36, 64] };

export interface Batch {
  /** Indexes of sentences. A batch with fewer than `BATCH_SIZE` is padded with empty sentences. */
  rows: number[];
  length: number;
}

/** Buckets sentences by length. Sentences of one bucket keep their order. */
export function buildBatches(
  rows: readonly number[],
  sentences: readonly Words[],
  { reader }: PaperArchitecture,
): Batch[] {
  const lengths = LENGTHS[reader];
  const paddedLength = (row: number): number => {
    const { before, after } = sentences[row]!;
    return lengths.find((length) => length >= Math.max(before.length, after.length)) ?? lengths.at(-1)!;
  };
  const longestFirst = rows.toSorted((a, b) => paddedLength(b) - paddedLength(a));
  return chunks(longestFirst, BATCH_SIZE).map((some) => ({ rows: some, length: paddedLength(some[0]!) }));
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

/** Returns a source of inverted-dropout masks. Each is a slice of one long random mask, which is quicker. */
export function buildDropout(random: Random, widest: number): (width: number) => Float32Array {
  const factors = Float32Array.from({ length: DROPOUT_PATTERNS + widest }, () =>
    random() < DROPOUT ? 0 : 1 / (1 - DROPOUT),
  );
  return (width) => {
    const start = Math.floor(random() * DROPOUT_PATTERNS);
    return factors.subarray(start, start + width);
  };
}

/** Embedding lookup: the words' rows, one after another. */
export function lookUp(
  { width, values }: Table,
  words: Int32Array,
  dropout?: (width: number) => Float32Array,
): Float32Array<ArrayBuffer> {
  const rows = new Float32Array(words.length * width);
  words.forEach((word, place) => {
    if (word < 0) return;
    rows.set(values.subarray(word * width, (word + 1) * width), place * width);
    const factors = dropout?.(width);
    if (factors) for (let i = 0; i < width; i++) rows[place * width + i]! *= factors[i]!;
  });
  return rows;
}

/** Sorts by random keys. */
export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  return sort(items, () => random());
}
