/** The items in order, in chunks of `size`. The last may be shorter. */
export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  const result = [];
  for (let start = 0; start < items.length; start += size) result.push(items.slice(start, start + size));
  return result;
}

/** The items in order, in chunks whose sizes add up to `limit` at most. A larger item is a chunk by itself. */
export function* chunksBySize<Item>(
  items: Iterable<Item>,
  measure: (item: Item) => number,
  limit: number,
): Generator<Item[]> {
  let chunk: Item[] = [];
  let total = 0;
  for (const item of items) {
    const size = Math.max(1, measure(item));
    if (chunk.length > 0 && total + size > limit) {
      yield chunk;
      [chunk, total] = [[], 0];
    }
    chunk.push(item);
    total += size;
    // Before the next item is made, so that two large ones are never held together.
    if (total >= limit) {
      yield chunk;
      [chunk, total] = [[], 0];
    }
  }
  if (chunk.length > 0) yield chunk;
}
