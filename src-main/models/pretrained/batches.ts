import { chunks } from '../../util/chunks.ts';

/**
 * Groups the items' indexes into inference batches of one shape and about `budget` in total length. Nothing is
 * padded, so no result depends on its batch.
 */
export function* batchByShape(
  shapes: readonly (readonly [length: number, ...number[]])[],
  budget: number,
): Generator<number[]> {
  for (const alike of Map.groupBy(shapes.keys(), (index) => shapes[index]!.join()).values()) {
    const size = Math.ceil(budget / shapes[alike[0]!]![0]);
    yield* chunks(alike, size);
  }
}
