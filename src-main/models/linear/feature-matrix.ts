import type { Context } from '../../hebrew/sentence.ts';
import { addLexicalFeatures, type AddFeature } from '../lexical/features.ts';
import { Vocabulary } from './vocabulary.ts';

/** The lexical features, in compressed sparse row (CSR) form. */
interface SparseColumns {
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
  sparseWidth: number;
  /** Each column's feature. The first is the intercept. */
  hashes: Int32Array;
}

interface WeightedColumns extends SparseColumns {
  /** Each column's IDF weight, which is applied before the row is given unit length. */
  rarities: Float32Array;
  /** The IDF weight of a feature that has no column. Such a feature only adds to its row's length. */
  unknownRarity: number;
}

export interface DenseColumns {
  /** `denseWidth` numbers for each row. */
  dense: Float32Array;
  denseWidth: number;
  /** A column is standardized as `(value - mean) * scale`. */
  means: Float64Array;
  scales: Float64Array;
}

/** A row for each sentence: its lexical features, and then its vector. */
export type FeatureMatrix = WeightedColumns & DenseColumns & { squaredNorms: Float64Array };

/** A vector for each sentence, or null to use the lexical features alone. */
export type Vectors = readonly Float32Array[] | null;

/** The length of a scaled vector, where the lexical features together have length 1. */
export const VECTOR_WEIGHT = 0.6;
/** The constant feature that gives a linear model its intercept. */
export const INTERCEPT = 0.2;
/** Weights grow with this power of the inverse document frequency. */
const IDF_POWER = 0.75;

export function buildMatrix(sentences: readonly { context: Context }[], vectors: Vectors): FeatureMatrix {
  const matrix = { ...scaleSparse(collectSparse(sentences)), ...standardize(vectors ?? [], VECTOR_WEIGHT) };
  const { starts, values, dense, denseWidth } = matrix;
  const squaredNorms = Float64Array.from(
    sentences,
    (_, i) =>
      sumSquares(values, starts[i]!, starts[i + 1]!) +
      sumSquares(dense, i * denseWidth, (i + 1) * denseWidth),
  );
  return { ...matrix, squaredNorms };
}

function sumSquares(values: Float32Array, start: number, end: number): number {
  let total = 0;
  for (let at = start; at < end; at++) total += values[at]! * values[at]!;
  return total;
}

/** Assigns columns from 0. A feature that a sentence repeats keeps its first weight. */
function collectSparse(sentences: readonly { context: Context }[]): SparseColumns {
  const vocabulary = new Vocabulary();
  /** For each column, 1 more than the last row that has it. */
  let lastRows = new Int32Array(1024);
  const starts = new Int32Array(sentences.length + 1);
  let columns = new Int32Array(1024);
  let values = new Float32Array(1024);
  let size = 0;
  let row = 0;
  const add: AddFeature = (hash, weight) => {
    const column = vocabulary.numberOf(hash);
    if (column === lastRows.length) lastRows = grow(lastRows, Int32Array);
    if (lastRows[column]! > row) return;
    lastRows[column] = row + 1;
    if (size === columns.length) {
      columns = grow(columns, Int32Array);
      values = grow(values, Float32Array);
    }
    columns[size] = column;
    values[size++] = weight;
  };
  for (const { context } of sentences) {
    // A place for the intercept.
    add(0, 0);
    addLexicalFeatures(context, add);
    starts[++row] = size;
  }
  return {
    starts,
    columns: columns.subarray(0, size),
    values: values.subarray(0, size),
    sparseWidth: vocabulary.hashes.length,
    hashes: Int32Array.from(vocabulary.hashes),
  };
}

/** Copies and does not transfer: after any transfer, V8 checks every use of a typed array on that thread. */
function grow<List extends Int32Array | Float32Array>(list: List, Type: new (length: number) => List): List {
  const longer = new Type(2 * list.length);
  longer.set(list);
  return longer;
}

