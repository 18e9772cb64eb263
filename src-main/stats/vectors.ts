import { sum } from 'd3-array';

/** Scales the values in place, so that they sum to 1. */
export function normalize(values: Float64Array): Float64Array {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]!;
  for (let i = 0; i < values.length; i++) values[i]! /= total;
  return values;
}

/** Turns logits into probabilities, in place. */
export function softmax(values: Float64Array): Float64Array {
  const top = argmax(values);
  const highest = values[top]!;
  for (let i = 0; i < values.length; i++) values[i] = i === top ? 1 : Math.exp(values[i]! - highest);
  return normalize(values);
}

/** The index of the first of the highest values. */
export function argmax(values: ArrayLike<number>): number {
  let top = 0;
  for (let i = 1; i < values.length; i++) if (values[i]! > values[top]!) top = i;
  return top;
}

/**
 * Solves `matrix · x = vector` by Cholesky's method, and leaves x in `vector`. The matrix must be positive
 * definite. Only its lower triangle is read, and that is overwritten.
 */
export function solveInPlace(matrix: Float64Array, vector: Float64Array): void {
  const size = vector.length;
  factorCholesky(matrix, size);
  solveLower(matrix, vector);
  for (let i = size - 1; i >= 0; i--) {
    for (let k = i + 1; k < size; k++) vector[i]! -= matrix[k * size + i]! * vector[k]!;
    vector[i]! /= matrix[i * size + i]!;
  }
}

/** Overwrites the lower triangle of a positive definite matrix with its Cholesky factor. */
export function factorCholesky(matrix: Float64Array, size: number): void {
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      const rest = matrix[i * size + j]! - dot(matrix, i * size, matrix, j * size, j);
      matrix[i * size + j] = i === j ? Math.sqrt(rest) : rest / matrix[j * size + j]!;
    }
  }
}

/** Solves `lower · x = vector` by forward substitution, and leaves x in `vector`. */
export function solveLower(lower: Float64Array, vector: Float64Array): void {
  const size = vector.length;
  for (let i = 0; i < size; i++)
    vector[i] = (vector[i]! - dot(lower, i * size, vector, 0, i)) / lower[i * size + i]!;
}

/** The dot product of two runs of `length` numbers. Four partial sums let the processor overlap the additions. */
export function dot(a: Float64Array, atA: number, b: Float64Array, atB: number, length: number): number {
  let [first, second, third, fourth] = [0, 0, 0, 0];
  let i = 0;
  for (; i + 3 < length; i += 4) {
    first += a[atA + i]! * b[atB + i]!;
    second += a[atA + i + 1]! * b[atB + i + 1]!;
    third += a[atA + i + 2]! * b[atB + i + 2]!;
    fourth += a[atA + i + 3]! * b[atB + i + 3]!;
  }
  for (; i < length; i++) first += a[atA + i]! * b[atB + i]!;
  return first + second + third + fourth;
}

/** Each value's distance from their mean, in standard deviations; all 0 where they are equal. */
export function zScores(values: readonly number[]): number[] {
  const mean = sum(values) / values.length;
  const deviation = Math.sqrt(sum(values, (value) => (value - mean) ** 2) / values.length);
  return values.map((value) => (deviation > 1e-9 ? (value - mean) / deviation : 0));
}
