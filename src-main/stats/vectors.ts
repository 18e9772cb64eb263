export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Scales the values in place, so that they sum to 1. */
export function normalize(values: Float64Array): Float64Array {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]!;
  for (let i = 0; i < values.length; i++) values[i]! /= total;
  return values;
}

/** Turns log odds into probabilities, in place. */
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
  for (let i = 0; i < size; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i * size + j]!;
      for (let k = 0; k < j; k++) rest -= matrix[i * size + k]! * matrix[j * size + k]!;
      matrix[i * size + j] = i === j ? Math.sqrt(rest) : rest / matrix[j * size + j]!;
    }
    for (let k = 0; k < i; k++) vector[i]! -= matrix[i * size + k]! * vector[k]!;
    vector[i]! /= matrix[i * size + i]!;
  }
  for (let i = size - 1; i >= 0; i--) {
    for (let k = i + 1; k < size; k++) vector[i]! -= matrix[k * size + i]! * vector[k]!;
    vector[i]! /= matrix[i * size + i]!;
  }
}
