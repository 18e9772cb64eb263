/** The items in order, in runs of `size`. The last may be shorter. */
export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  const result = [];
  for (let start = 0; start < items.length; start += size) result.push(items.slice(start, start + size));
  return result;
}