/** Applies IDF weights, normalizes rows to unit length, and drops the features that only one sentence has. */
function scaleSparse({ starts, columns, values, sparseWidth, hashes }: SparseColumns): WeightedColumns {
  const rows = starts.length - 1;
  const counts = new Int32Array(sparseWidth);
  for (let at = 0; at < columns.length; at++) counts[columns[at]!]!++;
  const idfByCount = Float32Array.from(
    { length: rows + 1 },
    (_, count) => (1 + Math.log(rows / count)) ** IDF_POWER,
  );
  const renumbered = new Int32Array(sparseWidth).fill(-1);
  const rarities = new Float32Array(sparseWidth);
  let width = 0;
  for (let column = 0; column < sparseWidth; column++) {
    if (counts[column]! < 2) continue;
    hashes[width] = hashes[column]!;
    rarities[width] = idfByCount[counts[column]!]!;
    renumbered[column] = width++;
  }

  const unknownRarity = idfByCount[1]!;
  const kept = new Int32Array(rows + 1);
  let size = 0;
  for (let row = 0; row < rows; row++) {
    let squaredNorm = 0;
    for (let at = starts[row]!; at < starts[row + 1]!; at++) {
      const column = renumbered[columns[at]!]!;
      const value = values[at]! * (column < 0 ? unknownRarity : rarities[column]!);
      squaredNorm += value * value;
      if (column < 0) continue;
      values[size] = value;
      columns[size++] = column;
    }
    const scale = 1 / Math.sqrt(squaredNorm);
    for (let at = kept[row]!; at < size; at++)
      values[at] = columns[at] === 0 ? INTERCEPT : values[at]! * scale;
    kept[row + 1] = size;
  }
  return {
    starts: kept,
    columns: columns.subarray(0, size),
    values: values.subarray(0, size),
    sparseWidth: width,
    hashes: hashes.slice(0, width),
    rarities: rarities.slice(0, width),
    unknownRarity,
  };
}

/**
 * Centres each dimension and gives all the same variance, so that a typical vector has the given `length`. An
 * encoder's few huge dimensions would otherwise stall the solver.
 */
export function standardize(vectors: readonly ArrayLike<number>[], length: number): DenseColumns {
  const width = vectors[0]?.length ?? 0;
  const means = new Float64Array(width);
  const variances = new Float64Array(width);
  for (const vector of vectors) for (let j = 0; j < width; j++) means[j]! += vector[j]!;
  for (let j = 0; j < width; j++) means[j]! /= vectors.length;
  for (const vector of vectors)
    for (let j = 0; j < width; j++) variances[j]! += (vector[j]! - means[j]!) ** 2;
  const scales = variances.map((total) =>
    total > 0 ? length / Math.sqrt((width * total) / vectors.length) : 0,
  );
  const scaled = new Float32Array(vectors.length * width);
  vectors.forEach((vector, i) => {
    for (let j = 0; j < width; j++) scaled[i * width + j] = (vector[j]! - means[j]!) * scales[j]!;
  });
  return { dense: scaled, denseWidth: width, means, scales };
}

/** A row times the weights of the sparse and then the dense columns. Unrolled: it is the fit's hot loop. */
export function dotRow(matrix: FeatureMatrix, row: number, weights: Float32Array): number {
  const { starts, columns, values, sparseWidth, dense, denseWidth } = matrix;
  let even = 0;
  let odd = 0;
  let at = starts[row]!;
  const end = starts[row + 1]!;
  for (; at < end - 3; at += 4) {
    even += weights[columns[at]!]! * values[at]! + weights[columns[at + 2]!]! * values[at + 2]!;
    odd += weights[columns[at + 1]!]! * values[at + 1]! + weights[columns[at + 3]!]! * values[at + 3]!;
  }
  for (; at < end; at++) even += weights[columns[at]!]! * values[at]!;
  let j = sparseWidth;
  const last = sparseWidth + denseWidth;
  for (at = row * denseWidth; j < last - 3; j += 4, at += 4) {
    even += weights[j]! * dense[at]! + weights[j + 2]! * dense[at + 2]!;
    odd += weights[j + 1]! * dense[at + 1]! + weights[j + 3]! * dense[at + 3]!;
  }
  for (; j < last; j++, at++) even += weights[j]! * dense[at]!;
  return even + odd;
}

/** Adds a multiple of a row to weights that are laid out as for `dotRow`. */
export function addRow(matrix: FeatureMatrix, row: number, amount: number, weights: Float32Array): void {
  const { starts, columns, values, sparseWidth, dense, denseWidth } = matrix;
  for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++)
    weights[columns[at]!]! += amount * values[at]!;
  for (let j = 0, at = row * denseWidth; j < denseWidth; j++)
    weights[sparseWidth + j]! += amount * dense[at + j]!;
}
