/** The items in order, in runs of `size`. The last may be shorter. */
export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  const result = [];
  for (let start = 0; start < items.length; start += size) result.push(items.slice(start, start + size));
  return result;
}

/** The items in order, in runs whose sizes add up to `limit` at most. A larger item is a run by itself. */
export function* chunksBySize<Item>(
  items: Iterable<Item>,
  sizeOf: (item: Item) => number,
  limit: number,
): Generator<Item[]> {
  let run: Item[] = [];
  let total = 0;
  for (const item of items) {
    const size = Math.max(1, sizeOf(item));
    if (run.length > 0 && total + size > limit) {
      yield run;
      [run, total] = [[], 0];
    }
    run.push(item);
    total += size;
    // Before the next item is made, so that two large ones are never held together.
    if (total >= limit) {
      yield run;
      [run, total] = [[], 0];
    }
  }
  if (run.length > 0) yield run;
}
