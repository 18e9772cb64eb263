// Dense matrices, stored row by row.

/** Rows are multiplied four by four, so a matrix's height must be a multiple of this. */
const BLOCK = 4;

export const roundUpToBlock = (count: number): number => BLOCK * Math.ceil(count / BLOCK);

/** Views of the rows. They share one buffer, which crosses to another thread as one copy. */
export function toRows<Values extends Float32Array | Float64Array>(values: Values, width: number): Values[] {
  return Array.from(
    { length: values.length / width },
    (_, row) => values.subarray(row * width, (row + 1) * width) as Values,
  );
}

/**
 * Adds `a · bᵀ` to `into`. The rows of both have `width` numbers. `lower` names a matrix of which only the lower
 * triangle counts, which halves the work: `b` is zero above its diagonal, or `into` is wanted only up to it.
 */
export function addProduct(
  into: Float64Array,
  a: Float64Array,
  b: Float64Array,
  width: number,
  lower: 'b' | 'into',
): void {
  const [rows, columns] = [a.length / width, b.length / width];
  for (let i = 0; i < rows; i += BLOCK) {
    for (let j = 0; j < (lower === 'into' ? i + BLOCK : columns); j += BLOCK) {
      const length = lower === 'b' ? j + BLOCK : width;
      addBlock(into, i * columns + j, columns, a, i * width, b, j * width, width, length);
      addBlock(into, (i + 2) * columns + j, columns, a, (i + 2) * width, b, j * width, width, length);
    }
  }
}

/** Register blocking, two rows of `a` by four of `b`: six loads serve eight products. */
function addBlock(
  into: Float64Array,
  at: number,
  columns: number,
  a: Float64Array,
  atA: number,
  b: Float64Array,
  atB: number,
  width: number,
  length: number,
): void {
  // prettier-ignore
  let p0 = 0, p1 = 0, p2 = 0, p3 = 0, q0 = 0, q1 = 0, q2 = 0, q3 = 0;
  for (let k = 0; k < length; k++) {
    const p = a[atA + k]!;
    const q = a[atA + width + k]!;
    const b0 = b[atB + k]!;
    const b1 = b[atB + width + k]!;
    const b2 = b[atB + 2 * width + k]!;
    const b3 = b[atB + 3 * width + k]!;
    p0 += p * b0;
    p1 += p * b1;
    p2 += p * b2;
    p3 += p * b3;
    q0 += q * b0;
    q1 += q * b1;
    q2 += q * b2;
    q3 += q * b3;
  }
  into[at]! += p0;
  into[at + 1]! += p1;
  into[at + 2]! += p2;
  into[at + 3]! += p3;
  into[at + columns]! += q0;
  into[at + columns + 1]! += q1;
  into[at + columns + 2]! += q2;
  into[at + columns + 3]! += q3;
}
