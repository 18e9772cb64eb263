/** The first place in a sorted list whose item is not below `value`, or else its length. */
export function bisectLeft<Item extends number | string>(sorted: ArrayLike<Item>, value: Item): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as Item) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first place in a sorted list whose item is above `value`, or else its length. */
export function bisectRight(sorted: ArrayLike<string>, value: string): number {
  return bisectLeft(sorted, `${value}\0`);
}
